#pragma once

#include "rules/arena/actions.h"
#include "rules/arena/state_hash.h"
#include "rules/arena/view.h"

namespace hexwright::arena {

/// Moment::phase
enum class Phase { Update, Waves, Event, Heroes, Commanded, Wild };

class ArenaMatch final : public Match {
public:
    ArenaMatch(State state, Chance chance);

    // For the arena's own agents, hints and presenter, which are only ever given its matches.
    static const State& stateOf(const Match& match) { return static_cast<const ArenaMatch&>(match).m_state; }
    static const Chance& chanceOf(const Match& match) { return static_cast<const ArenaMatch&>(match).m_chance; }

    [[nodiscard]] std::unique_ptr<Match> clone() const override { return std::make_unique<ArenaMatch>(*this); }
    void copyFrom(const Match& other) override { *this = static_cast<const ArenaMatch&>(other); }
    void redrawHidden(int seat, std::uint64_t seed) override;
    [[nodiscard]] Moment moment() const override;
    [[nodiscard]] Outcome outcome() const override { return m_state.outcome; }
    [[nodiscard]] BoardView view() const override { return viewOf(m_state); }
    void addSurvivors(std::vector<Survivor>& survivors) const override;
    [[nodiscard]] WildForce wildForce() const override;
    [[nodiscard]] std::uint64_t hash() const override { return hashOf(m_state, m_chance); }
    [[nodiscard]] std::uint64_t chanceHash() const override;
    void advance(EventSink* sink) override;
    void playOn(EventSink* sink) override;
    bool apply(const Action& action, EventSink* sink) override;

private:
    void addLegalActions(int /*seat*/, std::vector<Action>& out) const override { listLegalActions(m_state, out); }

    State m_state;
    Chance m_chance;
};

} // namespace hexwright::arena
