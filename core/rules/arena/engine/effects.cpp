#include "rules/arena/engine/effects.h"

#include "rules/arena/engine/board.h"
#include "rules/arena/engine/bonuses.h"
#include "rules/arena/engine/combat.h"
#include "rules/arena/engine/ending.h"
#include "rules/arena/engine/evolution.h"
#include "rules/arena/engine/spawners.h"
#include "rules/arena/engine/spawning.h"

namespace hexwright::arena {
namespace {

void heal(Game& game, Unit& unit, int amount)
{
    const int healed = std::clamp(amount, 0, unit.profile.maxHp - unit.hp[0]);
    if (healed == 0)
        return;
    unit.hp[0] += healed;
    game.log(EventType::Heal, unit, {.amount = healed, .detail = unit.hp[0]});
    for (int member = 1; member < unit.count && unit.hp[member - 1] > unit.hp[member]; ++member)
        std::swap(unit.hp[member - 1], unit.hp[member]);
}

void changeRad(Game& game, const Unit& unit, int amount)
{
    if (unit.seat == wildSeat)
        return;
    int& rad = game.state.seats[unit.seat].rad;
    amount = std::max(amount, -rad);
    addBounded(rad, amount);
    if (amount != 0)
        game.log(EventType::Rad, unit, {.why = Reason::Effect, .amount = amount});
}

void changeTile(Game& game, Hex hex, TileTypeIndex type)
{
    setTile(game.state, hex, type);
    game.log(EventType::Tile, {.at = hex, .detail = type});
}

/// Calls act(index) for the unit that an effect falls on or, if that is `none`, for every hero.
void forEachTarget(const State& state, int unit, const auto& act)
{
    const auto actIfUp = [&](int index) {
        if (index != none && state.units[index].onBoard() && !state.units[index].downed)
            act(index);
    };
    if (unit != none) {
        actIfUp(unit);
        return;
    }
    for (const int seat : state.seatOrder)
        actIfUp(state.seats[seat].hero);
}

void giveBonus(Game& game, int unit, const EffectRule& effect)
{
    grantBonus(game.state, unit, effect.stat, effect.amount, effect.rounds);
    game.log(EventType::Bonus, game.state.units[unit],
             {.amount = effect.amount, .detail = static_cast<int>(effect.stat)});
}

/// Without a default, so that a kind of model/effect_list.h that has no case here does not compile.
void applyEffect(Game& game, const EffectRule& effect, int unit)
{
    State& state = game.state;
    const auto onEach = [&](const auto& act) { forEachTarget(state, unit, act); };
    switch (effect.kind) {
    case EffectKind::Damage: onEach([&](int each) { hurt(game, each, effect.amount, Reason::Effect); }); break;
    case EffectKind::Heal: onEach([&](int each) { heal(game, state.units[each], effect.amount); }); break;
    case EffectKind::Rad: onEach([&](int each) { changeRad(game, state.units[each], effect.amount); }); break;
    case EffectKind::Bonus: onEach([&](int each) { giveBonus(game, each, effect); }); break;
    case EffectKind::Spawn: spawnWild(game, effect.card, effect.count, effect.origin, Reason::Effect); break;
    case EffectKind::Breeder: createBreeder(game, effect.card, effect.origin); break;
    case EffectKind::Evolve: evolveWild(game, effect); break;
    case EffectKind::Tile:
        if (effect.at)
            changeTile(game, *effect.at, effect.tileType);
        else
            onEach([&](int each) { changeTile(game, state.units[each].hex, effect.tileType); });
        break;
    case EffectKind::Message: game.log(EventType::Message, {.detail = effect.text}); break;
    case EffectKind::Win:
        declareWinner(game, unit == none ? std::nullopt : std::optional(state.seats[state.units[unit].seat].team));
        break;
    }
}

/// A shuffled pile is dealt one random card at a time, so it has no order that could be looked up.
CardIndex draw(DrawPile& pile, Random& shuffler)
{
    const auto size = static_cast<int>(pile.cards.size());
    if (pile.drawn == size)
        pile.drawn = 0;
    if (pile.shuffled)
        std::swap(pile.cards[pile.drawn], pile.cards[shuffler.between(pile.drawn, size - 1)]);
    return pile.cards[pile.drawn++];
}

} // namespace

void applyEffects(Game& game, std::span<const EffectRule> effects, int unit)
{
    for (const EffectRule& effect : effects) {
        if (game.over())
            return;
        applyEffect(game, effect, unit);
        testEnding(game);
    }
}

void playCard(Game& game, CardIndex card, int unit, Reason why)
{
    --game.cardsLeft;
    const EventFields note{.why = why, .object = cardActor(card)};
    if (unit == none)
        game.log(EventType::Card, note);
    else
        game.log(EventType::Card, game.state.units[unit], note);
    applyEffects(game, game.state.card(card).effects, unit);
}

bool playFromDeck(Game& game, DeckRole role, int unit)
{
    DrawPile& pile = game.chance.piles[static_cast<int>(role)];
    if (pile.cards.empty())
        return false;
    Reason why = Reason::Unstated;
    if (role != DeckRole::Event)
        why = role == DeckRole::Trap ? Reason::Trap : Reason::Concealed;
    playCard(game, draw(pile, game.chance.shuffler), unit, why);
    return true;
}

} // namespace hexwright::arena
