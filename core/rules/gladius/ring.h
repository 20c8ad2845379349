#pragma once

#include "rules/gladius/floor.h"
#include "rules/gladius/gladiator.h"

namespace hexwright::gladius {

/// One for each side: 0 is seat 1's, and 1 is seat 2's.
template <typename Each>
using Both = std::array<Each, 2>;

struct Fighter {
    const Gladiator* kind = nullptr;
    Cell at;
    int health = 0;
    int stamina = 0;
    bool offBalance = false; ///< it can only guard or step in this beat
    bool hasOwnMove = true;  ///< unless an experiment forbids it
};

/// What one side does in a beat.
struct Plan {
    Choice choice = Choice::Guard;
    Cell to; ///< where it means to stand after its steps

    bool operator==(const Plan&) const = default;
};

/// All that a side can do in one beat. Bots list thousands, so it is not on the heap.
struct Plans {
    /// Four steps, four plain choices, and its own move in four directions.
    static constexpr int most = 12;

    [[nodiscard]] const Plan* begin() const { return list.data(); }
    [[nodiscard]] const Plan* end() const { return list.data() + size; }

    std::array<Plan, most> list;
    int size = 0;
};

enum class Objection : std::uint8_t {
    None,
    NotAwaited,
    NoSuchAction,
    Forbidden,
    OffBalance,
    Tired,
    OutOfReach,
    NoRoom,
    StandsElsewhere,
};

enum class BlowResult : std::uint8_t { None, Hit, BrokeGuard, Blocked, Dodged, Stopped, FellShort };

/// How a beat went for one side.
struct Deed {
    BlowResult blow = BlowResult::None; ///< its own
    Cell stepped;                       ///< where it stood after its steps, before any throw
    int wound = 0;                      ///< the health that the rival's blow took
    int wallWound = 0;
    int regained = 0;

    [[nodiscard]] bool hits() const { return blow == BlowResult::Hit || blow == BlowResult::BrokeGuard; }
};

/// One round as both see it, and the rules of a beat. It holds no secret, and is cheap to copy.
struct Ring {
    [[nodiscard]] int gap() const { return floor->gap(fighters[0].at, fighters[1].at); }
    [[nodiscard]] bool isOver() const { return beatsLeft == 0 || fighters[0].health == 0 || fighters[1].health == 0; }
    /// Above 0 if side 0 has the larger share of its health left, and below 0 if side 1 has.
    [[nodiscard]] std::int64_t healthLead() const;
    /// The side that would win the round if it ended now: the healthier, or else the one with more stamina.
    [[nodiscard]] std::optional<int> leader() const;

    /// Advance or Retreat. On squares, every step is one or the other.
    [[nodiscard]] Choice stepTo(int side, Cell to) const;
    /// Why a side cannot choose that at all.
    [[nodiscard]] Objection objectionTo(int side, Choice choice) const;
    [[nodiscard]] Objection objectionTo(int side, const Plan& plan) const;
    /// Never empty, since a guard is free.
    [[nodiscard]] Plans plansOf(int side) const;
    /// The step in which a blow throws a side: away from its rival, along the longer axis or else diagonally.
    [[nodiscard]] Cell backOf(int side) const;

    /// Plays a beat. Neither side comes first in it.
    Both<Deed> play(const Both<Plan>& plans);

    const Floor* floor = nullptr;
    int wallDamage = 0;
    int beatsLeft = 0;
    Both<Fighter> fighters;
};

} // namespace hexwright::gladius
