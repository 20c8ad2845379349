#include "rules/arena/engine/abilities.h"

#include "rules/arena/ability_uses.h"
#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/marks.h"
#include "rules/arena/engine/recipients.h"
#include "rules/arena/engine/runaways.h"
#include "rules/arena/sets.h"

namespace hexwright::arena {
namespace {

Cause causeOf(const State& state, int ability, const Scope& scope, Clash* clash = nullptr)
{
    return {scope, {ability, idOf(state, scope.self), actorOf(state, scope.self)}, clash};
}

bool passesChance(Game& game, const AbilityRule& rule)
{
    return rule.chance >= 100 || game.chance.dice.below(100) < rule.chance;
}

void noteInTurn(State& state, int ability)
{
    if (state.turn.unit != none && std::ranges::count(state.turnAbilities, ability) == 0)
        state.turnAbilities.push_back(ability);
}

void logFiring(const Game& game, EventType type, const Cause& cause)
{
    if (game.sink == nullptr)
        return;
    const State& state = game.state;
    const Hex from = hexOf(state, cause.self);
    const Hex at = hexOf(state, cause.other);
    const Spot other = occupantOf(state, cause.other);
    game.log(type, {.at = at == noHex ? from : at,
                    .from = from,
                    .subject = cause.author.actor,
                    .object = other.isSomebody() ? actorOf(state, other) : Actor{},
                    .detail = cause.author.ability});
}

void fire(Game& game, const Cause& cause)
{
    State& state = game.state;
    const int ability = cause.author.ability;
    const AbilityRule& rule = state.ability(ability);
    noteFiring(game, {cause.author.bearer, ability});
    noteInTurn(state, ability);
    if (rule.cooldown > 0 || rule.uses > 0) {
        Mark& used = markOf(state, cause.author.bearer, Mark::Kind::Used, ability);
        addBounded(used.value, 1);
        used.lastRound = state.round + rule.cooldown - 1;
    }
    if (rule.spendsItem) {
        addHolding(state, cause.seat, rule.card, -1);
        stir(state, hexOf(state, cause.self));
    }

    const Underway underway(game, ability);
    const Hold hold(game);
    logFiring(game, EventType::Ability, cause);
    applyEffects(game, rule.effects, cause);
}

bool firesWhileStunned(Occasion on)
{
    return on == Occasion::Update || on == Occasion::Death;
}

/// It has waited, and much may have changed.
void fireIfItStillCan(Game& game, Cause cause)
{
    State& state = game.state;
    const int ability = cause.author.ability;
    const AbilityRule& rule = state.ability(ability);
    if (game.over() || (cause.clash != nullptr && cause.clash->cancelled))
        return;
    refreshAuras(state);
    if (canBear(state, cause.self)) {
        if (auraOf(state, cause.self).has(Trait::Stunned) && !firesWhileStunned(rule.on))
            return;
        cause.author.actor = actorOf(state, cause.self);
        cause.seat = cause.author.actor.seat;
    } else if (rule.on != Occasion::Death) {
        return;
    }
    if (std::ranges::count(game.fired, Firing{cause.author.bearer, ability}) == 0 &&
        readinessOf(state, cause.author.bearer, ability) == Refusal::None &&
        (!rule.spendsItem || copiesHeld(state, cause.seat, rule.card) > 0) && allHold(state, rule.conditions, cause) &&
        passesChance(game, rule))
        fire(game, cause);
}

} // namespace

void queueAbilities(Game& game, const Occurrence& what)
{
    State& state = game.state;
    refreshAuras(state);
    const auto queueFor = [&](const Spot& bearer, Occasions wanted) {
        const auto queue = [&](int ability, int /*copies*/) {
            const AbilityRule& rule = state.ability(ability);
            const Scope scope{bearer, rule.watch == none ? what.other : what.subject, seatOf(state, bearer),
                              what.dealt};
            if (what.distance <= rule.range &&
                (rule.watch == none || takesOther(state, state.set(rule.watch), scope, game.chance.dice)))
                game.waiting.push_back(causeOf(state, ability, scope, what.clash));
        };
        forEachAbility(state, bearer, wanted, queue, bearer == what.subject ? what.tile : noTile);
    };

    // A use fires only when it is chosen.
    const Occasions own = what.on == Occasion::Use ? 0 : ownBit(what.on);
    const Occasions watched = state.occasions & watchedBit(what.on);
    if (watched == 0) {
        queueFor(what.subject, own);
        return;
    }
    const AbilitySurvey& survey = state.definition->survey;
    for (const Spot& bearer : everyoneNear(state, hexOf(state, what.subject),
                                           survey.watchRadius[static_cast<int>(what.on)], survey.involvesBreeders))
        queueFor(bearer, bearer == what.subject ? own | watched : watched);
}

void runWaitingAbilities(Game& game)
{
    // The list grows as they run.
    for (std::size_t next = game.firstWaiting; next < game.waiting.size();)
        fireIfItStillCan(game, game.waiting[next++]);
    game.waiting.resize(game.firstWaiting);
}

void interrupt(Game& game, const Occurrence& what)
{
    const auto first = static_cast<std::ptrdiff_t>(game.waiting.size());
    queueAbilities(game, what);
    const boost::container::small_vector<Cause, 2> urgent(game.waiting.begin() + first, game.waiting.end());
    game.waiting.resize(first);
    for (const Cause& cause : urgent)
        fireIfItStillCan(game, cause);
}

void useAbility(Game& game, int unit, int ability, Hex at)
{
    State& state = game.state;
    const AbilityRule& rule = state.ability(ability);
    const Cause cause = causeOf(state, ability, scopeOfUse(state, state.units[unit], at));
    state.turn.ap -= rule.ap;
    addRad(state, cause.seat, -rule.rad);
    // Also if it fails, or a free one would be tried until it worked.
    noteInTurn(state, ability);
    if (!passesChance(game, rule)) {
        const Underway underway(game, ability);
        logFiring(game, EventType::AbilityFailed, cause);
        return;
    }
    announce(game, {Occasion::Use, cause.self});
    fire(game, cause);
    settle(game);
}

} // namespace hexwright::arena
