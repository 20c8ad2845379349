#include "rules/arena/engine/triggers.h"

#include "rules/arena/engine/effects.h"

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

} // namespace

void noteRound(Game& game)
{
    markWhere(game, TriggerKind::Round, none,
              [&](const TriggerRule& rule, TriggerState& /*trigger*/) { return game.state.round % rule.number == 0; });
}

void noteHeroMoved(Game& game, int hero, Hex from)
{
    markWhere(game, TriggerKind::Area, hero, [&](const TriggerRule& rule, TriggerState& /*trigger*/) {
        return std::ranges::binary_search(rule.area, game.state.units[hero].hex) &&
               !std::ranges::binary_search(rule.area, from);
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
        return (rule.subject == none || rule.subject == card) && ++trigger.kills % rule.number == 0;
    });
}

void fireTriggers(Game& game)
{
    auto& triggers = game.state.triggers;
    const auto& rules = game.state.definition->triggers;
    bool anyFired = false;
    while (!game.over()) {
        const auto next = std::ranges::find_if(triggers, &TriggerState::met);
        if (next == triggers.end())
            break;
        const auto index = static_cast<int>(next - triggers.begin());
        next->met = false;
        next->fired = anyFired = true;
        game.log(EventType::Trigger, {.detail = index});
        applyEffects(game, rules[index].effects, std::exchange(next->setOffBy, none));
    }
    for (std::size_t i = 0; anyFired && i < rules.size(); ++i)
        triggers[i].fired = triggers[i].fired && !rules[i].repeat;
}

} // namespace hexwright::arena
