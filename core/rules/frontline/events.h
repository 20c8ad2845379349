#pragma once

#include "model/scenario.h"
#include "sim/event_table.h"

namespace hexwright::frontline {

/// An Actor is a troop with its card and seat. Without a card it is the seat, or its headquarters.
enum class EventType : std::uint8_t {
    Move = firstOwnEvent, ///< the subject
    Attack,               ///< the subject on `from` strikes the object on `at`
    Damage,               ///< the subject takes `amount` from the object, which is the `dealer`, and has `detail` left
    Death,                ///< of the subject, at the hands of the object
    Build,                ///< the subject, for `detail` ore
    OreTaken,             ///< by the subject
    Income,               ///< the subject gains `amount`, and has `detail`
    Plunder,              ///< likewise
    Mend,                 ///< the subject regains `amount`
    Drain,                ///< the subject's headquarters loses `amount`, and has `detail` left
    Fall,                 ///< of the subject's headquarters
    Resign,
    Verdict, ///< the round limit has come: `amount` against `detail`, in the measure that `reason` says
    // Of real time.
    Step,
    Shot,
    Order,
    MoraleLost,
    Routed,
    TimeUp,
};

/// The `reason` of a Damage.
enum class Blow : std::uint8_t { Plain, Counter, StruckBack };
/// The `reason` of a Verdict.
enum class Measure : std::uint8_t { Health, Wealth };

EventTable eventTable();

constexpr Actor actorOf(int seat, int card = -1)
{
    return {.card = static_cast<std::int16_t>(card), .seat = static_cast<std::uint8_t>(seat)};
}

/// "Pikes of seat 1", "the headquarters of seat 2"
Message nameOfActor(const Scenario& scenario, const Actor& actor);
/// For the events from Move to Verdict.
Message sentenceOf(const Scenario& scenario, const Event& event);

} // namespace hexwright::frontline
