#pragma once

#include "canvas/image_layer.h"
#include "canvas/motion_painter.h"
#include "canvas/overlay_painter.h"
#include "canvas/sketch_painter.h"
#include "render/ground_painter.h"
#include "render/sign_painter.h"
#include "render/token_painter.h"

class QQuickWindow;
class QSGNode;

namespace hexwright {

/// With fewer cells than this, every frame shows a change whole.
constexpr int cellsOfLargePicture = 10'000;

/// The picture on a canvas: ground, tokens and overlay, each in a layer of its own so that a change to one leaves the
/// images of the others alone.
class BoardScene {
public:
    BoardScene();
    Q_DISABLE_COPY_MOVE(BoardScene)

    void showBoard(const BoardView& board);
    /// Shows a beat's tokens in place of the board's, until the next showBoard().
    void showBeat(Tiling tiling, const Beat& beat);
    /// From 0 to 1.
    void setBeatProgress(double progress) { invalidateTokens(Moving, m_motion.setProgress(progress)); }
    void showOverlay(const BoardView& board, const BoardOverlay& overlay);
    void setStyle(const GroundStyle& style, const QColor& background);
    /// Drops every image, so that none stands in for a view that has nothing to do with it.
    void clear();

    /// Whether there is so much to paint that it is spread over frames.
    [[nodiscard]] bool isLarge() const { return m_largeBoard || m_largeMarks; }
    /// False if it needs another frame to finish.
    bool prepare(const Viewport& viewport);
    /// Brings the scene graph under `root`, which is null at first, in line with what was prepared.
    QSGNode* updateNode(QSGNode* root, QQuickWindow& window) const;

private:
    enum Layer { Ground, TracedSketch, Reading, Signs, UnderTokens, Tokens, Moving, OverTokens, Health };

    void invalidateTokens(Layer bodies, std::span<const QRectF> regions);
    bool paintTokens(Layer layer, QPainter& painter, const QRectF& region, Detail detail) const;

    GroundPainter m_ground;
    SketchPainter m_sketch;
    std::shared_ptr<const MapReading> m_reading;
    Tiling m_tiling;
    SignPainter m_signs;
    TokenPainter m_tokens;
    MotionPainter m_motion;
    OverlayPainter m_overlay;
    QColor m_background;
    Viewport m_viewport;
    bool m_largeBoard = false;
    bool m_largeMarks = false;
    std::array<ImageLayer, Health + 1> m_layers;
};

} // namespace hexwright
