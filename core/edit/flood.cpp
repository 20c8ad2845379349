#include "edit/flood.h"

#include "grid/footprints.h"

namespace hexwright {

CellBox screenBox(Tiling tiling, const TileMap& tiles)
{
    CellBox box;
    tiles.forEachOutermost([&](Cell cell) { box.include(screenCell(tiling, cell)); });
    return box;
}

std::vector<Cell> flood(Tiling tiling, Cell seed, const CellBox& frame, const std::function<bool(Cell)>& belongs,
                        std::size_t most)
{
    std::vector<bool> seen(static_cast<std::size_t>(frame.width()) * frame.height());
    std::vector<Cell> found;
    const auto reach = [&](Cell cell) {
        const Cell onScreen = screenCell(tiling, cell);
        if (!frame.contains(onScreen) || found.size() == most)
            return;
        auto wasSeen = seen[(onScreen.q - frame.min.q) * frame.height() + onScreen.r - frame.min.r];
        if (!wasSeen && belongs(cell))
            found.push_back(cell);
        wasSeen = true;
    };
    reach(seed);
    for (std::size_t done = 0; done < found.size();) {
        const Cell cell = found[done++];
        for (const Cell step : directions(tiling.grid))
            reach(cell + step);
    }
    return found;
}

} // namespace hexwright
