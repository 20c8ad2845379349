#pragma once

#include "grid/cell.h"

#include <cstdint>

namespace hexwright {

enum class EventType : std::uint8_t {
    Initiative,
    Income,
    Flip,
    Hatch,
    Spawn,
    SpawnFailed,
    Breeder,
    Disrupt,
    Card,
    Move,
    Push,
    Merge,
    Wait,
    Attack,
    Damage,
    Heal,
    Death,
    Destroyed,
    Downed,
    Revive,
    Out,
    Trap,
    Reveal,
    Rad,
    Bounty,
    Temper,
    Bonus,
    Order,
    Timeout,
    Buy,
    Evolve,
    EvolveFailed,
    Tile,
    Trigger,
    Message,
    Hold,
    Place,
    Take,
    Swap,
    Resign,
    Refused,
    End,
};

constexpr auto namesOf(EventType /*tag*/)
{
    return std::to_array<std::string_view>({
        "initiative", "income",  "flip",  "hatch",  "spawn",         "spawn-failed", "breeder", "disrupt", "card",
        "move",       "push",    "merge", "wait",   "attack",        "damage",       "heal",    "death",   "destroyed",
        "downed",     "revive",  "out",   "trap",   "reveal",        "rad",          "bounty",  "temper",  "bonus",
        "order",      "timeout", "buy",   "evolve", "evolve-failed", "tile",         "trigger", "message", "hold",
        "place",      "take",    "swap",  "resign", "refused",       "end",
    });
}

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
    EventType type = EventType::Message;
    std::uint8_t reason = 0; ///< why it happened, in the rule set's own terms
    bool onBoard = false;    ///< whether `at` and `from` mean anything
    Cell at;
    Cell from; ///< where a move or an attack came from; otherwise `at`
    Actor subject;
    Actor object;
    int amount = 0;
    int detail = 0;
};

class EventSink {
public:
    virtual ~EventSink() = default;
    virtual void record(const Event& event) = 0;

    /// An event at each of `cells`, which takes all else from the two `kinds` in turn.
    virtual void recordInTurn(const std::array<Event, 2>& kinds, std::span<const Cell> cells)
    {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            Event event = kinds[index % 2];
            event.at = event.from = cells[index];
            record(event);
        }
    }
};

} // namespace hexwright
