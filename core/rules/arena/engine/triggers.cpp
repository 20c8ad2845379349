#include "rules/arena/engine/triggers.h"

#include "rules/arena/engine/recipients.h"

namespace hexwright::arena {
namespace {

void markWhere(Game& game, TriggerKind kind, int by, auto isMet)
{
    const auto& rules = game.state.definition->triggers;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        TriggerState& trigger = game.state.triggers[i];
        if (rules[i].when == kind && isMet(rules[i], trigger) && !trigger.fired && !trigger.met) {
            trigger.met = true;
            trigger.setOffBy = by;
        }
    }
}

bool isReached(const TriggerRule& rule, int number)
{
    return rule.repeat ? number % rule.number == 0 : number == rule.number;
}

bool isCleared(const State& state)
{
    const int last = state.definition->lastWaveRound;
    return state.wildFigures == 0 && state.breedersLeft == 0 &&
           (state.round > last || (state.round == last && state.stage > Stage::Waves));
}

/// Whether it is to fire now. A counter and a cleared map are states, and so wait for the trigger's conditions.
bool isDueToFire(const State& state, const TriggerRule& rule, TriggerState& trigger)
{
    if (rule.when == TriggerKind::Counter || rule.when == TriggerKind::Cleared) {
        const bool holds =
            rule.when == TriggerKind::Counter ? state.counters[rule.subject] >= rule.number : isCleared(state);
        trigger.spent = trigger.spent && holds;
        trigger.met = holds && !trigger.spent && !trigger.fired;
    }
    if (trigger.met && !holdFor(state, rule.conditions, causeOnUnit(state, trigger.setOffBy))) {
        trigger.met = false;
        trigger.setOffBy = none;
    }
    return trigger.met;
}

} // namespace

void noteRound(Game& game)
{
    markWhere(game, TriggerKind::Round, none,
              [&](const TriggerRule& rule, TriggerState& /*trigger*/) { return isReached(rule, game.state.round); });
}

void noteHeroMoved(Game& game, int hero, Hex from)
{
    markWhere(game, TriggerKind::Area, hero, [&](const TriggerRule& rule, TriggerState& /*trigger*/) {
        const std::vector<Hex>& area = game.state.definition->areas[rule.subject];
        return std::ranges::binary_search(area, game.state.units[hero].hex) && !std::ranges::binary_search(area, from);
    });
}

void noteDestroyed(Game& game, int name, int by)
{
    if (name != none)
        markWhere(game, TriggerKind::Destroyed, by,
                  [name](const TriggerRule& rule, TriggerState& /*trigger*/) { return rule.subject == name; });
}

void noteKill(Game& game, CardIndex card, int by)
{
    markWhere(game, TriggerKind::Kills, by, [card](const TriggerRule& rule, TriggerState& trigger) {
        return (rule.subject == none || rule.subject == card) && isReached(rule, ++trigger.kills);
    });
}

void fireTriggers(Game& game)
{
    auto& triggers = game.state.triggers;
    const auto& rules = game.state.definition->triggers;
    bool anyFired = false;
    for (std::size_t index = 0; index < rules.size() && !game.over();) {
        const TriggerRule& rule = rules[index];
        TriggerState& trigger = triggers[index];
        if (!isDueToFire(game.state, rule, trigger)) {
            ++index;
            continue;
        }
        trigger.met = false;
        trigger.fired = anyFired = true;
        trigger.spent = rule.when == TriggerKind::Counter || rule.when == TriggerKind::Cleared;
        game.beginAction();
        game.log(EventType::Trigger, {.detail = static_cast<int>(index)});
        applyEffects(game, rule.effects, causeOnUnit(game.state, std::exchange(trigger.setOffBy, none)));
        index = 0;
    }
    for (std::size_t i = 0; anyFired && i < rules.size(); ++i)
        triggers[i].fired = triggers[i].fired && !rules[i].repeat;
}

} // namespace hexwright::arena
