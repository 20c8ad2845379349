#pragma once

#include "model/scenario.h"
#include "serial/read_budget.h"

namespace hexwright {

// Another program's map may have a wall on a layer above its ground. Our rules read only the tiles, so such a hex gets
// a type that looks like the ground and behaves like the wall.

/// The MapSource::format of such maps.
constexpr std::string_view tiledSourceFormat = "tiled";

/// The layer under the tiles that keeps the pictures of a foreign map's ground where that is no hex.
constexpr std::string_view backdropLayerName = "Off the board";

/// It is added, just under the tiles, if the scenario has none.
TileMap& backdropOf(ScenarioBody& scenario);

/// What lies on a cell: its tile, and those of some layers but for types that are only decoration.
struct TilePile {
    std::vector<TileTypeIndex> types; ///< the lowest first
    std::string id;                   ///< such as "terrain-5+trees-2"
};

/// Gives hexes the types of their piles.
class TilePiles {
public:
    /// The type for a pile's hexes, or noTile to make them backdrop.
    using Choose = std::function<TileTypeIndex(const TilePile&)>;

    explicit TilePiles(ScenarioBody& scenario);

    /// Asks once for each pile that `layers` have a part in. A cell without a tile gets a bare one.
    /// With `within`, only the cells that this has count.
    void settle(std::span<const TileMap* const> layers, const Choose& choose, const TileMap* within = nullptr);

    /// The type of the pile's id. A new one looks and behaves like the lowest of the pile.
    TileTypeIndex typeOf(const TilePile& pile);
    /// The same if it is there, or if a higher type that `gives` behaves otherwise than the lowest: then it behaves as
    /// the highest of those that is not plain. Or else the lowest.
    TileTypeIndex typeByBehaviour(const TilePile& pile, const std::function<bool(TileTypeIndex)>& gives);

private:
    ScenarioBody& m_scenario;
    std::map<std::string, TileTypeIndex> m_types;
    ReadBudget m_copies;
};

/// Gives `type` all that the rules read of another.
void behaveLike(TileType& type, std::span<const TileType> custom, TileTypeIndex other);

} // namespace hexwright
