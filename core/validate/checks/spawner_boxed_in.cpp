#include "edit/tile_edits.h"
#include "links/references.h"
#include "measure/walk_map.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {

void spawnerBoxedIn(const Scenario& scenario, const Report& report)
{
    const WalkMap map(scenario);
    const auto touchesOpenGround = [&](Cell cell) {
        return std::ranges::any_of(directions(scenario.grid), [&](Cell step) { return map.isOpen(cell + step); });
    };
    for (const Piece& piece : scenario.pieces) {
        if (!isSpawner(piece.kind) || !scenario.tiles.contains(piece.at) || touchesOpenGround(piece.at))
            continue;
        // A door is of use only if it leads somewhere.
        std::optional<Patch> fix;
        for (const Cell step : directions(scenario.grid)) {
            if (const Cell door = piece.at + step; !fix && whyNoGround(scenario, door) && touchesOpenGround(door))
                fix = layTiles(scenario, Message::tr("Open a way at %1").arg(cellText(door)), {door});
        }
        report(Message::tr("%1 is boxed in: nothing can walk to it or away from it").arg(describe(piece)), {piece.at},
               std::move(fix))
            .isAbout({std::string(nameOf(piece.kind))});
    }
}

} // namespace hexwright::checks
