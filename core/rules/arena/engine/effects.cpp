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
        game.log(EventType::Rad, unit, {.why = Why::Effect, .amount = amount});
}

void changeTile(Game& game, Hex hex, TileTypeIndex type)
{
    setTile(game.state, hex, type);
    game.log(EventType::Tile, {.at = hex, .detail = type});
}

void applyToUnit(Game& game, const EffectRule& effect, int index)
{
    Unit& unit = game.state.units[index];
    if (!unit.onBoard() || unit.downed)
        return;
    switch (effect.kind) {
    case EffectKind::Damage: hurt(game, index, effect.amount, Why::Effect); break;
    case EffectKind::Heal: heal(game, unit, effect.amount); break;
    case EffectKind::Rad: changeRad(game, unit, effect.amount); break;
    case EffectKind::Tile: changeTile(game, unit.hex, effect.tileType); break;
    case EffectKind::Bonus:
        grantBonus(game.state, index, effect.stat, effect.amount, effect.rounds);
        game.log(EventType::Bonus, unit, {.amount = effect.amount, .detail = static_cast<int>(effect.stat)});
        break;
    default: break;
    }
}

void applyEffect(Game& game, const EffectRule& effect, int unit)
{
    const State& state = game.state;
    if (effect.kind == EffectKind::Spawn) {
        spawnWild(game, effect.card, effect.count, effect.origin, Why::Effect);
    } else if (effect.kind == EffectKind::Breeder) {
        createBreeder(game, effect.card, effect.origin);
    } else if (effect.kind == EffectKind::Evolve) {
        evolveWild(game, effect);
    } else if (effect.kind == EffectKind::Tile && effect.at) {
        changeTile(game, *effect.at, effect.tileType);
    } else if (effect.kind == EffectKind::Message) {
        game.log(EventType::Message, {.detail = effect.text});
    } else if (effect.kind == EffectKind::Win) {
        declareWinner(game, unit == none ? std::nullopt : std::optional(state.seats[state.units[unit].seat].team));
    } else if (unit != none) {
        applyToUnit(game, effect, unit);
    } else {
        for (const int seat : state.seatOrder) {
            if (const int hero = state.seats[seat].hero; hero != none)
                applyToUnit(game, effect, hero);
        }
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

void playCard(Game& game, CardIndex card, int unit, Why why)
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
    Why why = Why::Unstated;
    if (role != DeckRole::Event)
        why = role == DeckRole::Trap ? Why::Trap : Why::Concealed;
    playCard(game, draw(pile, game.chance.shuffler), unit, why);
    return true;
}

} // namespace hexwright::arena
