#include "edit/margin.h"

#include "grid/cell_table.h"
#include "grid/footprints.h"

namespace hexwright {
namespace {

/// The map with some room round it, in which the outside is told from holes.
class Surroundings {
public:
    enum class Kind : std::uint8_t { Hole, Tile, Outside, Taken };

    Surroundings(GridKind grid, const TileMap& tiles, int room)
        : m_grid(grid), m_box{tiles.bounds().min - Cell{room, room}, tiles.bounds().max + Cell{room, room}},
          m_kinds(m_box)
    {
        tiles.forEach([&](Cell cell, Tile /*tile*/) { m_kinds[cell] = Kind::Tile; });
        m_kinds[m_box.min] = Kind::Outside;
        for (std::vector front{m_box.min}; !front.empty();)
            front = spread(front, directions(grid), Kind::Hole, Kind::Outside);
    }

    /// The cells of kind `into` that are within `rings` of one of kind `from`.
    std::vector<Cell> rings(Kind from, Kind into, int rings)
    {
        std::vector<Cell> front;
        forEachCellIn(m_box, [&](Cell cell) {
            if (m_kinds[cell] == from)
                front.push_back(cell);
        });
        std::vector<Cell> cells;
        for (int ring = 0; ring < rings && !front.empty(); ++ring) {
            front = spread(front, ringSteps(m_grid), into, Kind::Taken);
            cells.insert(cells.end(), front.begin(), front.end());
        }
        return cells;
    }

private:
    std::vector<Cell> spread(const std::vector<Cell>& front, std::span<const Cell> steps, Kind into, Kind as)
    {
        std::vector<Cell> next;
        for (const Cell cell : front) {
            for (const Cell step : steps) {
                if (m_box.contains(cell + step) && m_kinds[cell + step] == into) {
                    m_kinds[cell + step] = as;
                    next.push_back(cell + step);
                }
            }
        }
        return next;
    }

    GridKind m_grid;
    CellBox m_box;
    CellTable<Kind> m_kinds;
};

/// Each column or row on screen gets longer or shorter at that end.
std::vector<Cell> sideMargin(Tiling tiling, const TileMap& tiles, int grow, Side side)
{
    const bool vertical = side == Side::North || side == Side::South;
    const int outwards = side == Side::North || side == Side::West ? -1 : 1;
    std::map<int, int> farthestOfLine;
    tiles.forEach([&](Cell cell, Tile /*tile*/) {
        const auto [column, row] = screenCell(tiling, cell);
        const int reach = outwards * (vertical ? row : column);
        int& farthest = farthestOfLine.emplace(vertical ? column : row, reach).first->second;
        farthest = std::max(farthest, reach);
    });

    std::vector<Cell> cells;
    for (const auto& [line, farthest] : farthestOfLine) {
        for (int beyond = std::min(grow + 1, 1); beyond <= std::max(grow, 0); ++beyond) {
            const int along = outwards * (farthest + beyond);
            const Cell cell = vertical ? cellOnScreen(tiling, line, along) : cellOnScreen(tiling, along, line);
            if (grow > 0 || tiles.contains(cell))
                cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace

std::span<const Cell> ringSteps(GridKind grid)
{
    static constexpr std::array<Cell, 8> allRound{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    return grid == GridKind::Hex ? directions(grid) : allRound;
}

std::vector<Cell> marginOf(Tiling tiling, const TileMap& tiles, int grow, Side side)
{
    using enum Surroundings::Kind;
    if (side != Side::All)
        return sideMargin(tiling, tiles, grow, side);
    Surroundings surroundings(tiling.grid, tiles, std::max(grow, 1));
    return grow > 0 ? surroundings.rings(Tile, Outside, grow) : surroundings.rings(Outside, Tile, -grow);
}

} // namespace hexwright
