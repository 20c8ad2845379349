#include "render/art_painter.h"

#include "base/hash.h"
#include "render/art_extent.h"
#include "render/border_cutouts.h"
#include "render/colors.h"
#include "render/premultiplied.h"
#include "render/shapes.h"
#include "render/sprite_painter.h"
#include "render/tile_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

enum class ArtPart : std::uint8_t { Plain, Fringe, Color, Picture, Edge, Corner, Marks };

/// No two parts have a key in common, and those of plain tiles are as in the rules view.
quint64 artKey(ArtPart part, quint64 rest)
{
    return static_cast<quint64>(part) << 52U | rest;
}

/// One stamp that is to be made.
struct ArtStroke {
    std::int64_t pass;
    int row; ///< on screen
    Cell cell;
    ArtPart part;
    std::uint8_t side; ///< of an edge; the first of a corner's two
    Tile tile;         ///< whose art it is, with the look that it has

    [[nodiscard]] auto order() const { return std::tuple(pass, row, cell.q, part, side); }
};

/// Paints one stratum. Without borders its tiles go from back to front. With them, the ground is laid rank by rank,
/// each over its own fringe and under its own edges, and then whatever stands on it goes from back to front.
class StratumPainter {
public:
    StratumPainter(Stamper& stamper, const BoardView& board, ArtSet& art, const Stratum& stratum)
        : m_stamper(stamper), m_board(board), m_tiling(board.tiling()), m_art(art), m_stratum(stratum)
    {
    }

    void paint(const QRectF& region)
    {
        m_region = grown(region.translated(-m_stratum.shift), std::max(0.1, 3 / m_stamper.scale()));
        forEachCellIn(m_tiling, grown(m_region, m_art.reach()), [&](Cell cell, QPointF centre) {
            if (const Tile tile = shownAt(cell); tile.exists() && touches(centre, grown({}, m_art.reachOf(tile.type))))
                planTile(cell, centre, tile);
        });
        std::ranges::sort(m_strokes, {}, &ArtStroke::order);
        for (const ArtStroke& stroke : m_strokes)
            paintStroke(stroke);
    }

private:
    using Dress = ArtSet::Dress;

    [[nodiscard]] Tile shownAt(Cell cell) const
    {
        const Tile tile = m_stratum.tiles->at(cell);
        return tile.look.bare != 0 ? Tile() : tile;
    }

    [[nodiscard]] bool touches(QPointF centre, const QRectF& bounds) const
    {
        return m_region.intersects(bounds.translated(centre));
    }

    [[nodiscard]] bool liesLower(Cell cell, int rank) const
    {
        const Dress* dress = m_art.dressOf(shownAt(cell).type);
        return dress != nullptr && dress->art->rank < rank;
    }

    [[nodiscard]] QTransform transformOf(const Cutout& cutout, Look look) const
    {
        return lookTransform(m_tiling, cutout.cut ? QRectF() : cutout.place, look);
    }

    [[nodiscard]] QRectF boundsOfCutout(const Cutout& cutout, Look look) const
    {
        if (cutout.cut)
            return m_cellBox;
        const bool upright = look.turn == 0;
        return upright ? cutout.place : transformOf(cutout, look).mapRect(cutout.place);
    }

    void plan(ArtPart part, Cell cell, Tile tile, std::size_t side = 0, bool stands = false)
    {
        constexpr auto last = std::numeric_limits<std::int64_t>::max();
        const Dress* dress = m_art.dressOf(tile.type);
        std::int64_t pass = last;
        if (m_art.hasBorders() && dress == nullptr) {
            pass = last - 1; // no border hides what a plain tile says
        } else if (m_art.hasBorders() && !stands) {
            const int step = part == ArtPart::Fringe ? 0 : 1 + static_cast<int>(part >= ArtPart::Edge);
            pass = std::int64_t{3} * dress->art->rank + step;
        }
        const bool staggered = m_tiling == Tiling(GridKind::Hex);
        m_strokes.push_back(
            {pass, staggered ? 2 * cell.r + cell.q : cell.r, cell, part, static_cast<std::uint8_t>(side), tile});
    }

    void planTile(Cell cell, QPointF centre, Tile tile)
    {
        const Dress* dress = m_art.dressOf(tile.type);
        if (dress == nullptr) {
            plan(ArtPart::Plain, cell, m_stratum.isGround ? tile : Tile{tile.type});
            return;
        }
        tile.look = dress->dice.lookOn(cell, tile.look);
        const Cutout& cutout = m_art.cutout(dress->variantSlot(tile.look));
        if (touches(centre, boundsOfCutout(cutout, tile.look)))
            plan(ArtPart::Picture, cell, tile, 0, cutout.stands);
        const bool colored = m_stratum.isBottom && m_art.needsColor(dress->variantSlot(tile.look));
        if (colored && touches(centre, m_cellBox))
            plan(ArtPart::Color, cell, tile);

        const auto isLower = [&](Cell step) { return liesLower(cell + step, dress->art->rank); };
        if (dress->art->blend > 0 && (cutout.solid || colored) &&
            touches(centre, grown({}, 1 + blendWidthOf(*dress->art))) &&
            std::ranges::any_of(stepsWithin(m_tiling.grid, 0), isLower))
            plan(ArtPart::Fringe, cell, tile);
        if (!dress->art->edges.empty())
            planEdges(cell, tile, *dress);
    }

