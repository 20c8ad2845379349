#pragma once

#include "rules/arena/events.h"
#include "rules/arena/queries.h"
#include "rules/arena/reasons.h"

namespace hexwright::arena {

/// What an event says, in the engine's terms.
struct EventFields {
    Reason why = Reason::Unstated;
    Hex at = noHex;
    Hex from = noHex;
    Actor subject;
    Actor object;
    int amount = 0;
    int detail = 0;
    int healthLost = 0;
    Actor dealer;
    int wave = 0;
};

/// An attack or some damage that abilities may yet alter.
struct Clash {
    Spot attacker; ///< nobody, for damage
    Spot victim;
    Bonuses bonuses; ///< the victim's HP and armour, and the attacker's other stats
    bool cancelled = false;
};

/// Why effects are applied. Without a seat, they are an event's or a trigger's, and `self` is each hero.
struct Cause : Scope {
    Author author;
    Clash* clash = nullptr;
};

/// An ability that has fired or, without a bearer, a card that has been played.
struct Firing {
    BearerId bearer = noBearer;
    int subject = none;

    bool operator==(const Firing&) const = default;
};

/// What the rules work on during one action. They name units by index, since a spawn can move the array.
struct Game {
    State& state;
    Chance& chance;
    EventSink* sink = nullptr;
    /// Cards can lay traps that play more cards. Past this many in one action, traps stay shut.
    static constexpr int mostCards = 100;
    int cardsLeft = mostCards;
    std::vector<Firing> fired;    ///< in this action
    std::vector<Cause> waiting;   ///< abilities that have been set off
    std::size_t firstWaiting = 0; ///< those before it wait for more than what is going on now
    int holds = 0;                ///< while there are any, none of them runs
    int underway = 0;             ///< abilities, and attacks by an effect, that have begun and not finished
    int ability = none;           ///< the innermost of them

    /// The end of the game must wait.
    [[nodiscard]] bool isBusy() const { return underway > 0 || !waiting.empty(); }
    /// For a second action within one step of the game.
    void beginAction() { fired.clear(); }
    /// For a second step with the same Game.
    void beginStep()
    {
        beginAction();
        cardsLeft = mostCards;
    }

    [[nodiscard]] bool over() const { return state.outcome.over(); }

    void log(EventType type, const EventFields& note) const
    {
        if (sink == nullptr)
            return;
        // Field by field, since copying an Actor that has just been written stalls.
        const auto& [why, at, from, subject, object, amount, detail, healthLost, dealer, wave] = note;
        sink->record({.type = type,
                      .reason = static_cast<std::uint8_t>(why),
                      .onBoard = at != noHex,
                      .at = state.cellOf(at),
                      .from = state.cellOf(from == noHex ? at : from),
                      .subject = {subject.card, subject.seat, subject.count, subject.egg},
                      .object = {object.card, object.seat, object.count, object.egg},
                      .amount = amount,
                      .detail = detail,
                      .ability = ability,
                      .healthLost = healthLost,
                      .dealer = {dealer.card, dealer.seat, dealer.count, dealer.egg},
                      .wave = wave});
    }

    /// An event about a unit, where it stands.
    void log(EventType type, const Unit& unit, EventFields note = {}) const
    {
        note.at = unit.hex;
        note.subject = actorOf(unit);
        log(type, note);
    }
};

/// While it lives, the game is busy, and its events are that ability's doing.
class Underway {
public:
    Underway(Game& game, int ability) : m_game(game), m_outer(std::exchange(game.ability, ability)) { ++game.underway; }
    ~Underway()
    {
        --m_game.underway;
        m_game.ability = m_outer;
    }
    Underway(const Underway&) = delete;
    Underway& operator=(const Underway&) = delete;

private:
    Game& m_game;
    int m_outer;
};

} // namespace hexwright::arena
