#pragma once

#include "canvas/camera.h"
#include "render/detail.h"

#include <QDeadlineTimer>
#include <QImage>

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <span>

class QPainter;

namespace hexwright {

struct Viewport {
    Camera camera;
    QSizeF size;
    double pixelRatio = 1;
};

struct PlacedImage {
    QImage image;
    QRectF rect; ///< in the view
    bool stretched = false;
};

/// One layer of a canvas, kept as square images so that a pan or a small change paints only a few of them.
/// It holds those on view and a ring round them.
class ImageLayer {
public:
    static constexpr int imageSide = 256;

    /// Paints a region, in board units. False if there was nothing to paint, or for an opaque layer, if it gave up
    /// at deadline().
    using Paint = std::function<bool(QPainter&, const QRectF& region, Detail)>;

    ImageLayer(QImage::Format format, Paint paint) : m_format(format), m_paint(std::move(paint)) {}

    void invalidate(std::span<const QRectF> regions);
    void clear();

    /// Paints what the viewport lacks or has out of date, and returns false if it needs further calls to finish.
    /// After a zoom it stops at `sharpenBy`, and the old images stand in until all the new ones are there. Otherwise it
    /// works on one image at least, and stops at `paintBy`.
    bool prepare(const Viewport& viewport, QDeadlineTimer sharpenBy, QDeadlineTimer paintBy);
    /// During a pan, paints what is about to come into view, until `deadline`. A whole row of images at once would
    /// take longer than a frame.
    void paintAhead(const Viewport& viewport, QDeadlineTimer deadline);
    /// For the image that is being painted.
    [[nodiscard]] QDeadlineTimer deadline() const { return m_deadline; }
    [[nodiscard]] std::vector<PlacedImage> images(const Viewport& viewport) const;

private:
    using Slot = std::pair<int, int>; ///< column and row

    struct Sheet {
        double scale = 0;                          ///< device pixels to a board unit
        std::map<Slot, QImage> images;             ///< null where there is nothing to show
        std::deque<std::pair<Slot, QRectF>> stale; ///< the parts of images that are out of date, in their turn
        std::optional<QPointF> corner;             ///< of the view, at the last paintAhead()

        [[nodiscard]] QRectF regionOf(Slot slot) const;
    };

    [[nodiscard]] QRect slotsOnView(const Viewport& viewport) const;
    /// Queues the images on view that it lacks, and drops those that are no longer worth keeping.
    void follow(const QRect& onView);
    /// False if it gave up.
    bool retouch(Slot slot, const QRectF& region, Detail detail);

    QImage::Format m_format;
    Paint m_paint;
    Sheet m_current;
    Sheet m_standIn;
    QDeadlineTimer m_deadline = QDeadlineTimer::Forever;
};

} // namespace hexwright
