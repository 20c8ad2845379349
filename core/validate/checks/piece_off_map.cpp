#include "links/references.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {

void pieceOffMap(const Scenario& scenario, const Report& report)
{
    for (const Piece& piece : scenario.pieces) {
        if (!scenario.tiles.contains(piece.at))
            report(Message::tr("%1 has no tile under it").arg(describe(piece)), {piece.at},
                   moveToFreeGround(scenario, piece));
        else if (!scenario.hasGround(piece.at))
            report(Message::tr("%1 stands on a wall").arg(describe(piece)), {piece.at},
                   moveToFreeGround(scenario, piece));
    }
}

} // namespace hexwright::checks
