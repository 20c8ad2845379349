#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {

void cardDamageRange(const Scenario& scenario, const Report& report)
{
    for (const Card& card : scenario.cards) {
        if (card.maxDamage > 0 && card.minDamage > card.maxDamage) {
            report(Message::tr("the card “%1” has a min damage of %2, above its max damage of %3")
                       .arg(card.id)
                       .arg(card.minDamage)
                       .arg(card.maxDamage),
                   {},
                   mendCard(scenario, Message::tr("Swap min and max damage"), card.id,
                            [](Card& edited) { std::swap(edited.minDamage, edited.maxDamage); }))
                .isAbout({card.id}, {card.minDamage - card.maxDamage});
        }
    }
}

} // namespace hexwright::checks
