#include "balance/even/even_changes.h"

#include "grid/footprints.h"
#include "grid/hex.h"

namespace hexwright::balance {

void listChanges(const Scenario& original, EvenedMap& evened)
{
    const Scenario& map = evened.map;
    std::vector<Cell> bases;
    for (std::size_t index = 0; index < map.pieces.size(); ++index) {
        const Piece& start = map.pieces[index];
        if (const Cell was = original.pieces[index].at; was != start.at) {
            bases.insert(bases.end(), {was, start.at});
            evened.changes.push_back(Message::tr("The start of seat %1 moved from %2 to %3")
                                         .arg(start.seat)
                                         .arg(cellText(was))
                                         .arg(cellText(start.at)));
        }
    }

    std::vector<Cell> cells = bases;
    std::map<TileTypeIndex, int> laid;
    std::map<TileTypeIndex, int> cleared;
    int raised = 0;
    int lowered = 0;
    map.tiles.forEach([&](Cell cell, Tile tile) {
        const Tile was = original.tiles.at(cell);
        if (tile == was)
            return;
        cells.push_back(cell);
        if (tile.type != was.type) {
            ++laid[tile.type];
            ++cleared[was.type];
        }
        if (tile.level != was.level && std::ranges::count(bases, cell) == 0)
            ++(tile.level > was.level ? raised : lowered);
    });
    evened.changedCells = sortedCells(std::move(cells));

    for (const TileTypeIndex type : allTileTypes(map.tileTypes)) {
        if (type != plainType && laid[type] + cleared[type] > 0) {
            evened.changes.push_back(Message::tr("%1: %2 laid, %3 cleared")
                                         .arg(tileTypeTitle(map.tileTypes, type))
                                         .arg(laid[type])
                                         .arg(cleared[type]));
        }
    }
    if (raised + lowered > 0)
        evened.changes.push_back(Message::tr("Levels: %1 raised, %2 lowered").arg(raised).arg(lowered));
}

} // namespace hexwright::balance
