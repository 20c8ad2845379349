#include "canvas/board_scene.h"

#include "render/reading_painter.h"
#include "render/shapes.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>
#include <QSGRectangleNode>

namespace hexwright {
namespace {

/// The part of a frame that goes to sharpening the picture after a zoom.
constexpr std::chrono::milliseconds sharpeningTime{5};
/// The part that goes to any other change of a large picture.
constexpr std::chrono::milliseconds paintingTime{6};
/// No image is painted ahead of a pan once a frame has taken this long.
constexpr std::chrono::milliseconds paintingAheadTime{3};

/// Image nodes, because custom geometry draws nothing offscreen or on the software backend.
/// A transform node, because that backend forgets the item's place for children that are added to a plain one.
class LayerNode : public QSGTransformNode {
public:
    void show(const std::vector<PlacedImage>& images, QQuickWindow& window)
    {
        // Smoothing a stretched picture would take the software backend half of a frame.
        const bool smooth = window.rendererInterface()->graphicsApi() != QSGRendererInterface::Software;
        auto unused = std::exchange(m_nodes, {});
        for (const auto& [image, rect, stretched] : images) {
            QSGImageNode* node = unused.take(image.cacheKey());
            if (node == nullptr) {
                node = window.createImageNode();
                node->setTexture(window.createTextureFromImage(image));
                node->setOwnsTexture(true);
                node->setSourceRect(image.rect());
                appendChildNode(node);
            }
            if (node->rect() != rect) {
                node->setRect(rect);
                node->setFiltering(stretched && smooth ? QSGTexture::Linear : QSGTexture::Nearest);
            }
            m_nodes.insert(image.cacheKey(), node);
        }
        qDeleteAll(unused);
    }

private:
    QHash<qint64, QSGImageNode*> m_nodes;
};

} // namespace

BoardScene::BoardScene()
    : m_layers{ImageLayer(QImage::Format_RGB32,
                          [this](QPainter& painter, const QRectF& region, Detail detail) {
                              painter.fillRect(region.adjusted(-1, -1, 1, 1), m_background);
                              return m_ground.paint(painter, region, detail, m_layers[Ground].deadline());
                          }),
               ImageLayer(QImage::Format_ARGB32_Premultiplied, std::bind_front(&SketchPainter::paint, &m_sketch)),
               ImageLayer(QImage::Format_ARGB32_Premultiplied,
                          [this](QPainter& painter, const QRectF& region, Detail detail) {
                              return m_reading && paintReading(painter, m_tiling, *m_reading, region, detail);
                          }),
               ImageLayer(QImage::Format_ARGB32_Premultiplied, std::bind_front(&SignPainter::paint, &m_signs)),
               ImageLayer(QImage::Format_ARGB32_Premultiplied,
                          std::bind_front(&OverlayPainter::paintUnderTokens, &m_overlay)),
               ImageLayer(QImage::Format_ARGB32_Premultiplied, std::bind_front(&BoardScene::paintTokens, this, Tokens)),
               ImageLayer(QImage::Format_ARGB32_Premultiplied, std::bind_front(&BoardScene::paintTokens, this, Moving)),
               ImageLayer(QImage::Format_ARGB32_Premultiplied,
                          std::bind_front(&OverlayPainter::paintOverTokens, &m_overlay)),
               ImageLayer(QImage::Format_ARGB32_Premultiplied, std::bind_front(&BoardScene::paintTokens, this, Health))}
{
}

bool BoardScene::paintTokens(Layer layer, QPainter& painter, const QRectF& region, Detail detail) const
{
    const TokenPart part = layer == Health ? TokenPart::Health : TokenPart::Body;
    const bool still = layer != Moving && m_tokens.paint(painter, region, detail, part);
    const bool moving = layer != Tokens && m_motion.paint(painter, region, detail, part);
    return still || moving;
}

void BoardScene::invalidateTokens(Layer bodies, std::span<const QRectF> regions)
{
    m_layers[bodies].invalidate(regions);
    m_layers[Health].invalidate(regions);
}

void BoardScene::showBoard(const BoardView& board)
{
    m_largeBoard = board.tiles.size() >= cellsOfLargePicture;
    m_layers[Ground].invalidate(m_ground.show(board));
    m_layers[TracedSketch].invalidate(m_sketch.show(board.sketch));
    m_layers[Signs].invalidate(m_signs.show(board));
    invalidateTokens(Tokens, m_tokens.show(board.tiling(), board.tokens));
    invalidateTokens(Moving, m_motion.show(board.tiling(), {}));
}

void BoardScene::showBeat(Tiling tiling, const Beat& beat)
{
    invalidateTokens(Tokens, m_tokens.show(tiling, beat.still));
    invalidateTokens(Moving, m_motion.show(tiling, beat.motions));
}

void BoardScene::showOverlay(const BoardView& board, const BoardOverlay& overlay)
{
    m_tiling = board.tiling();
    m_largeMarks = std::ranges::any_of(overlay.editMarks.sheets, [](const PlacedSheet& placed) {
        return placed.sheet->size() >= cellsOfLargePicture;
    });
    if (std::exchange(m_reading, overlay.reading) != overlay.reading)
        m_layers[Reading].invalidate(std::array{everywhere});
    const auto changed = m_overlay.show(board, overlay);
    m_layers[UnderTokens].invalidate(changed);
    m_layers[OverTokens].invalidate(changed);
}

void BoardScene::setStyle(const GroundStyle& style, const QColor& background)
{
    if (style == m_ground.style() && background == m_background)
        return;
    m_ground.setStyle(style);
    m_background = background;
    m_layers[Ground].invalidate(std::array{everywhere});
    m_overlay.setShowsArt(style.art);
    m_layers[UnderTokens].invalidate(std::array{everywhere});
}

void BoardScene::clear()
{
    for (ImageLayer& layer : m_layers)
        layer.clear();
}

bool BoardScene::prepare(const Viewport& viewport)
{
    // While the wheel turns, the next frame would throw away whatever this one sharpened.
    const bool zooming = std::exchange(m_viewport, viewport).camera.scale() != viewport.camera.scale();
    const QDeadlineTimer sharpenBy(zooming ? std::chrono::milliseconds(0) : sharpeningTime, Qt::PreciseTimer);
    const auto paintBy =
        isLarge() ? QDeadlineTimer(paintingTime, Qt::PreciseTimer) : QDeadlineTimer(QDeadlineTimer::Forever);
    const QDeadlineTimer aheadDeadline(paintingAheadTime, Qt::PreciseTimer);
    bool finished = true;
    for (ImageLayer& layer : m_layers)
        finished = layer.prepare(viewport, sharpenBy, paintBy) && finished;
    if (finished) {
        for (ImageLayer& layer : m_layers)
            layer.paintAhead(viewport, aheadDeadline);
    }
    return finished;
}

QSGNode* BoardScene::updateNode(QSGNode* root, QQuickWindow& window) const
{
    auto* backdrop = static_cast<QSGRectangleNode*>(root);
    if (backdrop == nullptr) {
        backdrop = window.createRectangleNode();
        for (std::size_t i = 0; i < m_layers.size(); ++i)
            backdrop->appendChildNode(new LayerNode);
    }
    // Setting either, even to what it was, makes the software backend repaint the whole canvas.
    if (const QRectF view({}, m_viewport.size); backdrop->rect() != view)
        backdrop->setRect(view);
    if (backdrop->color() != m_background)
        backdrop->setColor(m_background);

    QSGNode* node = backdrop->firstChild();
    for (const ImageLayer& layer : m_layers) {
        static_cast<LayerNode*>(node)->show(layer.images(m_viewport), window);
        node = node->nextSibling();
    }
    return backdrop;
}

} // namespace hexwright
