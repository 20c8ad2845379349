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
};

/// What the rules work on during one action. They name units by index, since a spawn can move the array.
struct Game {
    State& state;
    Chance& chance;
    EventSink* sink = nullptr;
    /// Cards can lay traps that play more cards. Past this many in one action, traps stay shut.
    int cardsLeft = 100;

    [[nodiscard]] bool over() const { return state.outcome.over(); }

    void log(EventType type, const EventFields& note) const
    {
        if (sink == nullptr)
            return;
        // Field by field, since copying an Actor that has just been written stalls.
        const auto& [why, at, from, subject, object, amount, detail] = note;
        sink->record({.type = type,
                      .reason = static_cast<std::uint8_t>(why),
                      .onBoard = at != noHex,
                      .at = state.cellOf(at),
                      .from = state.cellOf(from == noHex ? at : from),
                      .subject = {subject.card, subject.seat, subject.count, subject.egg},
                      .object = {object.card, object.seat, object.count, object.egg},
                      .amount = amount,
                      .detail = detail});
    }

    /// An event about a unit, where it stands.
    void log(EventType type, const Unit& unit, EventFields note = {}) const
    {
        note.at = unit.hex;
        note.subject = actorOf(unit);
        log(type, note);
    }
};

} // namespace hexwright::arena
