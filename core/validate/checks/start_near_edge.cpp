#include "links/references.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {

void startNearEdge(const Scenario& scenario, const Report& report)
{
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind != PieceKind::Start || !scenario.tiles.contains(piece.at))
            continue;
        std::vector<Cell> missing;
        for (const Cell step : directions(scenario.grid)) {
            if (!scenario.tiles.contains(piece.at + step))
                missing.push_back(piece.at + step);
        }
        if (missing.empty())
            continue;
        report(Message::tr("%1 is at the edge of the map: there is no tile at %2")
                   .arg(describe(piece))
                   .arg(cellText(missing.front())),
               {piece.at}, layTiles(scenario, Message::tr("Fill the ring round the start"), missing))
            .isAbout({"edge"}, {static_cast<int>(missing.size())});
    }
}

} // namespace hexwright::checks
