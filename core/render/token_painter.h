#pragma once

#include "model/board_view.h"
#include "render/detail.h"

#include <QRectF>

class QPainter;

namespace hexwright {

/// Paints a token round the origin, in board units.
void paintToken(QPainter& painter, const Token& token, Detail detail);

/// Paints a board's tokens, making room where several share a cell.
class TokenPainter {
public:
    /// Returns the regions that now look different.
    std::vector<QRectF> show(GridKind grid, std::vector<Token> tokens);
    /// False if there was nothing in the region.
    bool paint(QPainter& painter, const QRectF& region, Detail detail) const;

private:
    GridKind m_grid = GridKind::Hex;
    std::vector<Token> m_tokens; ///< by cell, then in drawing order
};

} // namespace hexwright
