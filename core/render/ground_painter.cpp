#include "render/ground_painter.h"

#include "qtbase/text.h"
#include "render/art_extent.h"
#include "render/art_painter.h"
#include "render/colors.h"
#include "render/far_view.h"
#include "render/height_painter.h"
#include "render/labels.h"
#include "render/regions.h"
#include "render/shapes.h"
#include "render/tile_painter.h"

#include <QPainter>

namespace hexwright {
namespace {

/// Adds where the stratum has a tile that `others` has not.
void addChangedTiles(Tiling tiling, const ArtSet& art, const Stratum& stratum, const TileMap& others,
                     std::vector<QRectF>& changed)
{
    constexpr std::size_t mostChunksCompared = 64;
    // A tile decides whether its neighbours have borders.
    const double borders = art.hasBorders() ? cellPitch + art.borderReach() : 0;
    for (const auto& [key, chunk] : stratum.tiles->chunks()) {
        const auto other = others.chunks().find(key);
        const bool paired = other != others.chunks().end();
        if (paired && chunk.sharesWith(other->second))
            continue;
        // Where much has changed, finding out exactly what takes longer than it saves.
        if (changed.size() >= mostChunksCompared) {
            const CellBox cells{key * TileMap::chunkSide, (key + Cell{1, 1}) * TileMap::chunkSide};
            changed.push_back(
                grown(paintBoundsOf(tiling, cells), std::max(art.reach(), borders)).translated(stratum.shift));
            continue;
        }
        CellBox box;
        double reach = std::max(1.0, borders);
        forEachTileOf(key, *chunk, [&](Cell cell, Tile tile) {
            if (!paired || other->second->tiles[TileMap::slotOf(cell)] != tile) {
                box.include(cell);
                reach = std::max(reach, art.reachOf(tile.type));
            }
        });
        if (!box.empty())
            changed.push_back(grown(paintBoundsOf(tiling, box), reach - 1).translated(stratum.shift));
    }
}

/// False if the two differ in more than their tiles.
bool addChangedStrata(const BoardView& before, const BoardView& after, const ArtSet& art, std::vector<QRectF>& changed)
{
    const std::vector<Stratum> old = strataOf(before);
    const std::vector<Stratum> now = strataOf(after);
    const auto lie = [](const Stratum& stratum) {
        return std::tuple(stratum.shift, stratum.opacity, stratum.isGround);
    };
    if (!std::ranges::equal(old, now, {}, lie, lie))
        return false;
    for (std::size_t i = 0; i < now.size(); ++i) {
        addChangedTiles(after.tiling(), art, now[i], *old[i].tiles, changed);
        addChangedTiles(after.tiling(), art, old[i], *now[i].tiles, changed);
    }
    return true;
}

/// Brings `shown` and its `sets` in line with `wanted`: lanes, or areas.
template <typename Region>
void showRegions(Tiling tiling, const std::vector<Region>& wanted, std::vector<Region>& shown,
                 std::vector<CellSet>& sets, std::vector<QRectF>& changed)
{
    const auto addReach = [&](const Region& region) {
        CellBox box;
        for (const Cell cell : region.hexes)
            box.include(cell);
        changed.push_back(paintBoundsOf(tiling, box));
    };
    for (std::size_t i = wanted.size(); i < shown.size(); ++i)
        addReach(shown[i]);
    shown.resize(wanted.size());
    sets.resize(wanted.size(), CellSet({}));
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (shown[i] == wanted[i])
            continue;
        if (!shown[i].hexes.empty())
            addReach(shown[i]);
        addReach(wanted[i]);
        shown[i] = wanted[i];
        sets[i] = CellSet(wanted[i].hexes);
    }
}

void showLaneSigns(Tiling tiling, const std::vector<LaneSigns>& wanted, std::vector<LaneSigns>& shown,
                   std::vector<QRectF>& changed)
{
    shown.resize(wanted.size());
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (shown[i] == wanted[i])
            continue;
        CellBox box;
        for (const LaneSigns* signs : {&std::as_const(shown[i]), &wanted[i]}) {
            if (signs->nameAt)
                changed.push_back(paintBoundsOf(tiling, *signs->nameAt));
        }
        std::vector<LaneStep> turned;
        std::ranges::set_symmetric_difference(shown[i].steps, wanted[i].steps, std::back_inserter(turned));
        for (const LaneStep& step : turned)
            box.include(step.first);
        if (!box.empty())
            changed.push_back(paintBoundsOf(tiling, box));
        shown[i] = wanted[i];
    }
}

} // namespace

std::vector<QRectF> GroundPainter::show(const BoardView& board)
{
    std::vector<QRectF> changed;
    if (board.tiling() != m_board.tiling() || board.tileTypes != m_board.tileTypes ||
        board.topLevel != m_board.topLevel) {
        changed = {everywhere};
        m_board.grid = board.grid;
        m_board.pointy = board.pointy;
        m_board.tileTypes = board.tileTypes;
        m_board.topLevel = board.topLevel;
        m_art = ArtSet(m_board.tiling(), m_board.tileTypes);
        m_stamper.clear();
    } else if (!addChangedStrata(m_board, board, m_art, changed) || hasArt(board) != m_hasArt) {
        changed = {everywhere};
    }
    m_board.tiles = board.tiles;
    m_board.layers = board.layers;
    m_hasArt = hasArt(board);
    showRegions(board.tiling(), board.lanes, m_board.lanes, m_lanes, changed);
    showLaneSigns(board.tiling(), m_signer.signsOf(board), m_laneSigns, changed);
    showRegions(board.tiling(), board.areas, m_board.areas, m_areas, changed);
    return changed;
}

