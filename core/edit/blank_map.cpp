#include "edit/blank_map.h"

#include "base/error.h"
#include "grid/footprints.h"
#include "model/game_type.h"

namespace hexwright {
namespace {

bool shapeCovers(const BlankMap& map, Cell cell)
{
    const int radius = (map.width - 1) / 2;
    const int fromMiddle = distance(map.grid, cell, {radius, radius});
    switch (map.shape) {
    case MapShape::Hexagon: return fromMiddle <= radius;
    case MapShape::Ring: return fromMiddle <= radius && fromMiddle >= (radius + 1) / 2;
    case MapShape::Triangle: return cell.q + cell.r < map.width;
    case MapShape::Rectangle:
    case MapShape::Rhombus: return true;
    case MapShape::Empty: break;
    }
    return false;
}

template <typename Visit>
void forEachBlankCell(const BlankMap& map, Visit visit)
{
    const bool onScreen = map.shape == MapShape::Rectangle;
    const int rows = map.hasHeight() ? map.height : map.width;
    for (int column = 0; column < map.width; ++column) {
        for (int row = 0; row < rows; ++row) {
            if (shapeCovers(map, {column, row}))
                visit(onScreen ? cellOnScreen({map.grid, map.pointy}, column, row) : Cell{column, row});
        }
    }
}

} // namespace

int tileCountOf(const BlankMap& map)
{
    int count = 0;
    forEachBlankCell(map, [&](Cell /*cell*/) { ++count; });
    return count;
}

Scenario blankScenario(const BlankMap& map, Rules rules)
{
    if (std::max(map.width, map.height) > limits::mapSide)
        throw Error(Message::tr("a map has at most %1 tiles a side").arg(limits::mapSide));
    Scenario scenario;
    scenario.grid = map.grid;
    scenario.pointy = Tiling(map.grid, map.pointy).pointy;
    scenario.rules = map.grid == rules->grid ? rules : Rules();
    forEachBlankCell(map, [&](Cell cell) { scenario.tiles.set(cell, plainTile); });
    return scenario;
}

} // namespace hexwright
