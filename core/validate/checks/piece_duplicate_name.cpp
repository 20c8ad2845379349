#include "edit/names.h"
#include "edit/scenario_edits.h"
#include "validate/checks.h"

namespace hexwright::checks {
namespace {

void renameLaterPoints(ScenarioBody& scenario, const std::string& name)
{
    NameSet taken = hexwright::namesIn(scenario.pieces, &Piece::name);
    int seen = 0;
    for (Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn && piece.name == name && ++seen > 1)
            piece.name = *taken.insert(freeName(taken, name + ' ' + std::to_string(seen))).first;
    }
}

} // namespace

void pieceDuplicateName(const Scenario& scenario, const Report& report)
{
    std::map<std::string_view, std::vector<Cell>> points;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn && !piece.name.empty())
            points[piece.name].push_back(piece.at);
    }
    for (const auto& [name, hexes] : points) {
        if (hexes.size() > 1)
            report(Message::tr("%1 spawn points are named “%2”").arg(std::ssize(hexes)).arg(name), hexes,
                   changeScenario(
                       scenario.name, Message::tr("Rename all but the first"),
                       [shared = std::string(name)](ProjectScenario& edited) { renameLaterPoints(edited, shared); }))
                .isAbout({std::string(name)});
    }
}

} // namespace hexwright::checks
