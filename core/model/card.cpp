#include "model/card.h"

#include "base/error.h"

#include <algorithm>
#include <utility>

namespace hexwright {

void Card::setKind(AnyKind newKind)
{
    kind = newKind.playsAs;
    ownKind = newKind.own;
    for (const auto& [stat, value] : std::exchange(stats, {}))
        setStat(stat, value);
}

void Card::setStat(std::string_view stat, const OptionValue& value)
{
    const OptionSpec* spec = findStat(stat);
    if (spec == nullptr)
        return;
    const std::string key(stat);
    try {
        if (OptionValue allowed = spec->parse(optionText(value)); allowed != spec->defaultValue)
            stats[key] = std::move(allowed);
        else
            stats.erase(key);
    } catch (const Error&) {
        stats.erase(key);
    }
}

const OptionSpec* Card::findStat(std::string_view stat) const
{
    if (ownKind == nullptr)
        return nullptr;
    const auto found = std::ranges::find(ownKind->stats, stat, &OptionSpec::id);
    return found == ownKind->stats.end() ? nullptr : &*found;
}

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
