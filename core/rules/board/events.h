#pragma once

#include "sim/event_table.h"

namespace hexwright::board {

enum class EventType : std::uint8_t {
    Move = firstOwnEvent,
    Capture,
    Shot,
    Place,
    Take,
    Swap,
    Resign,
};

EventTable eventTable();

} // namespace hexwright::board
