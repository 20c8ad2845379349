#pragma once

#include "rules/frontline/state.h"

namespace hexwright::frontline {

/// A round is a turn of each seat, and each turn is a phase.
class FrontlineMatch final : public Match {
public:
    explicit FrontlineMatch(State state) : m_state(std::move(state)) {}

    /// `match` must be one of these.
    static const State& stateOf(const Match& match) { return static_cast<const FrontlineMatch&>(match).m_state; }

    [[nodiscard]] std::unique_ptr<Match> clone() const override { return std::make_unique<FrontlineMatch>(*this); }
    void copyFrom(const Match& other) override { m_state = stateOf(other); }
    void redrawHidden(int /*seat*/, std::uint64_t /*seed*/) override {}

    [[nodiscard]] Moment moment() const override;
    [[nodiscard]] Outcome outcome() const override { return m_state.outcome; }
    [[nodiscard]] BoardView view() const override;
    void addSurvivors(std::vector<Survivor>& survivors) const override;
    [[nodiscard]] std::uint64_t hash() const override;

    void advance(EventSink* sink) override;
    bool apply(const Action& action, EventSink* sink) override;

private:
    void addLegalActions(int seat, std::vector<Action>& actions) const override;

    State m_state;
};

} // namespace hexwright::frontline
