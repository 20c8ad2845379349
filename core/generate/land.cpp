#include "generate/land.h"

namespace hexwright::generate {

Land::Land(int columns, int rows) : m_columns(columns), m_rows(rows), m_tiles(columns * rows, Patch::There) {}

TileMap Land::tiles() const
{
    TileMap tiles;
    forEach([&](Spot spot) {
        if (has(spot))
            tiles.set(spot.hex(), plainTile);
    });
    return tiles;
}

void Land::cut(Spot spot)
{
    if (isInside(spot) && m_tiles[slotOf(spot)] == Patch::There)
        m_tiles[slotOf(spot)] = Patch::Gone;
}

void Land::cutEllipse(Spot centre, Spot radii)
{
    // In halves, so that the ellipse reaches half a step past its radii and has no single hex at each tip.
    const std::int64_t a = 2 * radii.x + 1;
    const std::int64_t b = 2 * radii.y + 1;
    forEachIn({centre.x - radii.x, centre.x + radii.x}, {centre.y - radii.y, centre.y + radii.y}, [&](Spot spot) {
        const std::int64_t across = 2 * b * (spot.x - centre.x);
        const std::int64_t down = 2 * a * (spot.y - centre.y);
        if (across * across + down * down <= a * a * b * b)
            cut(spot);
    });
}

void Land::makeSymmetric(const Fold& fold)
{
    forEach([&](Spot spot) {
        const Spot twin = fold.twinOf(spot);
        if (!isInside(twin))
            m_tiles[slotOf(spot)] = Patch::Gone;
        else if (std::pair(twin.y, twin.x) < std::pair(spot.y, spot.x))
            m_tiles[slotOf(spot)] = m_tiles[slotOf(twin)];
    });
}

void Land::tidy()
{
    cutSpurs();
    cutSpurs();
    cutIslands();
}

void Land::cutSpurs()
{
    std::vector<Spot> spurs;
    forEach([&](Spot spot) {
        if (std::ranges::count_if(hexDirections, [&](Cell step) { return has(Spot::of(spot.hex() + step)); }) < 3)
            spurs.push_back(spot);
    });
    for (const Spot spot : spurs)
        cut(spot);
}

void Land::cutIslands()
{
    std::vector<Spot> reached;
    forEach([&](Spot spot) {
        if (m_tiles[slotOf(spot)] == Patch::Kept)
            reached.push_back(spot);
    });
    while (!reached.empty()) {
        const Cell hex = reached.back().hex();
        reached.pop_back();
        for (const Cell step : hexDirections) {
            if (const Spot next = Spot::of(hex + step); isInside(next) && m_tiles[slotOf(next)] == Patch::There) {
                keep(next);
                reached.push_back(next);
            }
        }
    }
    std::ranges::replace(m_tiles, Patch::There, Patch::Gone);
}

} // namespace hexwright::generate
