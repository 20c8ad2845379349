#include "edit/piece_edits.h"
#include "links/references.h"
#include "rules/arena/checks/checks.h"
#include "validate/fixes.h"

#include <set>

namespace hexwright::arena {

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

} // namespace hexwright::arena
