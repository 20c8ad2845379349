#include "model/limits.h"

#include "grid/footprints.h"
#include "model/deck.h"
#include "model/reading.h"
#include "model/tile_map.h"

namespace hexwright {
namespace {

bool fitsMapLimit(const CellBox& box)
{
    return box.width() <= limits::mapSide && box.height() <= limits::mapSide;
}

void checkCoordinates(Cell cell)
{
    constexpr CellBox allowed{{-limits::coordinate, -limits::coordinate}, {limits::coordinate, limits::coordinate}};
    if (!allowed.contains(cell))
        throw Error(
            Message::tr("%1 is past the limit of %2 for a coordinate").arg(cellText(cell)).arg(limits::coordinate));
}

} // namespace

void MapSizeGuard::include(Cell cell)
{
    checkCoordinates(cell);
    m_axial.include(cell);
    const Tiling pointy(GridKind::Hex, true);
    m_onScreen[0].include(screenCell(Tiling(), cell));
    m_onScreen[1].include(screenCell(Tiling(), cell + Cell{1, 0}));
    m_onScreen[2].include(screenCell(pointy, cell));
    m_onScreen[3].include(screenCell(pointy, cell + Cell{0, 1}));
    if (!fitsMapLimit(m_axial) && (m_grid != GridKind::Hex || std::ranges::none_of(m_onScreen, fitsMapLimit)))
        throw mapTooLarge();
}

Error mapTooLarge()
{
    return Error(Message::tr("the map is past the limit of %1 × %1 cells").arg(limits::mapSide));
}

void checkMapSize(GridKind grid, const TileMap& tiles)
{
    MapSizeGuard guard(grid);
    tiles.forEachOutermost([&](Cell cell) { guard.include(cell); });
}

void checkCardCount(std::size_t distinctCards)
{
    if (distinctCards > limits::cards)
        throw Error(Message::tr("there are more cards than the limit of %1").arg(limits::cards));
}

void checkSetNesting(const UnitSet& set)
{
    std::vector<const UnitSet*> level{&set};
    for (int depth = 1; !level.empty(); ++depth) {
        if (depth > limits::setNesting)
            throw Error(
                Message::tr("sets of units lie within one another past the limit of %1 deep").arg(limits::setNesting));
        for (const UnitSet* outer : std::exchange(level, {})) {
            for (const Condition& condition : outer->conditions) {
                if (condition.reading.of == Quantity::Units)
                    level.push_back(&condition.reading.set);
            }
        }
    }
}

void checkTileTypeCount(std::size_t customTypes)
{
    if (customTypes > limits::customTileTypes)
        throw Error(Message::tr("there are more tile types than the limit of %1").arg(limits::customTileTypes));
}

void checkFileSize(std::int64_t bytes)
{
    if (bytes > limits::fileBytes)
        throw Error(Message::tr("the file is past the limit of %1 MiB").arg(limits::fileBytes >> 20));
}

void checkPictureSize(std::int64_t bytes)
{
    if (bytes > limits::pictureBytes)
        throw Error(Message::tr("the picture is past the limit of %1 MiB").arg(limits::pictureBytes >> 20));
}

void checkDeckSize(const Deck& deck)
{
    if (deck.copies() > limits::deckCopies)
        throw Error(Message::tr("the deck “%1” is past the limit of %2 copies").arg(deck.name).arg(limits::deckCopies));
}

} // namespace hexwright
