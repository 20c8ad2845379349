#pragma once

#include "grid/hex_graph.h"
#include "model/limits.h"
#include "model/tile_config.h"
#include "rules/territory/options.h"
#include "rules/territory/unit_kind.h"
#include "sim/rule_set.h"

#include <mutex>

namespace hexwright::territory {

/// What never changes about a tile.
struct Ground {
    bool objective = false;
    bool plain = true;
    bool lane = false;
    bool harmful = false;
    std::uint8_t moveCost = 1;
    Hex region = noHex; ///< the same for all tiles that a path can join
};

/// A scenario made ready for play. Walls are left out of its graph.
struct Definition {
    /// Throws an Error for what these rules cannot play.
    explicit Definition(Scenario source);

    [[nodiscard]] bool allied(int seat, int other) const { return teams[seat] == teams[other]; }
    /// In ticks, of which a round has speed × laneSpeed.
    [[nodiscard]] int stepTicks(Hex from, Hex to) const
    {
        return (ground[from].lane && ground[to].lane ? settings.speed : settings.laneSpeed) * ground[to].moveCost;
    }
    /// The quickest way from each hex to a seat's home base, in ticks; 0 in other regions. Any thread may ask.
    [[nodiscard]] const std::vector<int>& ticksTo(int seat) const;
    /// Its place in the scenario's cards, or -1.
    [[nodiscard]] std::int16_t unitCardNamed(std::string_view name) const;
    /// The place in `kinds` of a card. Nothing if it is no unit.
    [[nodiscard]] std::optional<int> kindOf(int card) const;
    /// Null for plain units.
    [[nodiscard]] const Card* cardOf(int kind) const
    {
        return kinds[kind].card < 0 ? nullptr : &scenario.cards[kinds[kind].card];
    }

    Scenario scenario;
    Settings settings;
    HexGraph graph;
    std::vector<Ground> ground; ///< by hex
    UnitIndex units;
    std::vector<UnitKind> kinds;
    std::vector<Hex> nexuses;
    std::vector<SeatInfo> seats;
    std::array<int, limits::seats + 1> teams{}; ///< by seat; 0 without a start
    std::array<Hex, limits::seats + 1> homes{}; ///< by seat

private:
    mutable std::array<std::once_flag, limits::seats + 1> m_measured;
    mutable std::array<std::vector<int>, limits::seats + 1> m_ticksTo;
};

} // namespace hexwright::territory
