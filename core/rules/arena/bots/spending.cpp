#include "rules/arena/bots/spending.h"

#include "rules/arena/bots/forecast.h"
#include "rules/arena/bots/strength.h"

namespace hexwright::arena {
namespace {

bool isHarmful(const EffectRule& effect)
{
    return effect.kind == EffectKind::Damage || effect.roll.least < 0;
}

/// It does nothing but what is printed, at once and to its user. Any other card is weighed by its worth.
bool isPlainItem(const CardRule& card)
{
    return card.abilities.count == 0 && std::ranges::all_of(card.effects, [](const EffectRule& effect) {
               return effect.kind <= EffectKind::Win && effect.set == none && !effect.reading && effect.after == 0;
           });
}

} // namespace

Spending::Spending(const State& state, const Unit& hero, const Tactics& tactics)
    : m_state(state), m_hero(hero), m_tactics(tactics), m_rad(state.seats[hero.seat].rad)
{
}

bool Spending::armyIsFull() const
{
    if (m_army == none) {
        const auto isOwn = [&](int unit) { return m_state.units[unit].seat == m_hero.seat; };
        m_army = std::ranges::count_if(m_state.playerUnits, isOwn) - 1 +
                 std::ranges::count(m_state.spawners, m_hero.seat, &Spawner::payer);
    }
    return m_army >= m_state.settings().commandPoints;
}

UnitAction Spending::actionHere() const
{
    if (const UnitAction action = useItem())
        return action;
    if (const UnitAction action = evolve())
        return action;
    for (unsigned left = m_state.places[m_hero.hex].spawnerDirections; left != 0;) {
        const int direction = m_tactics.random().oneOf(left);
        left &= ~(1U << direction);
        const Hex hex = m_state.graph().neighbours(m_hero.hex)[direction];
        const Spawner* spawner = m_state.spawnerAt(hex);
        if (!worthVisiting(*spawner))
            continue;
        const CardIndex order = bestOrder(*spawner);
        if (const UnitAction action = order != none ? m_tactics.attempt(Verb::Order, hex, order)
                                                    : m_tactics.attempt(Verb::Buy, hex, bestPurchase(*spawner)))
            return action;
    }
    return {};
}

bool Spending::worthVisiting(const Spawner& spawner) const
{
    const bool open =
        spawner.origin.hex != noHex && spawner.order == none && ((spawner.lockedSeats >> m_hero.seat) & 1U) == 0;
    return open && (bestOrder(spawner) != none || bestPurchase(spawner) != none);
}

CardIndex Spending::bestOrder(const Spawner& spawner) const
{
    if (m_hero.profile.ap < orderAp)
        return none;
    BestOf<CardIndex, std::int64_t> best(m_tactics.random());
    const auto consider = [&](CardIndex card) {
        if (card == none || priceFor(m_state, m_hero, card) > m_rad || armyIsFull())
            return;
        const Force force = forceOfCard(m_state, card);
        const auto alike = std::ranges::count_if(m_state.playerUnits, [&](int unit) {
            return m_state.units[unit].card == card && m_state.units[unit].seat == m_hero.seat;
        });
        // A mixed army has an answer to more.
        best.offer(card,
                   (force.health * 2 + force.damage + m_state.definition->appraisal.cards[card]) * 4 / (4 + alike));
    };
    if (!spawner.isBreeder())
        std::ranges::for_each(m_state.definition->drones, consider);
    else if (m_state.settings().goal != Goal::DestroyBreeders)
        consider(m_state.card(spawner.card).spawns);
    return best.item().value_or(none);
}

CardIndex Spending::bestPurchase(const Spawner& spawner) const
{
    // Rad goes to the army first, unless there is nothing to order.
    if (spawner.isBreeder() || m_state.holdings.empty() || (!armyIsFull() && !m_state.definition->drones.empty()))
        return none;
    BestOf<CardIndex> best(m_tactics.random());
    for (const Holding& stock : holdingsOf(m_state, wildSeat)) {
        const CardRule& card = m_state.card(stock.card);
        if (priceFor(m_state, m_hero, stock.card) > m_rad || copiesHeld(m_state, m_hero.seat, stock.card) > 0)
            continue;
        const Worth worth = m_state.definition->appraisal.cards[stock.card];
        const bool helps =
            isPlainItem(card) ? !card.effects.empty() && std::ranges::none_of(card.effects, isHarmful) : worth > 0;
        if (card.kind == CardKind::Equipment && card.hp >= 0 && card.ap >= 0 && card.armour >= 0 &&
            (card.abilities.count == 0 || worth >= 0))
            best.offer(stock.card, 2 * card.cost + 1);
        else if (card.kind == CardKind::Item && helps)
            best.offer(stock.card, card.cost + 1);
    }
    return best.item().value_or(none);
}

bool Spending::isUsefulNow(const EffectRule& effect) const
{
    switch (effect.kind) {
    case EffectKind::Heal: {
        const int missing = m_hero.profile.maxHp - m_hero.hp[0];
        return missing >= effect.roll.least || missing > m_hero.hp[0];
    }
    case EffectKind::Bonus:
        return effect.rounds == 0 || distanceToEnemy(m_state, m_hero, m_hero.hex) <= m_tactics.range();
    default: return true;
    }
}

bool Spending::isWorthUsing(CardIndex item) const
{
    const CardRule& card = m_state.card(item);
    if (isPlainItem(card))
        return std::ranges::none_of(card.effects, isHarmful) &&
               std::ranges::any_of(card.effects, [&](const EffectRule& effect) { return isUsefulNow(effect); });
    const Scope scope{unitSpot(m_state.places[m_hero.hex].unit), {}, m_hero.seat};
    return forecastOf(m_state, m_hero, card.effects, scope).worth >
           std::max<Worth>(m_state.definition->appraisal.cards[item] / 2, 0);
}

UnitAction Spending::useItem() const
{
    for (const Holding& held : holdingsOf(m_state, m_hero.seat)) {
        if (m_state.card(held.card).kind == CardKind::Item && isWorthUsing(held.card))
            return m_tactics.attempt(Verb::Use, m_hero.hex, held.card);
    }
    return {};
}

UnitAction Spending::evolve() const
{
    constexpr int safeForAnEgg = 4;
    for (const int index : m_state.playerUnits) {
        const Unit& unit = m_state.units[index];
        const CardIndex next = m_state.cardOf(unit).evolvesTo;
        if (next == none || m_state.card(next).cost > m_rad || unit.seat != m_hero.seat || !unit.able() ||
            distanceToEnemy(m_state, unit, unit.hex) < safeForAnEgg)
            continue;
        if (const UnitAction action = m_tactics.attempt(Verb::Evolve, unit.hex))
            return action;
    }
    return {};
}

} // namespace hexwright::arena
