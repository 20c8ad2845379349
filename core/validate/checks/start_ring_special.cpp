#include "links/references.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {

void startRingSpecial(const Scenario& scenario, const Report& report)
{
    for (const Piece& piece : scenario.piecesOf(PieceKind::Start)) {
        const std::vector<Cell> special = specialTilesRound(scenario, piece.at);
        if (special.empty())
            continue;
        report(Message::tr("%1 needs generic tiles under and round it, but %2 is of the type %3")
                   .arg(describe(piece))
                   .arg(cellText(special.front()))
                   .arg(tileTypeTitle(scenario.tileTypes, scenario.tiles.at(special.front()).type)),
               special, layTiles(scenario, Message::tr("Make the start's ring generic"), special))
            .isAbout({"ring"});
    }
}

} // namespace hexwright::checks
