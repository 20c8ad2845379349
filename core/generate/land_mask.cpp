#include "generate/land_mask.h"

namespace hexwright::generate {

LandMask::LandMask(int columns, int rows) : m_columns(columns), m_rows(rows), m_tiles(columns * rows, HexState::There)
{
}

TileMap LandMask::tiles(bool pointy) const
{
    TileMap tiles;
    forEach([&](ScreenSpot spot) {
        if (has(spot))
            tiles.set(spot.hex(pointy), plainTile);
    });
    return tiles;
}

void LandMask::cut(ScreenSpot spot)
{
    if (isInside(spot) && m_tiles[slotOf(spot)] == HexState::There)
        m_tiles[slotOf(spot)] = HexState::Gone;
}

void LandMask::cutEllipse(ScreenSpot centre, ScreenSpot radii)
{
    // In halves, so that the ellipse reaches half a step past its radii and has no single hex at each tip.
    const std::int64_t a = 2 * radii.x + 1;
    const std::int64_t b = 2 * radii.y + 1;
    forEachIn({centre.x - radii.x, centre.x + radii.x}, {centre.y - radii.y, centre.y + radii.y}, [&](ScreenSpot spot) {
        const std::int64_t across = 2 * b * (spot.x - centre.x);
        const std::int64_t down = 2 * a * (spot.y - centre.y);
        if (across * across + down * down <= a * a * b * b)
            cut(spot);
    });
}

void LandMask::makeSymmetric(const SeatSymmetry& fold)
{
    forEach([&](ScreenSpot spot) {
        const ScreenSpot twin = fold.twinOf(spot);
        if (!isInside(twin))
            m_tiles[slotOf(spot)] = HexState::Gone;
        else if (std::pair(twin.y, twin.x) < std::pair(spot.y, spot.x))
            m_tiles[slotOf(spot)] = m_tiles[slotOf(twin)];
    });
}

void LandMask::tidy()
{
    cutSpurs();
    cutSpurs();
    cutIslands();
}

void LandMask::cutSpurs()
{
    std::vector<ScreenSpot> spurs;
    forEach([&](ScreenSpot spot) {
        if (std::ranges::count_if(hexDirections, [&](Cell step) { return has(spot.neighbour(step)); }) < 3)
            spurs.push_back(spot);
    });
    for (const ScreenSpot spot : spurs)
        cut(spot);
}

void LandMask::cutIslands()
{
    std::vector<ScreenSpot> reached;
    forEach([&](ScreenSpot spot) {
        if (m_tiles[slotOf(spot)] == HexState::Kept)
            reached.push_back(spot);
    });
    while (!reached.empty()) {
        const ScreenSpot spot = reached.back();
        reached.pop_back();
        for (const Cell step : hexDirections) {
            if (const ScreenSpot next = spot.neighbour(step);
                isInside(next) && m_tiles[slotOf(next)] == HexState::There) {
                keep(next);
                reached.push_back(next);
            }
        }
    }
    std::ranges::replace(m_tiles, HexState::There, HexState::Gone);
}

} // namespace hexwright::generate
