#include "rules/arena/checks/checks.h"

#include <set>

namespace hexwright::arena {

void effectNoTarget(const Scenario& scenario, const Report& report)
{
    std::set<std::string_view> genera;
    for (const Card& card : scenario.cards)
        genera.insert(card.genus);
    const auto look = [&](const std::vector<Effect>& effects, const Message& holder) {
        for (const Effect& effect : effects) {
            if (effect.kind == EffectKind::Evolve && !effect.genus.empty() && !genera.contains(effect.genus)) {
                report(Message::tr("%1 evolves the genus “%2”, which no card has").arg(holder).arg(effect.genus), {})
                    .isAbout({effect.genus});
            }
        }
    };
    for (int number = 1; const Trigger& trigger : scenario.triggers)
        look(trigger.effects, Message::tr("trigger %1").arg(number++));
    for (const Card& card : scenario.cards)
        look(card.effects, Message::tr("the card “%1”").arg(card.id));
}

} // namespace hexwright::arena
