#include "generate/layout_facts.h"

namespace hexwright::generate {

void clearRings(ScenarioBody& map, const Locked& locked)
{
    requireHexes(map);
    for (const Piece& start : map.pieces) {
        if (start.kind != PieceKind::Start)
            continue;
        for (const Cell cell : hexagon(start.at, 1)) {
            const Tile tile = map.tiles.at(cell);
            if (!tile.exists() || locked.contains(cell))
                continue;
            const std::uint8_t level = cell == start.at ? tile.level : 1;
            map.tiles.set(cell, {plainType, level, static_cast<std::uint8_t>(start.seat)});
        }
    }
}

} // namespace hexwright::generate
