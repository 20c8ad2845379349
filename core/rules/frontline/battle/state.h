#pragma once

#include "rules/frontline/battle/field.h"
#include "rules/frontline/events.h"

namespace hexwright::frontline::battle {

/// What a unit does until it is told otherwise. A headquarters' goal is where new troops gather.
struct StandingOrder {
    int goal = 0;
    int target = 0; ///< the id of an enemy whom it hunts
    bool retreats = false;

    bool operator==(const StandingOrder&) const = default;
};

/// A troop or a headquarters.
struct Unit {
    const Troop* troop = nullptr;
    int serial = 0; ///< from 0, its headquarters, in the order in which its side got them
    int seat = 0;
    int square = 0;
    Cell cell;
    int cameFrom = none; ///< until it finds no step to take
    int hp = 0;
    int fullHp = 0;
    int speed = 0;
    int stride = 0; ///< what it has yet to work off of its last step
    int reload = 0; ///< likewise, of its last blow
    StandingOrder order;
    std::optional<StandingOrder> next; ///< given in this tick, and so still secret

    [[nodiscard]] int id() const { return 2 * serial + seat; }
    [[nodiscard]] bool isHeadquarters() const { return serial == 0; }
    [[nodiscard]] Actor actor() const { return actorOf(seat, troop->card); }
    [[nodiscard]] const StandingOrder& latestOrder() const { return next ? *next : order; }
};

struct Side {
    [[nodiscard]] const Unit& headquarters() const { return units.front(); }
    /// With those that are paid for and have yet to appear.
    [[nodiscard]] int troopCount() const { return static_cast<int>(units.size() + recruits.size()) - 1; }

    std::vector<Unit> units; ///< by serial
    int nextSerial = 0;
    int morale = 0;
    int ore = 0;
    int oreTiles = 0;
    std::vector<int> recruits; ///< places in Army::troops
    // Of this tick.
    int secretRecruits = 0; ///< the last so many
    bool hasActed = false;
    bool waits = false;
};

struct Holding {
    int owner = 0;
    int taker = 0;
    int ticks = 0; ///< for which the taker has been alone there
};

struct BattleState {
    BattleState(const Battlefield& battlefield, std::span<const SeatPick> picks);

    [[nodiscard]] Side& side(int seat) { return sides[sideOf(seat)]; }
    [[nodiscard]] const Side& side(int seat) const { return sides[sideOf(seat)]; }
    [[nodiscard]] const Force& forceOf(int seat) const { return (*forces)[sideOf(seat)]; }
    [[nodiscard]] const Traits& traitsOf(int seat) const { return forceOf(seat).traits; }
    /// Of either seat, or null.
    [[nodiscard]] const Unit* unitAt(Cell cell) const;

    [[nodiscard]] int fullMoraleOf(int seat) const;
    [[nodiscard]] int incomeOf(int seat) const;
    [[nodiscard]] bool isAtHome(const Unit& unit) const
    {
        return isWithin(unit.cell, side(unit.seat).headquarters().cell, yardRadius);
    }
    /// It stands on its goal, or in the crowd round it.
    [[nodiscard]] bool hasArrived(const Unit& unit) const
    {
        return !unit.next &&
               isWithin(unit.cell, field->cellOf(unit.order.goal), unit.cameFrom == none ? sightRadius : mineRadius);
    }
    /// A retreat ends at home.
    [[nodiscard]] bool isFleeing(const Unit& unit) const { return unit.order.retreats && !isAtHome(unit); }
    /// The second in which morale or time runs out if no mine changes hands, and who wins then; 0 for a draw.
    [[nodiscard]] std::pair<int, int> forecast() const;

    Unit& enlist(int seat, const Troop& troop, int square);
    /// Takes back what the seat has done in this tick.
    void forgetSecretsOf(int seat);
    [[nodiscard]] std::uint64_t hash() const;

    const Battlefield* field;
    std::shared_ptr<const std::array<Force, 2>> forces;
    std::array<Side, 2> sides;
    std::vector<Holding> holdings; ///< by mine
    int second = 0;                ///< the round
    int tick = 0;                  ///< within it
    bool secondOver = true;
    Outcome outcome;
};

/// In squares. A card's range above 1 reaches 2 farther.
constexpr int reachOf(const Troop& troop)
{
    return troop.range == 1 ? 1 : troop.range + 2;
}

inline int healthOf(const BattleSettings& battle, const Troop& troop, const Traits& traits)
{
    return static_cast<int>((std::int64_t{troop.hp} * battle.toughness * traits.drill + 50) / 100);
}

/// In hundredths of a square a second.
inline int speedOf(const Troop& troop, const Traits& traits)
{
    return std::clamp(troop.speed, 1, 1000) * (100 + marchPercent * traits.march) / 100;
}

/// The seat with more, or 0.
constexpr int seatWithMore(int ofFirst, int ofSecond)
{
    return ofFirst == ofSecond ? 0 : 1 + static_cast<int>(ofSecond > ofFirst);
}

/// An event about a unit where it stands.
inline Event eventAt(EventType type, const Unit& unit, int amount = 0)
{
    return {
        .type = type, .onBoard = true, .at = unit.cell, .from = unit.cell, .subject = unit.actor(), .amount = amount};
}

inline void tell(EventSink* sink, const Event& event)
{
    if (sink != nullptr)
        sink->record(event);
}

} // namespace hexwright::frontline::battle
