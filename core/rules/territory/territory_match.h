#pragma once

#include "rules/territory/orders.h"
#include "rules/territory/round.h"
#include "rules/territory/view.h"

namespace hexwright::territory {

class TerritoryMatch final : public Match {
public:
    TerritoryMatch(State opening, std::uint64_t seed) : m_state(std::move(opening)) { m_state.dice = Random(seed); }

    /// `match` must be one of these rules.
    static const State& stateOf(const Match& match) { return static_cast<const TerritoryMatch&>(match).m_state; }

    [[nodiscard]] std::unique_ptr<Match> clone() const override { return std::make_unique<TerritoryMatch>(*this); }
    void copyFrom(const Match& other) override { m_state = stateOf(other); }
    void redrawHidden(int /*seat*/, std::uint64_t seed) override { m_state.dice = Random(seed); }
    [[nodiscard]] Outcome outcome() const override { return m_state.outcome; }
    [[nodiscard]] BoardView view() const override { return viewOf(m_state); }
    [[nodiscard]] std::uint64_t hash() const override { return m_state.hash(); }
    [[nodiscard]] std::uint64_t chanceHash() const override { return m_state.dice.state(); }
    bool apply(const Action& action, EventSink* sink) override { return giveOrder({m_state, sink}, action); }

    [[nodiscard]] Moment moment() const override
    {
        return {m_state.round, static_cast<int>(m_state.phase), seatBit(m_state.seatToAct()),
                m_state.phase == Phase::Update};
    }

    void advance(EventSink* sink) override
    {
        if (!m_state.outcome.over() && m_state.seatToAct() == 0)
            advanceRound({m_state, sink});
    }

private:
    void addLegalActions(int /*seat*/, std::vector<Action>& actions) const override { listOrders(m_state, actions); }

    State m_state;
};

} // namespace hexwright::territory
