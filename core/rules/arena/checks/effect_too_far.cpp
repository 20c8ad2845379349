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

    const auto look = [&](const std::vector<Effect>& effects, const auto& holder) {
        for (const Effect& effect : effects) {
            if (effect.kind == EffectKind::Tile && effect.at && !fits(*effect.at)) {
                report(Message::tr("%1 lays a tile at %2, which would take the map past the limit of %3 × %3 cells")
                           .arg(holder())
                           .arg(cellText(*effect.at))
                           .arg(limits::mapSide),
                       {});
            }
        }
    };
    for (int number = 1; const Trigger& trigger : scenario.triggers) {
        look(trigger.effects, [&] { return Message::tr("trigger %1").arg(number); });
        ++number;
    }
    for (const Card& card : scenario.cards)
        look(card.effects, [&] { return Message::tr("the card “%1”").arg(card.id); });
}

} // namespace hexwright::arena
