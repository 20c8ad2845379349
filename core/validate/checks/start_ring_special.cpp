#include "model/references.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {

void startRingSpecial(const Scenario& scenario, const Report& report)
{
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind != PieceKind::Start)
            continue;
        std::vector<Cell> special{piece.at};
        for (const Cell step : directions(scenario.grid))
            special.push_back(piece.at + step);
        std::erase_if(special, [&](Cell cell) {
            return scenario.terrainAt(cell).value_or(Terrain::Generic) == Terrain::Generic;
        });
        if (special.empty())
            continue;
        report(Message::tr("%1 needs generic tiles under and round it, but %2 is of the type %3")
                   .arg(describe(piece))
                   .arg(cellText(special.front()))
                   .arg(tileTypeTitle(scenario.tileTypes, scenario.tiles.at(special.front()).type)),
               special, layTerrain(scenario, Message::tr("Make the start's ring generic"), special, Terrain::Generic));
    }
}

} // namespace hexwright::checks
