#include "edit/piece_edits.h"
#include "links/references.h"
#include "rules/arena/checks/checks.h"
#include "validate/fixes.h"

#include <map>
#include <set>

namespace hexwright::arena {

void pieceNoCard(const Scenario& scenario, const Report& report)
{
    for (const Piece& piece : scenario.pieces) {
        const bool needsCard =
            piece.kind == PieceKind::Unit || (piece.kind == PieceKind::Start && piece.heroes.empty());
        if (needsCard && piece.card.empty())
            report(Message::tr("%1 names no card").arg(describe(piece)), {piece.at});
    }
}

void pieceUnusedPoint(const Scenario& scenario, const Report& report)
{
    std::set<std::string_view> unused;
    for (const Piece& piece : scenario.piecesOf(PieceKind::Spawn))
        unused.insert(piece.name);
    bool misnamed = false;
    const std::set<std::string_view> points = unused;
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        if (reference.kind == ReferenceKind::SpawnPoint) {
            unused.erase(name);
            misnamed = misnamed || !points.contains(name);
        }
    });
    // That is another check's finding, and may well mean one of these.
    if (misnamed)
        return;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn && unused.contains(piece.name)) {
            report(Message::tr("no wave or effect uses %1").arg(describe(piece)), {piece.at},
                   deletePieces(scenario.name, {checks::indexOfPiece(scenario, piece)}))
                .isAbout({piece.name});
        }
    }
}

void laneDuplicateName(const Scenario& scenario, const Report& report)
{
    const auto look = [&](const auto& regions, const char* list, const Message& wording) {
        std::map<std::string_view, int> counts;
        for (const auto& region : regions)
            ++counts[region.name];
        for (const auto& [name, count] : counts) {
            if (count > 1 && !name.empty())
                report(Message(wording).arg(count).arg(name), {}).isAbout({list, std::string(name)}, {count});
        }
    };
    look(scenario.lanes, "lanes", Message::tr("%1 lanes are named “%2”, and only the first is used"));
    look(scenario.areas, "areas", Message::tr("%1 areas are named “%2”, and only the first is used"));
}

} // namespace hexwright::arena
