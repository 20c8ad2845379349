#pragma once

#include "sim/event_table.h"

namespace hexwright::board {

/// A game's own enum goes on from firstGameEvent.
enum class EventType : std::uint8_t { Move = firstOwnEvent, Resign };
constexpr std::uint8_t firstGameEvent = firstOwnEvent + 2;

/// `own` follows the game's enum.
EventTable eventTable(std::initializer_list<EventKind> own = {}, std::vector<ReportedEvent> reported = {});

constexpr Event eventOf(EventCode type, int seat, Cell from, Cell at)
{
    return {
        .type = type, .onBoard = true, .at = at, .from = from, .subject = {.seat = static_cast<std::uint8_t>(seat)}};
}

/// One that is not about a cell.
constexpr Event eventOf(EventCode type, int seat)
{
    return {.type = type, .subject = {.seat = static_cast<std::uint8_t>(seat)}};
}

} // namespace hexwright::board
