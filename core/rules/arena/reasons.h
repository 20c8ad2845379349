#pragma once

#include <cstdint>

namespace hexwright::arena {

/// Event::reason, for every event but a refusal.
enum class Reason : std::uint8_t {
    Unstated,
    // A unit moves, attacks or waits
    Hunting,
    Joining,
    FollowingLane,
    InRange,
    NoEnemy,
    NoPath,
    Blocked,
    ShortOfAp,
    // Something arrives, or cannot
    Wave,
    Breeder,
    Order,
    Effect,
    Respawn,
    WildCap,
    NoRoom,
    // A unit is hurt or moved by force
    Attack,
    Trap,
    SpawnedOn,
    BoxedIn,
    Pulled,
    // Rad changes hands
    Loot,
    Bounty,
    // Others
    Egg,
    Synthesizer,
    Paid,
    Expired,
    Used,
    Concealed,
    AwaitsAlly,
    NotRevived,
    // Abilities
    Stunned,
    Rooted,
    Held,
    Summoned,
    Thrown,
    Jumped,
    Swapped,
    Collision,
    Cured,
    Immune,
    Lost,
    Unguarded,
};

/// Event::reason of a refused action.
enum class Refusal : std::uint8_t {
    None,
    GameOver,
    SeatOut,
    NoUnit,
    Unable,
    AlreadyActed,
    NoCommandPoints,
    NotItsTurn,
    OnlyHeroes,
    UnknownCard,
    ShortOfAp,
    ShortOfRad,
    NotAdjacent,
    NoTile,
    Wall,
    SpawnerInWay,
    Occupied,
    NoAttack,
    NotHeld,
    NoEnemy,
    OutOfRange,
    NoSight,
    NoSpawner,
    Busy,
    Locked,
    NotMadeHere,
    NoMerchant,
    NotInStock,
    NoTimeLimit,
    NotOwnCritter,
    CannotEvolve,
    NoRoomToSplit,
    NobodyToRevive,
    Stunned,
    Rooted,
    Held,
    Disarmed,
    Hidden,
    Taunted,
    NoSuchAbility,
    CoolingDown,
    UsedUp,
    OnceATurn,
    WrongAim,
    ConditionFails,
    OnlyAbilities, ///< an item that has abilities and no effects is not spent by `use`
};

} // namespace hexwright::arena
