#pragma once

#include "render/colors.h"
#include "render/ground_painter.h"
#include "render/sign_painter.h"
#include "render/token_painter.h"
#include "view/map_reading.h"

namespace hexwright {

/// All the layers of a board that does not change.
class BoardPainter {
public:
    BoardPainter(const BoardView& board, const GroundStyle& style, std::optional<MapReading> reading = {});

    void setPaintReuse(PaintReuse reuse) { m_ground.setPaintReuse(std::move(reuse)); }
    /// Fits `region` of the board into the middle of `target`. Without a `detail`, the scale decides.
    void paint(QPainter& painter, const QRectF& region, const QRectF& target, std::optional<Detail> detail = {});

private:
    Tiling m_tiling;
    GroundPainter m_ground;
    std::optional<MapReading> m_reading;
    SignPainter m_signs;
    TokenPainter m_tokens;
};

/// The region that shows all the tiles, and whatever is painted for them.
QRectF frameOf(const BoardView& board);

/// Paints a whole board to fill `target`, on any paint device. It has no background.
void paintBoard(QPainter& painter, const BoardView& board, const QRectF& target, const GroundStyle& style = {});

// Square pictures on a clear background, for palettes and legends.
QImage tokenImage(const Token& token, int pixels);
QImage tileImage(Tiling tiling, std::span<const TileType> custom, Tile tile, int pixels);
QImage laneImage(int pixels);

} // namespace hexwright
