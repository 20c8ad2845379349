#pragma once

#include "rules/territory/state.h"

namespace hexwright::territory {

class TerritoryMatch final : public Match {
public:
    TerritoryMatch(State opening, std::uint64_t seed) : m_state(std::move(opening)) { m_state.dice = Random(seed); }

    /// `match` must be one of these rules.
    static const State& stateOf(const Match& match) { return static_cast<const TerritoryMatch&>(match).m_state; }

    [[nodiscard]] std::unique_ptr<Match> clone() const override { return std::make_unique<TerritoryMatch>(*this); }
    void copyFrom(const Match& other) override { m_state = stateOf(other); }
    void redrawHidden(std::uint64_t seed) override { m_state.dice = Random(seed); }
    [[nodiscard]] Outcome outcome() const override { return m_state.outcome; }
    [[nodiscard]] std::uint64_t hash() const override { return m_state.hash(); }

    [[nodiscard]] Moment moment() const override;
    void advance(EventSink* sink) override;
    void legalActions(std::vector<Action>& actions) const override;
    bool apply(const Action& action, EventSink* sink) override;
    [[nodiscard]] ActionInfo info(const Action& action) const override;
    void offersFor(std::optional<Cell> chosen, std::vector<Action>& actions) const override;
    [[nodiscard]] std::optional<Action> unlistedAction(Cell by, Cell at) const override;
    [[nodiscard]] std::vector<Cell> routeOf(const Action& action) const override;
    [[nodiscard]] TurnWords turnWords(std::optional<Cell> chosen) const override;
    [[nodiscard]] Message whyNothingAt(Cell by, Cell at) const override;
    [[nodiscard]] Action playoutAction(Random& random) const override;
    [[nodiscard]] std::optional<int> prospects(int seat) const override;
    [[nodiscard]] BoardView view() const override;
    [[nodiscard]] std::vector<Standing> standings() const override;
    [[nodiscard]] std::vector<Facts> factsAt(Cell cell) const override;

private:
    State m_state;
};

} // namespace hexwright::territory
