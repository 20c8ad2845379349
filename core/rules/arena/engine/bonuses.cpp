#include "rules/arena/engine/bonuses.h"

#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/board.h"

namespace hexwright::arena {
namespace {

void changeStat(State& state, int index, Stat stat, int amount, bool mayHeal)
{
    Unit& unit = state.units[index];
    const int hpBefore = unit.profile.maxHp;
    const int apBefore = unit.profile.ap;
    addBounded(unit.bonuses[stat], amount);
    refreshProfile(state, unit);

    const int hpNow = unit.profile.maxHp;
    for (int member = 0; member < unit.count && !unit.downed; ++member)
        unit.hp[member] = std::min(unit.hp[member] + (mayHeal ? std::max(hpNow - hpBefore, 0) : 0), hpNow);
    if (hpNow != hpBefore)
        stir(state, unit.hex);
    if (state.turn.unit == index)
        state.turn.ap = std::max(state.turn.ap + unit.profile.ap - apBefore, 0);
}

} // namespace

void grantBonus(State& state, int unit, Stat stat, int amount, int rounds)
{
    changeStat(state, unit, stat, amount, true);
    if (rounds <= 0)
        return;
    state.timedBonuses.push_back(
        {state.round + rounds - 1, state.bonusesGranted++, state.units[unit].id, stat, amount});
    std::ranges::push_heap(state.timedBonuses, std::greater());
}

void equip(State& state, int hero, CardIndex card)
{
    addHolding(state, state.units[hero].seat, card, 1);
    stir(state, state.units[hero].hex);
    const CardRule& gear = state.card(card);
    if (gear.kind != CardKind::Equipment)
        return;
    grantBonus(state, hero, Stat::Hp, gear.hp);
    grantBonus(state, hero, Stat::Ap, gear.ap);
    grantBonus(state, hero, Stat::Armour, gear.armour);
}

void reachTempers(Game& game, int number)
{
    State& state = game.state;
    Seat& seat = state.seats[number];
    const Unit* hero = state.heroOf(number);
    // A kill by its last ability counts for a hero that has left the board, too.
    const auto grant = [&](Stat stat, int amount) {
        if (hero != nullptr)
            grantBonus(state, seat.hero, stat, amount);
        else
            addBounded(seat.keptBonuses[stat], amount);
    };
    const auto& tempers = state.definition->scenario.cards[hero != nullptr ? hero->card : seat.heroCard].tempers;
    for (int index = 0; index < std::ssize(tempers); ++index) {
        const Temper& temper = tempers[index];
        if (temper.anger != seat.anger)
            continue;
        grant(Stat::Hp, temper.hp);
        grant(Stat::Ap, temper.ap);
        grant(Stat::Damage, temper.damage);
        game.log(EventType::Temper, {.at = hero != nullptr ? hero->hex : noHex,
                                     .subject = hero != nullptr ? actorOf(*hero) : cardActor(seat.heroCard, number),
                                     .amount = seat.anger,
                                     .detail = index});
    }
}

void expireBonuses(Game& game)
{
    State& state = game.state;
    std::vector<TimedBonus>& bonuses = state.timedBonuses;
    while (!bonuses.empty() && bonuses.front().lastRound < state.round) {
        const TimedBonus bonus = bonuses.front();
        std::ranges::pop_heap(bonuses, std::greater());
        bonuses.pop_back();
        if (const int unit = state.unitWithId(bonus.unitId); unit != none && state.units[unit].onBoard()) {
            changeStat(state, unit, bonus.stat, -bonus.amount, false);
            game.log(EventType::Bonus, state.units[unit],
                     {.why = Reason::Expired, .amount = bonus.amount, .detail = static_cast<int>(bonus.stat)});
        }
    }
}

void dropTimedBonuses(State& state, int unit)
{
    std::vector<TimedBonus>& bonuses = state.timedBonuses;
    const auto isOwn = [id = state.units[unit].id](const TimedBonus& bonus) { return bonus.unitId == id; };
    std::vector<TimedBonus> own;
    std::ranges::copy_if(bonuses, std::back_inserter(own), isOwn);
    if (own.empty())
        return;
    std::ranges::sort(own, {}, &TimedBonus::number);
    for (const TimedBonus& bonus : own)
        changeStat(state, unit, bonus.stat, -bonus.amount, false);
    std::erase_if(bonuses, isOwn);
    std::ranges::make_heap(bonuses, std::greater());
}

} // namespace hexwright::arena
