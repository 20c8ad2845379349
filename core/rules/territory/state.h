#pragma once

#include "rules/territory/route.h"

namespace hexwright::territory {

/// A tile in play.
struct Plot {
    std::uint8_t level = 1;
    std::uint8_t owner = wildSeat;
    std::uint8_t occupier = wildSeat; ///< who stood on this dormant tile at the last update
    bool dormant = false;
    TileRule rule = TileRule::None;
    std::uint8_t kind = 0; ///< of unit, which its config chooses
    int training = 0;      ///< levels that have gone into a unit which is not finished
    int stockpile = 0;
    int damage = 0;      ///< to its claim HP
    int occupiedFor = 0; ///< updates in a row
    Hex goal = noHex;    ///< of the path from here
    Garrison garrison;

    bool operator==(const Plot&) const = default;
};

/// Units of one kind that travel together.
struct Column {
    int id = 0;
    int kind = 0;
    int health = 0;
    Hex hex = noHex;
    Hex goal = noHex;
    int step = 0;   ///< where `hex` is in the route
    int effort = 0; ///< hundredths of a step that it has made towards the next hex
    int cargo = 0;  ///< of stockpile
    SharedRoute route;
};

struct Seat {
    bool playing = false;
    std::vector<SharedRoute> paths;
    std::vector<Column> columns; ///< the oldest first
    std::vector<Hex> tiles;      ///< that it owned at the last update
};

/// The columns on one hex. Enemies fight as they meet, so these are of one team.
struct Visitors {
    std::uint32_t seats = 0; ///< a bit for each
    std::int64_t health = 0;
};

enum class Phase { Update, Orders, March };

struct State {
    /// Before the first round. The definition must outlive it.
    explicit State(const Definition& rules);

    [[nodiscard]] const Settings& settings() const { return definition->settings; }
    [[nodiscard]] Cell cellOf(Hex hex) const { return definition->graph.cellOf(hex); }
    [[nodiscard]] int seatToAct() const { return phase == Phase::Orders ? seatOrder[turn] : 0; }

    [[nodiscard]] bool isHome(Hex hex) const { return definition->homes[plots[hex].owner] == hex; }
    [[nodiscard]] bool isNexus(Hex hex) const { return definition->ground[hex].objective; }
    [[nodiscard]] bool isFriendly(Hex hex, int seat) const { return definition->allied(seat, plots[hex].owner); }
    // What a tile does in an update, if it has an owner.
    [[nodiscard]] bool spawns(Hex hex) const
    {
        return plots[hex].rule == TileRule::Spawn || isHome(hex) || isNexus(hex);
    }
    [[nodiscard]] bool produces(Hex hex) const { return plots[hex].rule == TileRule::Produce || isNexus(hex); }

    [[nodiscard]] const UnitKind& kindOf(const Column& column) const { return definition->kinds[column.kind]; }
    [[nodiscard]] int unitsOf(const Column& column) const { return kindOf(column).unitsWith(column.health); }
    [[nodiscard]] int garrisonAt(Hex hex) const { return plots[hex].garrison.units(definition->kinds); }

    [[nodiscard]] int fullClaimHp(Hex hex) const;
    [[nodiscard]] int claimHp(Hex hex) const { return fullClaimHp(hex) - plots[hex].damage; }
    /// How many units it takes to use up the claim HP.
    [[nodiscard]] int unitsToClaim(Hex hex) const
    {
        return (claimHp(hex) + settings().claimDamage - 1) / settings().claimDamage;
    }
    [[nodiscard]] std::uint64_t hash() const;

    void clearPath(Hex from);
    /// Take a seat's columns out of `visitors` while they change, and put them back.
    void lift(int seat);
    void place(int seat);
    /// By hex, and then by goal.
    [[nodiscard]] std::vector<const Column*> columnsInMapOrder(int seat) const;

    const Definition* definition;
    std::vector<Plot> plots;        ///< by hex
    std::vector<Visitors> visitors; ///< by hex
    std::vector<Hex> dormantTiles;  ///< as of the last update
    std::array<Seat, limits::seats + 1> seats;
    std::vector<int> seatOrder; ///< this round's, for orders and marches
    int round = 0;
    Phase phase = Phase::Update; ///< what comes next
    int turn = 0;                ///< in seatOrder
    int ordersLeft = 0;
    int lastColumnId = 0;
    Outcome outcome;
    Random dice;
};

} // namespace hexwright::territory
