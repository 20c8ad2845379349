#pragma once

#include "rules/arena/skills/bearings.h"

namespace hexwright::arena::skills {

/// A unit's next actions: a walk, and perhaps one thing that it does at the end of that. Without any, the seat ends the
/// turn or passes.
struct Plan { // NOLINT(bugprone-exception-escape): moving a small_vector of plain values allocates nothing
    static constexpr int goesOn = -1;

    boost::container::small_vector<Action, 6> actions;
    int unit = none;
    int apAtEnd = goesOn; ///< with so many AP left after them, it has nothing more to do
    int ability = none;   ///< that the walk is for
    Points merit = 0;     ///< of the whole turn, over doing nothing
    Points whim = 0;
    int futuresOwed = 0; ///< its merit was found in one, and luck calls for so many
    Bearings bearings;

    [[nodiscard]] Points score() const { return merit + whim; }
};

/// Sorts the best `count` to the front, in the same order with any library.
inline void putBestFirst(std::span<Plan> plans, int count = std::numeric_limits<int>::max())
{
    for (auto place = plans.begin(); place != plans.end() && place - plans.begin() < count; ++place)
        std::iter_swap(place, std::ranges::max_element(place, plans.end(), {}, &Plan::score));
}

/// Gives out a plan's actions for as long as the game goes as they expect.
class PlanRunner {
public:
    void begin(const State& state, const Plan& plan)
    {
        m_actions = plan.actions;
        m_next = 0;
        m_apAtEnd = plan.apAtEnd;
        m_unit = plan.unit;
        m_health = plan.unit == none ? 0 : state.units[plan.unit].hp[0];
        m_actionsOfGame = state.actions;
        m_round = state.round;
        m_isUnderway = true;
    }

    /// Nothing once there must be a new plan.
    std::optional<Action> next(const State& state)
    {
        // Abilities can hand back AP without end, and the rules would then give up on the game.
        constexpr int mostActionsWithAbilities = 120;
        if (state.turn.actions >= mostActionsWithAbilities && !state.turnAbilities.empty())
            return endOfTurn(state.turn.seat);
        const bool isFirst = m_next == 0;
        if (!std::exchange(m_isUnderway, false) || state.actions != m_actionsOfGame || state.round != m_round ||
            (!isFirst && (state.turn.unit != m_unit || state.units[m_unit].hp[0] != m_health)))
            return std::nullopt;
        if (m_next == m_actions.size())
            return isFirst || state.turn.ap == m_apAtEnd ? std::optional(endOfTurn(state.turn.seat)) : std::nullopt;
        if (!judge(state, m_actions[m_next]).allowed())
            return std::nullopt;
        ++m_actionsOfGame;
        m_isUnderway = true;
        return m_actions[m_next++];
    }

private:
    decltype(Plan::actions) m_actions;
    std::size_t m_next = 0;
    int m_apAtEnd = Plan::goesOn;
    int m_unit = none;
    int m_health = 0;
    int m_actionsOfGame = 0;
    int m_round = 0;
    bool m_isUnderway = false;
};

} // namespace hexwright::arena::skills
