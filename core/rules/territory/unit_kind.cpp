#include "rules/territory/unit_kind.h"

#include "model/tile_config.h"

namespace hexwright::territory {

std::vector<UnitKind> unitKindsOf(const Scenario& scenario)
{
    const Card* usual = UnitIndex(scenario.cards).named(defaultUnitId);
    std::vector<UnitKind> kinds(1);
    for (const Card& card : scenario.cards) {
        if (card.exactKind() != CardKind::Unit)
            continue;
        const UnitKind kind{static_cast<std::int16_t>(&card - scenario.cards.data()),
                            std::max(card.cost, 1),
                            std::max(card.hp, 1),
                            std::max(card.speed, 1),
                            card.carries,
                            card.builds};
        (&card == usual ? kinds.front() : kinds.emplace_back()) = kind;
    }
    // In a garrison, the last kinds fight first.
    std::ranges::sort(kinds.begin() + 1, kinds.end(), {},
                      [](const UnitKind& kind) { return std::pair(kind.hp, kind.card); });
    return kinds;
}

std::optional<Message> whyTooMany(std::span<const UnitKind> kinds)
{
    if (std::ssize(kinds) <= mostKinds)
        return std::nullopt;
    return Message::tr("the scenario has %1 kinds of unit, counting the army, and these rules take %2")
        .arg(static_cast<int>(kinds.size()))
        .arg(mostKinds);
}

} // namespace hexwright::territory
