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
    // In each of these, `subject` and `at` are whom it is about unless it says otherwise.
    Ability,       ///< `from` is the bearer's hex, `at` the other's or else the same, and `object` the other
    AbilityFailed, ///< a use has failed its chance; as Ability
    Status,        ///< `object` is the status, `amount` the updates that it lasts, 0 until cured
    StatusFailed,  ///< the subject is immune to `object`
    StatusEnd,     ///< Expired or Cured
    Count,         ///< by `amount`; `detail` is the counter. With the reason Effect it is the subject's own, and
                   ///< otherwise the game's, and the subject is whoever counted it, if anybody
    Cancel,        ///< an Attack, or otherwise damage of that reason, to the subject
    Transform,     ///< the subject becomes `object`
    Control,       ///< the subject becomes `object`, for `amount` updates or for good; Expired when it goes back
    Delay,         ///< an effect of the kind `detail` will fall in `amount` updates; the subject is its bearer
    DelayOver,     ///< it falls now
};

EventTable eventTable();

} // namespace hexwright::arena