    void planEdges(Cell cell, Tile tile, const Dress& dress)
    {
        const auto steps = directions(m_tiling.grid);
        const auto isAlike = [&](Cell other) { return m_art.dressOf(shownAt(other).type) == &dress; };
        for (std::size_t side = 0; side < steps.size(); ++side) {
            const Cell step = steps[side];
            if (liesLower(cell - step, dress.art->rank))
                plan(ArtPart::Edge, cell - step, tile, side);
            const Cell next = steps[(side + 1) % steps.size()];
            if (m_tiling.grid == GridKind::Square && liesLower(cell - step - next, dress.art->rank) &&
                !isAlike(cell - step) && !isAlike(cell - next))
                plan(ArtPart::Corner, cell - step - next, tile, side);
        }
    }

    void paintStroke(const ArtStroke& stroke)
    {
        const QPointF centre = pointOf(m_tiling, stroke.cell) + m_stratum.shift;
        const Dress* dress = m_art.dressOf(stroke.tile.type);
        if (dress == nullptr)
            stampPlainTile(m_stamper, m_board, stroke.tile, centre);
        else if (stroke.part == ArtPart::Color)
            stampPicture(dress->colorSlot, {}, false, centre);
        else if (stroke.part == ArtPart::Picture)
            stampPicture(dress->variantSlot(stroke.tile.look), stroke.tile.look, dress->art->turns, centre);
        else if (stroke.part == ArtPart::Fringe)
            stampFringe(stroke, *dress, centre);
        else
            stampEdge(stroke, *dress, centre);
    }

    static quint64 slotKey(ArtSet::Slot slot, Look look, quint64 nibble)
    {
        return quint64{slot} << 9U | quint64{look.turn} << 6U | quint64{look.flippedAcross} << 5U |
               quint64{look.flippedDown} << 4U | nibble;
    }

    void stampPicture(ArtSet::Slot slot, Look look, bool turnedByChance, QPointF centre)
    {
        const Cutout& cutout = m_art.cutout(slot);
        // Where a sealed picture is translucent, its overlaps show. Art that is turned by chance has many stamps, and
        // no line that runs on from cell to cell.
        const bool sealed = cutout.solid && m_stratum.opacity == 100;
        const bool rough = turnedByChance && (sealed || !cutout.fills);
        int phases = rough ? 1 : 2;
        if (cutout.fills && !sealed)
            phases = 4;
        const quint64 key = artKey(ArtPart::Picture, slotKey(slot, look, sealed ? 1 : 0));
        m_stamper.stamp({key, boundsOfCutout(cutout, look), phases}, centre, [&](QPainter& painter) {
            const double seal = rough ? 1.5 : 1;
            painter.setTransform(transformOf(cutout, look), true);
            paintCutout(painter, cutout, sealed ? seal : 0);
        });
    }

    void stampFringe(const ArtStroke& stroke, const Dress& dress, QPointF centre)
    {
        // Without other variety, a straight coast would repeat itself on every cell.
        const bool varied = dress.art->turns || dress.art->variants.size() >= 3;
        const quint64 shape = varied ? 0 : (chanceOn(stroke.cell) >> 8U) % 3;
        const Look look = stroke.tile.look;
        const ArtSet::Slot slot = dress.variantSlot(look);
        const double width = blendWidthOf(*dress.art);
        const auto stamp = [&] {
            const Motif motif{artKey(ArtPart::Fringe, slotKey(slot, look, shape)), grown({}, 1 + width)};
            m_stamper.stamp(motif, centre, [&](QPainter& painter) {
                const Cutout& cutout = m_art.cutout(slot);
                const QRgb under = colorOver(cutout.solid ? cutout.mean : 0, m_art.cutout(dress.colorSlot).mean);
                painter.setTransform(lookTransform(m_tiling, {}, look), true);
                paintCutout(painter, *fringeOf(cutout, under, width, shape + quint64{3} * look.variant));
            });
        };

        const auto steps = stepsWithin(m_tiling.grid, width);
        const auto isShown = [&](Cell step) { return shownAt(stroke.cell + step).exists(); };
        if (std::ranges::all_of(steps, isShown)) {
            stamp();
            return;
        }
        // It ends where the map does, whose last tiles are a little enlarged by their seal.
        const QPolygonF cell = cellShape(m_tiling, 1 + std::max(0.03, 1.5 / m_stamper.scale())).translated(centre);
        QPainterPath shown;
        shown.setFillRule(Qt::WindingFill);
        shown.addPolygon(cell);
        for (const Cell step : steps) {
            if (isShown(step))
                shown.addPolygon(cell.translated(pointOf(m_tiling, step)));
        }
        m_stamper.within(shown, stamp);
    }

