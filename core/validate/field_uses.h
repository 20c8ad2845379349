#pragma once

#include "model/card_fields.h"
#include "model/project.h"

#include <functional>

namespace hexwright::checks {

// How to find and clear each thing that a GameType may leave unread.

template <typename Thing>
struct FieldUse {
    std::string_view id; ///< as in files
    std::function<bool(const Thing&)> isSet;
    std::function<void(Thing&)> clear;
    std::function<bool(const Thing&, Rules)> isRead;

    [[nodiscard]] bool isIgnoredIn(const Thing& thing, Rules rules) const
    {
        return isSet(thing) && !isRead(thing, rules);
    }
};

/// All that is on one tile.
struct TileFacts : TileDetails {
    TileBehaviour behaviour;
    std::uint8_t level = Tile{}.level;
    std::uint8_t owner = 0;

    TileFacts() = default;
    /// The cell has a tile.
    TileFacts(const ScenarioBody& scenario, Cell cell);
    /// Another behaviour than the cell's makes it plain.
    void layOn(ScenarioBody& scenario, Cell cell) const;
};

/// One of a scenario's lists.
struct ListUse {
    std::string_view id;
    std::function<int(const Scenario&)> countIgnoredIn;
    /// Of what is ignored. It takes the scenario as it is seen, too.
    std::function<void(ProjectScenario&, const Scenario&)> clear;
};

std::span<const FieldUse<Piece>> pieceFieldUses();
std::span<const FieldUse<TileFacts>> tileFieldUses();
std::span<const ListUse> listUses();

/// By rules that have cards.
bool isRead(const CardField& field, const Card& card);

} // namespace hexwright::checks
