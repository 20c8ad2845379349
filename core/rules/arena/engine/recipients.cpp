#include "rules/arena/engine/recipients.h"

#include "rules/arena/engine/abilities.h"
#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/effects.h"
#include "rules/arena/engine/ending.h"
#include "rules/arena/engine/runaways.h"
#include "rules/arena/sets.h"

#include <set>

namespace hexwright::arena {
namespace {

bool seeksFreeHex(const EffectRule& effect)
{
    return effect.kind == EffectKind::Move || effect.kind == EffectKind::Summon;
}

Spots recipientsIn(Game& game, const EffectRule& effect, const Cause& cause, const Shape& shape)
{
    const State& state = game.state;
    const SetRule& set = state.set(effect.set);
    if (set.filtersUnits() || (effect.kind != EffectKind::Tile && !seeksFreeHex(effect)))
        return membersIn(state, set, shape, cause, effect.kind == EffectKind::Damage, &game.chance.dice);

    const bool onlyFree = seeksFreeHex(effect) && set.pick != Pick::All;
    Spots hexes;
    forEachHexIn(state, shape, [&](Hex hex) {
        if (!onlyFree || state.places[hex].free)
            hexes.push_back({.hex = hex});
    });
    keepPicked(state, set, cause, &game.chance.dice, hexes);
    return hexes;
}

Spots recipientsOf(Game& game, const EffectRule& effect, const Cause& cause)
{
    if (effect.needsNobody)
        return {};
    if (effect.set == none)
        return {cause.party(effect.party)};
    return recipientsIn(game, effect, cause, shapeOf(game.state, game.state.set(effect.set), cause, &game.chance.dice));
}

/// One effect as it falls for each of several heroes. Whoever two of them share is affected once.
class SharedEffect {
public:
    explicit SharedEffect(const EffectRule& effect) : m_effect(effect) {}

    void add(const Cause& cause, int amount, Spots recipients)
    {
        const auto isKnown = [&](const Spot& spot) {
            return !m_known.insert({spot.unit, spot.spawner, spot.hex}).second;
        };
        if (!seeksFreeHex(m_effect))
            recipients.erase(std::remove_if(recipients.begin(), recipients.end(), isKnown), recipients.end());
        m_parts.push_back({cause, amount, std::vector(recipients.begin(), recipients.end())});
    }

    void fall(Game& game) const
    {
        for (const auto& [cause, amount, recipients] : m_parts)
            carryOut(game, {m_effect, cause, amount}, Spots(recipients.begin(), recipients.end()));
    }

private:
    struct Part {
        Cause cause;
        int amount = 0;
        std::vector<Spot> recipients;
    };

