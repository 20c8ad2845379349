#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

/// Moment::phase
enum class Phase { Update, Waves, Event, Heroes, Commanded, Wild };

class ArenaMatch final : public Match {
public:
    ArenaMatch(State state, Chance chance);

    /// For the arena's own agents, which are only ever given its matches.
    static const State& stateOf(const Match& match) { return static_cast<const ArenaMatch&>(match).m_state; }

    [[nodiscard]] std::unique_ptr<Match> clone() const override;
    void copyFrom(const Match& other) override;
    void redrawHidden(std::uint64_t seed) override;
    [[nodiscard]] Moment moment() const override;
    [[nodiscard]] Outcome outcome() const override { return m_state.outcome; }
    void advance(EventSink* sink) override;
    void legalActions(std::vector<Action>& actions) const override;
    bool apply(const Action& action, EventSink* sink) override;
    [[nodiscard]] ActionInfo info(const Action& action) const override;
    [[nodiscard]] std::optional<Action> timeoutOf(const Action& offered) const override;
    [[nodiscard]] Message whyNothingAt(Cell by, Cell at) const override;
    [[nodiscard]] std::optional<Intent> intentAt(Cell cell) const override;
    [[nodiscard]] Action playoutAction(Random& random) const override;
    [[nodiscard]] std::optional<int> prospects(int seat) const override;
    [[nodiscard]] BoardView view() const override;
    [[nodiscard]] std::vector<Standing> standings() const override;
    [[nodiscard]] TurnWords turnWords(std::optional<Cell> chosen) const override;
    [[nodiscard]] std::uint64_t hash() const override;

private:
    State m_state;
    Chance m_chance;
};

} // namespace hexwright::arena