    void stampEdge(const ArtStroke& stroke, const Dress& dress, QPointF centre)
    {
        const std::size_t sides = directions(m_tiling.grid).size();
        const std::size_t count = dress.art->edges.size();
        const bool turned = count < sides;
        const auto slotOf = [&](std::size_t side) {
            return dress.edgeSlot(turned ? scramble(chanceOn(stroke.cell) + stroke.side) % count : side);
        };
        const auto edgeOf = [&](std::size_t side) {
            return LaidEdge{&m_art.cutout(slotOf(side)), turned ? static_cast<int>(side) : 0};
        };
        const LaidEdge edge = edgeOf(stroke.side);
        const bool corner = stroke.part == ArtPart::Corner;
        const QRectF bounds = corner || edge.cutout->cut ? grown({}, 1) : turnOf(edge).mapRect(edge.cutout->place);
        const Motif motif{artKey(stroke.part, slotKey(slotOf(stroke.side), {}, stroke.side)), bounds, 2};
        m_stamper.stamp(motif, centre, [&](QPainter& painter) {
            // Edges of neighbours overlap a little, or the ground would show between them.
            const double size = 1 + std::max(0.012, 0.8 / m_stamper.scale());
            painter.scale(size, size);
            if (corner) {
                paintCutout(painter, *cornerOf(edge, edgeOf((stroke.side + 1) % sides)));
            } else {
                painter.setTransform(turnOf(edge), true);
                paintCutout(painter, *edge.cutout);
            }
        });
    }

    Stamper& m_stamper;
    const BoardView& m_board;
    Tiling m_tiling;
    ArtSet& m_art;
    Stratum m_stratum;
    QRectF m_cellBox = placeOf(m_tiling, {});
    QRectF m_region;
    std::vector<ArtStroke> m_strokes;
};

/// A dark line beside a light one, so that it shows on any art.
void paintGridCell(QPainter& painter, Tiling tiling)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(Qt::white, 32), 0.024));
    painter.drawPolygon(cellShape(tiling, 0.972));
    painter.setPen(QPen(withAlpha(boardInk, 44), 0.024));
    painter.drawPolygon(cellShape(tiling, 1));
}

/// Whether art may hide what the rules view shows of a tile.
bool isUnderArt(const BoardView& board, const ArtSet& art, std::span<const Stratum> strata, Cell cell, Tile tile)
{
    const auto isDressed = [&](Cell step) { return art.dressOf(board.tiles.at(cell + step).type) != nullptr; };
    const auto covers = [&](const Stratum& stratum) { return !stratum.isGround && stratum.tiles->contains(cell); };
    const bool marked = tile.owner != 0 || tile.level > 1;
    return tile.look.bare != 0 || art.dressOf(tile.type) != nullptr || std::ranges::any_of(strata, covers) ||
           (marked && std::ranges::any_of(directions(board.grid), isDressed));
}

} // namespace

void stampPlainTile(Stamper& stamper, const BoardView& board, Tile tile, QPointF centre)
{
    if (board.topLevel > 0) // a height needs no badge
        tile.level = 1;
    stamper.stamp(stamper.cellMotif(plainTileKey(tile)), centre, [&](QPainter& painter) {
        paintTile(painter, board.tiling(), board.tileTypes, tile, stamper.detail());
    });
}

void paintArt(QPainter& painter, Stamper& stamper, const BoardView& board, ArtSet& art, const QRectF& region, bool grid)
{
    const std::vector<Stratum> strata = strataOf(board);
    const double opacity = painter.opacity();
    for (const Stratum& stratum : strata) {
        painter.setOpacity(opacity * stratum.opacity / 100);
        StratumPainter(stamper, board, art, stratum).paint(region);
    }
    painter.setOpacity(opacity);

    const bool full = stamper.detail() == Detail::Full;
    const bool outlined = grid && full;
    forEachCellIn(board.tiling(), grown(region, 1.1), [&](Cell cell, QPointF centre) {
        const Tile tile = board.tiles.at(cell);
        const Tile marks{noTile, full && board.topLevel == 0 ? tile.level : Tile().level, tile.owner};
        if (!tile.exists() || (!outlined && marks == Tile()) || !isUnderArt(board, art, strata, cell, tile))
            return;
        stamper.stamp(stamper.cellMotif(artKey(ArtPart::Marks, plainTileKey(marks))), centre, [&](QPainter& on) {
            if (outlined)
                paintGridCell(on, board.tiling());
            paintTileMarks(on, board.tiling(), marks, stamper.detail());
        });
    });
}

} // namespace hexwright
