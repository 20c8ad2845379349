#include "rules/arena/engine/runaways.h"

#include "base/error.h"
#include "model/ability_kinds.h"

#include <set>

namespace hexwright::arena {
namespace {

/// Collects the cards and tile types that are to blame.
class Culprits {
public:
    explicit Culprits(const State& state) : m_scenario(state.definition->scenario), m_abilities(abilitiesIn(m_scenario))
    {
    }

    void addAbility(int ability) { m_ids.insert(m_abilities[ability].holderId()); }
    void addCard(int card) { m_ids.insert(m_scenario.cards[card].id); }

    /// `cause` takes the round, the limit and the names.
    [[nodiscard]] Error error(Message cause, int round, int limit) const
    {
        constexpr std::size_t mostNamed = 12;
        std::string names;
        for (const std::string_view id : m_ids | std::views::take(mostNamed))
            names.append(names.empty() ? "“" : ", “").append(id).append("”");
        if (m_ids.size() > mostNamed)
            names += ", …";
        return Error(std::move(cause).arg(round).arg(limit).arg(m_ids.empty() ? Message::tr("the triggers")
                                                                              : Message::verbatim(names)));
    }

private:
    const Scenario& m_scenario;
    std::vector<HeldAbility> m_abilities;
    std::set<std::string_view> m_ids;
};

} // namespace

void noteFiring(Game& game, Firing firing)
{
    game.fired.push_back(firing);
    if (std::ssize(game.fired) <= mostFiringsInAnAction)
        return;
    Culprits culprits(game.state);
    for (const auto& [bearer, subject] : game.fired) {
        if (bearer == noBearer)
            culprits.addCard(subject);
        else
            culprits.addAbility(subject);
    }
    throw culprits.error(
        Message::tr("the game stops in round %1, since one action sets off more than %2 abilities and cards: see %3"),
        game.state.round, mostFiringsInAnAction);
}

void addDelayed(Game& game, const DelayedEffect& delayed)
{
    State& state = game.state;
    state.delayed.push_back(delayed);
    if (std::ssize(state.delayed) <= mostDelayedEffects)
        return;
    Culprits culprits(state);
    for (const DelayedEffect& each : state.delayed) {
        if (each.author.ability != none)
            culprits.addAbility(each.author.ability);
        else if (each.author.card != none)
            culprits.addCard(each.author.card);
    }
    throw culprits.error(Message::tr("the game stops in round %1, since more than %2 delayed effects wait: see %3"),
                         state.round, mostDelayedEffects);
}

void checkTurnLength(const State& state)
{
    if (state.turn.unit == none || state.turn.actions <= mostActionsWithAbilities)
        return;
    Culprits culprits(state);
    culprits.addCard(state.units[state.turn.unit].card);
    for (const int ability : state.turnAbilities)
        culprits.addAbility(ability);
    throw culprits.error(
        Message::tr("the game stops in round %1, since a turn with abilities has more than %2 actions: see %3"),
        state.round, mostActionsWithAbilities);
}

} // namespace hexwright::arena
