#pragma once

#include "canvas/image_layer.h"
#include "canvas/overlay_painter.h"
#include "render/ground_painter.h"
#include "render/token_painter.h"

class QQuickWindow;
class QSGNode;

namespace hexwright {

/// The picture on a canvas: ground, tokens and overlay, each in a layer of its own so that a change to one leaves the
/// images of the others alone.
class BoardScene {
public:
    BoardScene();
    Q_DISABLE_COPY_MOVE(BoardScene)

    void showBoard(const BoardView& board);
    void showOverlay(const BoardView& board, const BoardOverlay& overlay);
    void setStyle(const GroundStyle& style, const QColor& background);
    /// Drops every image, so that none stands in for a view that has nothing to do with it.
    void clear();

    /// False if it needs another frame to finish.
    bool prepare(const Viewport& viewport);
    /// Brings the scene graph under `root`, which is null at first, in line with what was prepared.
    QSGNode* updateNode(QSGNode* root, QQuickWindow& window) const;

private:
    enum Layer { Ground, UnderTokens, Tokens, OverTokens };

    GroundPainter m_ground;
    TokenPainter m_tokens;
    OverlayPainter m_overlay;
    QColor m_background;
    Viewport m_viewport;
    std::array<ImageLayer, 4> m_layers;
};

} // namespace hexwright
