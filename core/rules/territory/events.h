#pragma once

#include "sim/event_table.h"

namespace hexwright::territory {

enum class EventType : std::uint8_t {
    Income = firstOwnEvent,
    Move,
    Attack,
    Damage,
    Death,
    HomeTaken,
    Out,
    Order,
    LevelUp,
    TileTaken,
    NexusTaken,
    DormantGained,
    Duration,
    Occupying,
    Trapped,
    Delivery,
};

EventTable eventTable();

} // namespace hexwright::territory
