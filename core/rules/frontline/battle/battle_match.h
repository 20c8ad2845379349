#pragma once

#include "rules/frontline/battle/orders.h"
#include "rules/frontline/battle/tick.h"

namespace hexwright::frontline::battle {

class BattleMatch final : public Match {
public:
    explicit BattleMatch(BattleState state) : m_state(std::move(state)) {}

    /// `match` must be a battle.
    static const BattleState& stateOf(const Match& match) { return static_cast<const BattleMatch&>(match).m_state; }

    [[nodiscard]] std::unique_ptr<Match> clone() const override { return std::make_unique<BattleMatch>(*this); }
    void copyFrom(const Match& other) override { m_state = stateOf(other); }
    void redrawHidden(int seat, std::uint64_t seed) override;
    [[nodiscard]] Moment moment() const override;
    [[nodiscard]] Outcome outcome() const override { return m_state.outcome; }
    [[nodiscard]] BoardView view() const override;
    [[nodiscard]] std::uint64_t hash() const override { return m_state.hash(); }
    void advance(EventSink* /*sink*/) override { beginSecond(m_state); }
    bool apply(const Action& action, EventSink* sink) override { return giveOrder(m_state, action, sink); }

private:
    void addLegalActions(int seat, std::vector<Action>& actions) const override { listOrders(m_state, seat, actions); }

    BattleState m_state;
};

} // namespace hexwright::frontline::battle
