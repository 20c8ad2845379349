#pragma once

#include "sim/event_table.h"

namespace hexwright::arena {

enum class EventType : std::uint8_t {
    Initiative = firstOwnEvent,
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
};

EventTable eventTable();

} // namespace hexwright::arena