void GroundPainter::setStyle(const GroundStyle& style)
{
    m_style = style;
    m_stamper.clear();
}

bool GroundPainter::paint(QPainter& painter, const QRectF& region, Detail detail, QDeadlineTimer deadline)
{
    if (detail == Detail::Far)
        FarView(m_board, showsArt() ? &m_art : nullptr).paint(painter, region);
    else if (!paintCells(painter, region, detail, deadline))
        return false;
    paintRegions(painter, region, detail);
    if (detail == Detail::Full)
        paintNames(painter, grown(region, paintReach));
    return true;
}

bool GroundPainter::paintCells(QPainter& painter, const QRectF& region, Detail detail, QDeadlineTimer deadline)
{
    const Tiling tiling = m_board.tiling();
    const auto paintEmptyCell = [&](QPainter& on) {
        on.setPen(QPen(m_style.dark ? withAlpha(Qt::white, 14) : withAlpha(boardInk, 20), 0.03));
        on.setBrush(Qt::NoBrush);
        on.drawPolygon(cellShape(tiling, 0.965));
    };
    m_stamper.begin(painter, detail, deadline);
    forEachCellIn(tiling, grown(region, 1.1), [&](Cell cell, QPointF centre) {
        const Tile tile = m_board.tiles.at(cell);
        if (!tile.exists() && m_style.emptyGrid)
            m_stamper.stamp(m_stamper.cellMotif(plainTileKey(tile)), centre, paintEmptyCell);
        else if (tile.exists() && !showsArt())
            stampPlainTile(m_stamper, m_board, tile, centre);
    });
    if (showsArt())
        paintArt(painter, m_stamper, m_board, m_art, region, m_style.grid);
    if (m_board.topLevel > 0)
        stampHeights(m_stamper, m_board, region);
    return m_stamper.end();
}

void GroundPainter::paintRegions(QPainter& painter, const QRectF& region, Detail detail) const
{
    // A lane that is cut off here gets a false end, which the margin keeps out of sight.
    const CellBox box = cellBoxOver(m_board.tiling(), grown(region, 3 * cellPitch));
    std::vector<Cell> paved;
    for (std::size_t i = 0; i < m_lanes.size(); ++i) {
        const CellSet part = m_lanes[i].within(box);
        if (part.cells().empty())
            continue;
        paintLane(painter, m_board.tiling(), part,
                  detail == Detail::Far ? std::span<const LaneStep>() : m_laneSigns[i].steps, showsArt(), region);
        paved.insert(paved.end(), part.cells().begin(), part.cells().end());
    }
    if (detail != Detail::Far) {
        std::ranges::sort(paved);
        for (std::size_t i = 1; i < paved.size(); ++i) {
            if (paved[i] == paved[i - 1])
                paintCrossing(painter, m_board.tiling(), paved[i]);
        }
    }
    for (const CellSet& area : m_areas) {
        if (const CellSet part = area.within(box); !part.cells().empty())
            paintArea(painter, m_board.tiling(), part, showsArt());
    }
}

void GroundPainter::paintNames(QPainter& painter, const QRectF& region) const
{
    if (m_style.coordinates) {
        forEachCellIn(m_board.tiling(), region, [&](Cell cell, QPointF centre) {
            if (const Tile tile = m_board.tiles.at(cell); tile.exists()) {
                const bool overArt = showsArt() || m_board.topLevel > 0;
                const QColor fill = overArt ? QColor(0xf4, 0xf1, 0xe8, 170) : tileFill(m_board.tileTypes, tile);
                const QString text = qstring(cellText(cell));
                const QPointF place = centre - QPointF(0, 0.64);
                if (tile.type != plainType || overArt) // or its icon would run through the figures
                    paintPlate(painter, text, place, 0.25, fill);
                paintText(painter, text, place, 0.25, withAlpha(inkOn(fill), 190));
            }
        });
    }

    // Names sit on a cell's edge, where no token covers them.
    const auto paintName = [&](const std::string& name, Cell cell, double down, const QColor& color) {
        if (const QPointF centre = pointOf(m_board.tiling(), cell); !name.empty() && region.contains(centre))
            paintNameBadge(painter, qstring(name), centre + QPointF(0, down), 0.36, color);
    };
    for (std::size_t i = 0; i < m_lanes.size(); ++i) {
        if (const std::optional<Cell> cell = m_laneSigns[i].nameAt)
            paintName(m_board.lanes[i].name, *cell, cellPitch / 2 + 0.1, laneColor);
    }
    for (std::size_t i = 0; i < m_areas.size(); ++i) {
        if (!m_areas[i].cells().empty())
            paintName(m_board.areas[i].name, m_areas[i].cells().front(), -cellPitch / 2, areaColor);
    }
}

} // namespace hexwright
