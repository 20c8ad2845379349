#include "model/effect_kinds.h"
#include "rules/arena/checks/checks.h"

#include <set>

namespace hexwright::arena {

void effectNoTarget(const Scenario& scenario, const Report& report)
{
    std::set<std::string_view> genera;
    for (const Card& card : scenario.cards)
        genera.insert(card.genus);
    for (const HeldEffect& held : effectsIn(scenario)) {
        const std::string& genus = held.effect.genus;
        if (takes(held.effect.kind, "genus") && !genus.empty() && !genera.contains(genus))
            report(Message::tr("%1 evolves the genus “%2”, which no card has").arg(held.holder()).arg(genus), {})
                .isAbout({genus});
    }
}

} // namespace hexwright::arena
