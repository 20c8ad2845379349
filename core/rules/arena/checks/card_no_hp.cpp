#include "rules/arena/checks/checks.h"
#include "validate/fixes.h"

namespace hexwright::arena {

void cardNoHp(const Scenario& scenario, const Report& report)
{
    for (const Card& card : scenario.cards) {
        if ((isFigure(card.kind) || card.kind == CardKind::Breeder) && card.hp < 1) {
            report(
                Message::tr("the card “%1” has %2 HP, and so plays with 1").arg(card.id).arg(card.hp), {},
                checks::mendCard(scenario, Message::tr("Give it 1 HP"), card.id, [](Card& edited) { edited.hp = 1; }))
                .isAbout({card.id});
        }
    }
}

} // namespace hexwright::arena
