#pragma once

#include "rules/gladius/actions.h"
#include "rules/gladius/definition.h"

namespace hexwright::gladius {

/// One duel. A choice that waits for the other's shows in hash() alone: no view, offer or sentence is made from it,
/// but for the secret event that tells its own seat.
class DuelMatch final : public Match {
public:
    DuelMatch(const Definition& definition, Both<int> cards);

    /// `match` must be a duel.
    static const DuelMatch& of(const Match& match) { return static_cast<const DuelMatch&>(match); }

    [[nodiscard]] std::unique_ptr<Match> clone() const override { return std::make_unique<DuelMatch>(*this); }
    void copyFrom(const Match& other) override { *this = of(other); }
    void redrawHidden(int seat, std::uint64_t seed) override;
    [[nodiscard]] Moment moment() const override;
    [[nodiscard]] Outcome outcome() const override { return m_outcome; }
    [[nodiscard]] BoardView view() const override;
    [[nodiscard]] std::uint64_t hash() const override;
    void advance(EventSink* sink) override;
    bool apply(const Action& action, EventSink* sink) override;

    [[nodiscard]] const Ring& ring() const { return m_ring; }
    [[nodiscard]] const Settings& settings() const { return m_definition->settings; }
    [[nodiscard]] const Card& cardOf(int side) const { return m_definition->scenario.cards[m_cards[side]]; }
    [[nodiscard]] int roundsWonBy(int side) const { return m_roundsWon[side]; }
    /// Of this round, from 0.
    [[nodiscard]] int beat() const { return settings().beatsPerRound - m_ring.beatsLeft; }
    /// In all rounds.
    [[nodiscard]] int beatsPlayed() const { return m_beatsPlayed; }
    /// In the last of those.
    [[nodiscard]] Choice lastChoiceOf(int side) const { return m_lastChoices[side]; }
    /// The event that tells why a side cannot choose that.
    [[nodiscard]] Event refusalOf(int side, Choice choice, Objection objection) const;

private:
    void addLegalActions(int seat, std::vector<Action>& actions) const override;
    [[nodiscard]] std::optional<Event> whyRefused(const Action& action) const;
    [[nodiscard]] Both<Actor> actors() const;
    void playBeat(EventSink* sink);
    void endRound(EventSink* sink);
    void end(std::uint32_t winners, EventSink* sink);

    const Definition* m_definition;
    Both<int> m_cards;
    Ring m_ring;
    Both<std::optional<Plan>> m_waiting;
    Both<Choice> m_lastChoices{};
    Both<int> m_roundsWon{};
    int m_round = 0;
    int m_beatsPlayed = 0;
    bool m_fighting = false;
    Outcome m_outcome;
};

} // namespace hexwright::gladius
