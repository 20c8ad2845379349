#include "model/card.h"

namespace hexwright {

std::vector<int> evolutionStages(std::span<const Card> cards)
{
    // Later stages look alike, and a bound also ends a cycle.
    constexpr int lastStage = 3;
    const auto indexOfCard = indexById(cards);
    std::vector<int> stages(cards.size());
    for (int stage = 1; stage <= lastStage; ++stage) {
        for (std::size_t i = 0; i < cards.size(); ++i) {
            const auto next = indexOfCard.find(cards[i].evolvesTo);
            if (next != indexOfCard.end() && stages[i] >= stage - 1)
                stages[next->second] = stage;
        }
    }
    return stages;
}

} // namespace hexwright
