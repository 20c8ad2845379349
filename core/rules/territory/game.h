#pragma once

#include "rules/territory/events.h"
#include "rules/territory/state.h"

namespace hexwright::territory {

/// A state that is being played, and who hears of it.
struct Game {
    State& state;
    EventSink* sink;

    void log(const Event& event) const
    {
        if (sink != nullptr)
            sink->record(event);
    }

    /// `event.from` is `from`, or else `at`.
    void logAt(Event event, Hex at, Hex from = noHex) const
    {
        event.onBoard = true;
        event.at = state.cellOf(at);
        event.from = state.cellOf(from == noHex ? at : from);
        log(event);
    }
};

/// `card` is that of its units.
constexpr Actor actorOf(int seat, std::int16_t card = -1)
{
    return {.card = card, .seat = static_cast<std::uint8_t>(seat)};
}

} // namespace hexwright::territory
