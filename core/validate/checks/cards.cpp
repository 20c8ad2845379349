#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {

void cardEvolutionCycle(const Scenario& scenario, const Report& report)
{
    constexpr int none = -1;
    const std::vector<Card>& cards = scenario.cards;
    const auto indexOfCard = indexById(cards);
    const auto next = [&](int card) {
        const auto found = indexOfCard.find(cards[card].evolvesTo);
        return found == indexOfCard.end() ? none : found->second;
    };

    // A walk that meets its own trail has found a cycle; one that meets an earlier walk's has nothing new ahead.
    std::vector<int> walkedFrom(cards.size(), none);
    for (int first = 0; first < std::ssize(cards); ++first) {
        int card = first;
        for (; card != none && walkedFrom[card] == none; card = next(card))
            walkedFrom[card] = first;
        if (card == none || walkedFrom[card] != first)
            continue;
        std::string chain = cards[card].id;
        int last = card;
        for (; next(last) != card; last = next(last))
            chain.append(" → ").append(cards[next(last)].id);
        report(Message::tr("the card “%1” evolves back into itself: %2 → %1").arg(cards[card].id).arg(chain), {},
               mendCard(scenario, Message::tr("End the evolution at “%1”").arg(cards[last].id), cards[last].id,
                        [](Card& edited) { edited.evolvesTo.clear(); }))
            .isAbout({cards[card].id, chain})
            .holder = holderOf(cards[card]);
    }
}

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
                .isAbout({card.id}, {card.minDamage - card.maxDamage})
                .holder = holderOf(card);
        }
    }
}

} // namespace hexwright::checks
