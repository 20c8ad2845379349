#include "render/ground_painter.h"

#include "qtbase/text.h"
#include "render/colors.h"
#include "render/labels.h"
#include "render/regions.h"
#include "render/shapes.h"
#include "render/tile_painter.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace hexwright {
namespace {

/// Below this many pixels to a unit copying a picture of each kind of tile is quicker than painting every cell.
constexpr double largestStampScale = 110;

quint64 tileKey(Tile tile)
{
    return quint64{tile.type} << 16U | quint64{tile.level} << 8U | tile.owner;
}

void addChangedTiles(Tiling tiling, const TileMap& tiles, const TileMap& others, std::vector<QRectF>& changed)
{
    for (const auto& [key, chunk] : tiles.chunks()) {
        const auto other = others.chunks().find(key);
        const bool paired = other != others.chunks().end();
        if (paired && chunk.sharesWith(other->second))
            continue;
        CellBox box;
        forEachTileOf(key, *chunk, [&](Cell cell, Tile tile) {
            if (!paired || other->second->tiles[TileMap::slotOf(cell)] != tile)
                box.include(cell);
        });
        if (!box.empty())
            changed.push_back(paintBoundsOf(tiling, box));
    }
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

} // namespace

std::vector<QRectF> GroundPainter::show(const BoardView& board)
{
    std::vector<QRectF> changed;
    if (board.tiling() == m_board.tiling() && board.tileTypes == m_board.tileTypes) {
        addChangedTiles(board.tiling(), board.tiles, m_board.tiles, changed);
        addChangedTiles(board.tiling(), m_board.tiles, board.tiles, changed);
    } else {
        changed = {everywhere};
        m_board.grid = board.grid;
        m_board.pointy = board.pointy;
        m_board.tileTypes = board.tileTypes;
        m_stamps.clear();
    }
    m_board.tiles = board.tiles;
    showRegions(board.tiling(), board.lanes, m_board.lanes, m_lanes, changed);
    showRegions(board.tiling(), board.areas, m_board.areas, m_areas, changed);
    return changed;
}

void GroundPainter::setStyle(const GroundStyle& style)
{
    m_style = style;
    m_stamps.clear();
}

void GroundPainter::paint(QPainter& painter, const QRectF& region, Detail detail)
{
    if (detail == Detail::Far)
        paintFromAfar(painter, region);
    else
        paintCells(painter, region, detail);
    paintRegions(painter, region, detail);
    if (detail == Detail::Full)
        paintNames(painter, grown(region, paintReach));
}

/// Scales a picture with a pixel to each half of a cell, since every other column of hexes sits half a cell lower.
void GroundPainter::paintFromAfar(QPainter& painter, const QRectF& region) const
{
    const bool hex = m_board.grid == GridKind::Hex;
    const QSizeF pixel(hex ? 1.5 : cellPitch, cellPitch / 2);
    const QRect frame(QPoint(qFloor(region.left() / pixel.width()) - 1, qFloor(region.top() / pixel.height()) - 1),
                      QPoint(qCeil(region.right() / pixel.width()) + 1, qCeil(region.bottom() / pixel.height()) + 1));
    QImage picture(frame.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    auto* const pixels = reinterpret_cast<QRgb*>(picture.bits());

    const CellBox cells = cellBoxOver(m_board.tiling(), grown(region, 2));
    const CellBox chunks{TileMap::chunkOf(cells.min), TileMap::chunkOf(cells.max)};
    QHash<int, QRgb> colors;
    int lastLook = 0;
    QRgb color = 0;
    for (const auto& [key, chunk] : m_board.tiles.chunks()) {
        if (!chunks.contains(key))
            continue;
        forEachTileOf(key, *chunk, [&](Cell cell, Tile tile) {
            const QPoint lower = QPoint(cell.q, 2 * cell.r + (hex ? cell.q : 0)) - frame.topLeft();
            if (lower.x() < 0 || lower.x() >= frame.width() || lower.y() < 0 || lower.y() > frame.height())
                return;
            if (const int look = tile.type * 256 + tile.owner; std::exchange(lastLook, look) != look) {
                QRgb& known = colors[look];
                color = known = known != 0 ? known : blend(tileFill(m_board.tileTypes, tile), boardInk, 0.08F).rgb();
            }
            for (int y = std::max(lower.y() - 1, 0); y <= std::min(lower.y(), frame.height() - 1); ++y)
                pixels[y * frame.width() + lower.x()] = color;
        });
    }
    painter.drawImage(QRectF((frame.left() - 0.5) * pixel.width(), frame.top() * pixel.height(),
                             frame.width() * pixel.width(), frame.height() * pixel.height()),
                      picture);
}

void GroundPainter::paintCells(QPainter& painter, const QRectF& region, Detail detail)
{
    const QTransform toDevice = painter.transform();
    const bool stamping = painter.paintEngine()->type() == QPaintEngine::Raster && toDevice.m11() < largestStampScale;
    if (const std::pair wanted(toDevice.m11(), detail); std::exchange(m_stampsMadeFor, wanted) != wanted)
        m_stamps.clear();

    painter.resetTransform();
    forEachCellIn(m_board.tiling(), grown(region, 1.1), [&](Cell cell, QPointF centre) {
        const Tile tile = m_board.tiles.at(cell);
        if (!tile.exists() && !m_style.emptyGrid)
            return;
        if (stamping) {
            stampCell(painter, toDevice.map(centre), tile, detail);
        } else {
            painter.setTransform(QTransform(toDevice).translate(centre.x(), centre.y()));
            m_reuse(tileKey(tile), [&] { paintCell(painter, tile, detail); });
        }
    });
    painter.setTransform(toDevice);
}

void GroundPainter::paintCell(QPainter& painter, Tile tile, Detail detail) const
{
    if (tile.exists()) {
        paintTile(painter, m_board.tiling(), m_board.tileTypes, tile, detail);
        return;
    }
    painter.setPen(QPen(m_style.dark ? withAlpha(Qt::white, 14) : withAlpha(boardInk, 20), 0.03));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(cellShape(m_board.tiling(), 0.965));
}

void GroundPainter::stampCell(QPainter& painter, QPointF centre, Tile tile, Detail detail)
{
    const double scale = m_stampsMadeFor.first;
    const int radius = qCeil(scale) + 2;
    const QPoint whole(qFloor(centre.x()), qFloor(centre.y()));
    // A stamp is made for each fraction of a pixel, or the gaps between tiles would look uneven.
    const int stampPhases = scale < 32 ? 4 : 2;
    const QPoint phase = ((centre - whole) * stampPhases).toPoint();
    const quint64 key = tileKey(tile) << 16U | static_cast<quint64>(phase.x() * 256 + phase.y());

    if (!m_stamps.contains(key)) {
        auto stamp = std::make_unique<QImage>(2 * radius, 2 * radius, QImage::Format_ARGB32_Premultiplied);
        stamp->fill(Qt::transparent);
        QPainter stampPainter(stamp.get());
        stampPainter.setRenderHint(QPainter::Antialiasing);
        stampPainter.translate(QPointF(radius, radius) + QPointF(phase) / stampPhases);
        stampPainter.scale(scale, scale);
        paintCell(stampPainter, tile, detail);
        stampPainter.end();
        const qsizetype bytes = stamp->sizeInBytes();
        m_stamps.insert(key, stamp.release(), bytes);
    }
    painter.drawImage(whole - QPoint(radius, radius), *m_stamps[key]);
}

void GroundPainter::paintRegions(QPainter& painter, const QRectF& region, Detail detail) const
{
    // A lane that is cut off here gets a false end, which the margin keeps out of sight.
    const CellBox box = cellBoxOver(m_board.tiling(), grown(region, 3 * cellPitch));
    std::vector<Cell> paved;
    for (const CellSet& lane : m_lanes) {
        const CellSet part = lane.within(box);
        if (part.cells().empty())
            continue;
        paintLane(painter, m_board.tiling(), part);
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
            paintArea(painter, m_board.tiling(), part);
    }
}

void GroundPainter::paintNames(QPainter& painter, const QRectF& region) const
{
    if (m_style.coordinates) {
        forEachCellIn(m_board.tiling(), region, [&](Cell cell, QPointF centre) {
            if (const Tile tile = m_board.tiles.at(cell); tile.exists()) {
                const QColor fill = tileFill(m_board.tileTypes, tile);
                const QString text = qstring(cellText(cell));
                const QPointF place = centre - QPointF(0, 0.64);
                if (tile.type != plainType) // or its icon would run through the figures
                    paintPlate(painter, text, place, 0.25, fill);
                paintText(painter, text, place, 0.25, withAlpha(inkOn(fill), 190));
            }
        });
    }

    // Names sit on a cell's edge, where no token covers them.
    const auto paintName = [&](const auto& named, const CellSet& set, double down, const QColor& color) {
        if (named.name.empty() || set.cells().empty())
            return;
        if (const QPointF centre = pointOf(m_board.tiling(), set.cells().front()); region.contains(centre))
            paintBadge(painter, qstring(named.name), centre + QPointF(0, down), 0.36, color);
    };
    for (std::size_t i = 0; i < m_lanes.size(); ++i)
        paintName(m_board.lanes[i], m_lanes[i], cellPitch / 2 + 0.1, laneColor);
    for (std::size_t i = 0; i < m_areas.size(); ++i)
        paintName(m_board.areas[i], m_areas[i], -cellPitch / 2, areaColor);
}

} // namespace hexwright
