#pragma once

#include "grid/cell.h"

#include <array>
#include <cstdint>
#include <span>
#include <type_traits>

namespace hexwright {

/// The events that every game has. A rule set's own enum goes on from firstOwnEvent.
enum class CommonEvent : std::uint8_t { Refused, End };
constexpr std::uint8_t firstOwnEvent = 2;

/// A row of the rule set's EventTable.
struct EventCode {
    template <typename Enum>
        requires std::is_enum_v<Enum>
    constexpr EventCode(Enum type) : row(static_cast<std::uint8_t>(type))
    {
    }

    bool operator==(const EventCode&) const = default;

    std::uint8_t row;
};

/// Whom an event is about.
struct Actor {
    std::int16_t card = -1; ///< its place in the scenario's cards; -1 for nobody
    std::uint8_t seat = 0;
    std::uint8_t count = 1;
    bool egg = false;
};

/// Something that happened in a game. It holds only numbers, so that a batch can count events for next to nothing;
/// RuleSet::describe() makes the sentence.
struct Event {
    EventCode type = CommonEvent::Refused;
    std::uint8_t reason = 0; ///< why it happened, in the rule set's own terms
    bool onBoard = false;    ///< whether `at` and `from` mean anything
    Cell at;
    Cell from; ///< where a move or an attack came from; otherwise `at`
    Actor subject;
    Actor object;
    int amount = 0;
    int detail = 0;
    int ability = -1;   ///< that has fired, or brought this about: its place in abilitiesIn(); -1 for none
    int healthLost = 0; ///< by the subject, without excess
    Actor dealer;       ///< of that damage
    int wave = 0;       ///< the round of the wave that spawns, or that a unit which counts came with; else 0
};

class EventSink {
public:
    virtual ~EventSink() = default;
    virtual void record(const Event& event) = 0;

    /// An event at each of `cells`, which takes all else from two `patterns` of one type, in turn.
    virtual void recordInTurn(const std::array<Event, 2>& patterns, std::span<const Cell> cells)
    {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            Event event = patterns[index % 2];
            event.at = event.from = cells[index];
            record(event);
        }
    }
};

} // namespace hexwright
