#pragma once

#include "rules/territory/state.h"

namespace hexwright::territory {

/// Tells apart the events of the type Tile, as Event::reason.
enum class TileChange : std::uint8_t { Taken, Occupied };

/// A state that is being played, and who hears of it.
struct Game {
    State& state;
    EventSink* sink;

    void tell(const Event& event) const
    {
        if (sink != nullptr)
            sink->record(event);
    }

    /// `event.from` is `from`, or else `at`.
    void tellAt(Event event, Hex at, Hex from = noHex) const
    {
        event.onBoard = true;
        event.at = state.cellOf(at);
        event.from = state.cellOf(from == noHex ? at : from);
        tell(event);
    }
};

constexpr Actor actorOf(int seat)
{
    return {.seat = static_cast<std::uint8_t>(seat)};
}

} // namespace hexwright::territory
