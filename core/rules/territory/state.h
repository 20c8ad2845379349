#pragma once

#include "rules/territory/route.h"

namespace hexwright::territory {

/// A tile in play. No rule reads or changes its `config`, which stays in the scenario.
struct Plot {
    std::uint8_t level = 1;
    std::uint8_t owner = wildSeat;
    std::uint8_t occupier = wildSeat; ///< who stood on this dormant tile at the last update
    bool dormant = false;
    TileRule rule = TileRule::None;
    int stockpile = 0;
    int garrison = 0;
    int damage = 0;      ///< to its claim HP
    int occupiedFor = 0; ///< updates in a row
    Hex goal = noHex;    ///< of the path from here

    bool operator==(const Plot&) const = default;
};

/// Units that travel together.
struct Column {
    int id = 0;
    int count = 0;
    Hex hex = noHex;
    int step = 0; ///< where `hex` is in the route
    SharedRoute route;

    [[nodiscard]] Hex goal() const { return route->hexes.back(); }
};

struct Seat {
    bool playing = false;
    std::vector<SharedRoute> paths;
    std::vector<Column> columns; ///< sorted by hex, except while they march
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

    [[nodiscard]] int fullClaimHp(Hex hex) const;
    [[nodiscard]] int claimHp(Hex hex) const { return fullClaimHp(hex) - plots[hex].damage; }
    /// How many units it takes to use up the claim HP.
    [[nodiscard]] int unitsToClaim(Hex hex) const
    {
        return (claimHp(hex) + settings().claimDamage - 1) / settings().claimDamage;
    }
    [[nodiscard]] std::uint64_t hash() const;

    void clearPath(Hex from);

    const Definition* definition;
    std::vector<Plot> plots; ///< by hex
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

/// Counts stop at a billion, so that two of them can always be added.
constexpr void addCapped(int& count, int more)
{
    count = std::min(count + more, 1'000'000'000);
}

} // namespace hexwright::territory
