#pragma once

#include "sim/event_table.h"

namespace hexwright::gladius {

/// Those up to Special follow Choice. They, Stance, Halted, Choose and a refusal have a Choice as their `detail`.
enum class EventType : std::uint8_t {
    Advance = firstOwnEvent,
    Retreat,
    Strike, ///< its reason is a BlowResult, as is that of Heavy and Special
    Heavy,
    Guard, ///< `amount` is the stamina that came back
    Dodge,
    Special,
    Stance, ///< an own move that is no blow
    Halted, ///< steps that came to nothing; its reason is 1 if the subject fell first
    Choose,
    Leap,  ///< the steps of an own move
    Wound, ///< `detail` is the health that is left, as it is for Slam
    Thrown,
    Slam,
    OffBalance,
    Fall,
    RoundBegins,
    RoundEnds, ///< the subject has won it, by a Verdict; `amount` and `detail` are the rounds of seats 1 and 2
    Resign,
};

enum class Verdict : std::uint8_t { Standing, Health, Stamina, Drawn };

EventTable eventTable();

} // namespace hexwright::gladius