    const EffectRule& m_effect;
    std::vector<Part> m_parts;
    std::set<std::array<int, 3>> m_known;
};

/// The heroes that stand, or else nobody.
std::vector<Cause> causesOnEachHero(const State& state, const Cause& cause)
{
    std::vector<Cause> causes;
    for (const int seat : state.seatOrder) {
        if (const Unit* hero = state.heroOf(seat); hero != nullptr && !hero->downed)
            causes.push_back(causeOnUnit(state, state.seats[seat].hero, cause.author.card));
    }
    if (causes.empty())
        causes.push_back(cause);
    return causes;
}

bool isSameForEveryHero(const State& state, const EffectRule& effect)
{
    if (effect.set == none || seeksFreeHex(effect))
        return false;
    const SetRule& set = state.set(effect.set);
    return set.radius() == anyDistance && set.side == Allegiance::Both && set.conditions.empty() &&
           set.pick != Pick::Nearest;
}

/// `shares` is set once the effect has left one behind, with which the rest share their recipients.
void delay(Game& game, const Landing& landing, bool& shares)
{
    const auto& [effect, cause, amount] = landing;
    const State& state = game.state;
    const auto add = [&, &effect = effect, &cause = cause, amount = amount](const Shape& shape, bool filtered) {
        const Hex from = hexOf(state, cause.self);
        addDelayed(game, {&effect, state.round + effect.after, amount, shape, filtered, std::exchange(shares, true),
                          cause.author, from, cause.seat});
        game.log(EventType::Delay, {.at = shape.radius == anyDistance ? from : shape.centre,
                                    .from = from,
                                    .subject = cause.author.actor,
                                    .amount = effect.after,
                                    .detail = static_cast<int>(effect.kind)});
    };
    if (effect.needsNobody) {
        add(effect.at ? Shape{*effect.at, 0} : Shape{.radius = -1}, false);
    } else if (effect.set != none && state.set(effect.set).pick == Pick::All) {
        add(shapeOf(state, state.set(effect.set), cause, &game.chance.dice), true);
    } else {
        for (const Spot& recipient : recipientsOf(game, effect, cause)) {
            if (const Hex hex = hexOf(state, recipient); hex != noHex)
                add({hex, 0}, false);
            if (seeksFreeHex(effect))
                break;
        }
    }
}

void applyEffect(Game& game, const EffectRule& effect, const Cause& cause)
{
    State& state = game.state;
    refreshAuras(state);
    const auto [least, most] = effect.roll;
    const int roll = least == most ? least : game.chance.dice.between(least, most);
    const auto amountFor = [&](const Scope& scope) {
        return effect.reading ? valueOf(state, *effect.reading, scope) : roll;
    };
    bool shares = false;
    if (cause.seat != none || effect.needsNobody) {
        const bool readsHero = cause.seat == none && effect.reading;
        const Landing landing{effect, cause, amountFor(readsHero ? causesOnEachHero(state, cause).front() : cause)};
        if (effect.after > 0)
            delay(game, landing, shares);
        else
            carryOut(game, landing, recipientsOf(game, effect, cause));
        return;
    }

    SharedEffect shared(effect);
    for (const Cause& onHero : causesOnEachHero(state, cause)) {
        if (effect.after > 0)
            delay(game, {effect, onHero, amountFor(onHero)}, shares);
        else
            shared.add(onHero, amountFor(onHero), recipientsOf(game, effect, onHero));
        if (isSameForEveryHero(state, effect))
            break;
    }
    shared.fall(game);
}

Cause causeOf(const State& state, const DelayedEffect& delayed)
{
    const Spot bearer = delayed.author.bearer == noBearer ? Spot{} : bearerWithId(state, delayed.author.bearer);
    const Spot self = bearer.isSomebody() ? bearer : Spot{.hex = delayed.from, .vacant = true};
    return {{self, {}, delayed.seat}, delayed.author};
}

} // namespace

Cause causeOnUnit(const State& state, int unit, CardIndex card)
{
    if (unit == none)
        return {{}, {.card = card}};
    const Unit& self = state.units[unit];
    return {{unitSpot(unit), {}, self.seat}, {none, idOf(self), actorOf(self), card}};
}

bool holdFor(const State& state, std::span<const ConditionRule> conditions, const Cause& cause)
{
    const auto holdIn = [&](const Cause& each) { return allHold(state, conditions, each); };
    if (conditions.empty())
        return true;
    return cause.seat != none ? holdIn(cause) : std::ranges::any_of(causesOnEachHero(state, cause), holdIn);
}

void applyEffects(Game& game, std::span<const EffectRule> effects, const Cause& cause)
{
    for (const EffectRule& effect : effects) {
        if (game.over())
            return;
        applyEffect(game, effect, cause);
        settle(game);
        testEnding(game);
    }
}

bool landDelayedEffect(Game& game)
{
    State& state = game.state;
    const auto first = std::ranges::find(state.delayed, state.round, &DelayedEffect::round);
    if (first == state.delayed.end())
        return false;
    const auto last = std::find_if_not(first + 1, state.delayed.end(), std::mem_fn(&DelayedEffect::sharesWithLast));
    const std::vector<DelayedEffect> due(first, last);
    state.delayed.erase(first, last);

    refreshAuras(state);
    const EffectRule& effect = *due.front().effect;
    SharedEffect shared(effect);
    for (const DelayedEffect& each : due) {
        const Cause cause = causeOf(state, each);
        const Spots onItsHex = effect.needsNobody ? Spots{} : Spots{Spot{.hex = each.shape.centre}};
        shared.add(cause, each.amount, each.filtered ? recipientsIn(game, effect, cause, each.shape) : onItsHex);
    }
    const Underway underway(game, due.front().author.ability);
    game.log(
        EventType::DelayOver,
        {.at = due.front().shape.centre, .subject = due.front().author.actor, .detail = static_cast<int>(effect.kind)});
    shared.fall(game);
    return true;
}

} // namespace hexwright::arena
