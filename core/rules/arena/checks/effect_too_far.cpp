#include "model/effect_kinds.h"
#include "model/limits.h"
#include "rules/arena/checks/checks.h"

namespace hexwright::arena {

void effectTooFar(const Scenario& scenario, const Report& report)
{
    // An effect may lay a tile where there is none, so the arena keeps room for them all.
    MapSizeGuard room(scenario.grid);
    const auto fits = [&](Cell cell) {
        try {
            MapSizeGuard wider = room;
            wider.include(cell);
            room = wider;
            return true;
        } catch (const Error&) {
            return false;
        }
    };
    scenario.tiles.forEachOutermost(fits);

    for (const HeldEffect& held : effectsIn(scenario)) {
        if (const std::optional<Cell> hex = hexLaidBy(held.effect); hex && !fits(*hex)) {
            report(Message::tr("%1 lays a tile at %2, which would take the map past the limit of %3 × %3 cells")
                       .arg(held.holder())
                       .arg(cellText(*hex))
                       .arg(limits::mapSide),
                   {});
        }
    }
}

} // namespace hexwright::arena
