#include "render/art_extent.h"

#include "render/art_set.h"
#include "render/shapes.h"
#include "render/sprite_painter.h"

namespace hexwright {
namespace {

/// May leave out what lies within `known`, which `visit` may enlarge.
void visitPictureBoxes(const BoardView& board, const QRectF& known, const std::function<void(const QRectF&)>& visit)
{
    if (!hasArt(board))
        return;
    const Tiling tiling = board.tiling();
    const ArtSet set(tiling, board.tileTypes);
    const QRectF cellBox = placeOf(tiling, {});
    for (const Stratum& stratum : strataOf(board)) {
        const auto visitTile = [&](Cell cell, Tile tile) {
            const QPointF centre = pointOf(tiling, cell) + stratum.shift;
            if (tile.look.bare != 0 || known.contains(grown({centre, centre}, set.reachOf(tile.type))))
                return;
            QRectF box = cellBox;
            if (const ArtSet::Dress* dress = set.dressOf(tile.type)) {
                const Look look = dress->dice.lookOn(cell, tile.look);
                box = boundsOf(tiling, dress->art->variants[look.variant - 1], look);
            }
            if (!stratum.isGround || box != cellBox)
                visit(box.translated(centre));
        };
        for (const auto& [key, chunk] : stratum.tiles->chunks()) {
            const CellBox cells{key * TileMap::chunkSide, (key + Cell{1, 1}) * TileMap::chunkSide};
            if (!known.contains(grown(paintBoundsOf(tiling, cells), set.reach()).translated(stratum.shift)))
                forEachTileOf(key, *chunk, visitTile);
        }
    }
}

} // namespace

std::vector<Stratum> strataOf(const BoardView& board)
{
    std::vector<Stratum> strata;
    const auto addLayers = [&](bool below) {
        for (const DecorationLayer& layer : board.layers) {
            if (layer.below == below && layer.visible && layer.opacity > 0 && !layer.tiles.empty()) {
                strata.push_back(
                    {&layer.tiles, QPointF(layer.left, layer.top) / Sprite::fineness, std::min(layer.opacity, 100)});
            }
        }
    };
    addLayers(true);
    strata.push_back({.tiles = &board.tiles, .isGround = true, .isBottom = strata.empty()});
    addLayers(false);
    return strata;
}

void forEachPictureBox(const BoardView& board, const std::function<void(const QRectF&)>& visit)
{
    visitPictureBoxes(board, {}, visit);
}

QRectF drawnExtentOf(const BoardView& board)
{
    QRectF extent = extentOf(board.tiling(), board.tiles);
    visitPictureBoxes(board, extent, [&](const QRectF& box) { extent |= box; });
    return extent;
}

} // namespace hexwright
