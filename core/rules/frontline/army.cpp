#include "rules/frontline/army.h"

namespace hexwright::frontline {

Army::Army(const Scenario& scenario, int counterPercent) : counterBonus(counterPercent)
{
    const auto cards = indexById(scenario.cards);
    const auto placeOf = [&](std::string_view id) {
        const auto found = cards.find(id);
        return found == cards.end() ? none : found->second;
    };
    for (const Card& card : scenario.cards) {
        if (card.ownKind != &troopKind())
            continue;
        const TroopStats stats = troopStats().readUsable(card.stats);
        troopsById.emplace(card.id, static_cast<int>(troops.size()));
        troops.push_back({.card = placeOf(card.id),
                          .cost = std::max(card.cost, 0),
                          .hp = std::max(card.hp, 1),
                          .armour = std::max(card.armour, 0),
                          .range = std::clamp(card.range, 1, longestRange),
                          .speed = card.speed,
                          .stats = stats,
                          .countsAs = placeOf(stats.countsAs),
                          .prey = placeOf(stats.beats),
                          .emblem = troopKind().emblemOf(card)});
    }
}

int Army::find(std::string_view cardId) const
{
    const auto found = troopsById.find(cardId);
    return found == troopsById.end() ? none : found->second;
}

Force forceOf(const Scenario& scenario, const Army& army, int seat, std::string_view nation)
{
    Force force;
    const auto card = std::ranges::find(scenario.cards, nation, &Card::id);
    if (card != scenario.cards.end() && card->ownKind == &nationKind()) {
        force.nation = static_cast<int>(card - scenario.cards.begin());
        force.traits = nationStats().readUsable(card->stats);
    }
    for (int index = 0; index < std::ssize(army.troops); ++index) {
        const Troop& troop = army.troops[index];
        const bool banned =
            std::ranges::count(scenario.restrictions.bans, Ban{seat, scenario.cards[troop.card].id}) > 0;
        if (!banned && (troop.stats.nation.empty() || troop.stats.nation == nation))
            force.builds.push_back(index);
    }
    return force;
}

} // namespace hexwright::frontline
