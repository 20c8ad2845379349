#pragma once

#include "render/detail.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QImage>
#include <QTransform>

#include <functional>

class QPainter;
class QPainterPath;

namespace hexwright {

/// Lets a device keep one copy of what is painted again and again. Paintings with the same key differ only in place.
using PaintReuse = std::function<void(quint64 key, const std::function<void()>& paint)>;

/// Something that is painted on many cells.
struct Motif {
    quint64 key = 0; ///< of 56 bits at most
    QRectF bounds;   ///< round its cell's centre, in board units
    int phases = 1;  ///< it is placed to this fraction of a pixel, 4 at most. Each fraction needs stamps of its own
};

/// Paints motifs. On pixels it copies a stamp of each, unless that would be large.
class Stamper {
public:
    void setReuse(PaintReuse reuse) { m_reuse = std::move(reuse); }
    /// For when keys have changed their meaning.
    void clear() { m_stamps.clear(); }

    /// The painter is scaled evenly and not turned. It has no transform until end().
    /// Past `deadline` it may give up at a stamp that it lacks, but never before it has made one.
    void begin(QPainter& painter, Detail detail, QDeadlineTimer deadline);
    /// False if it gave up.
    bool end();

    /// Pixels to a board unit.
    [[nodiscard]] double scale() const { return m_toDevice.m11(); }
    [[nodiscard]] Detail detail() const { return m_detail; }
    /// A motif that fills a cell, and whose outline must look even.
    [[nodiscard]] Motif cellMotif(quint64 key) const { return {key, {-1, -1, 2, 2}, scale() < 32 ? 4 : 2}; }

    /// `paint` takes a QPainter, and paints the motif round the origin.
    template <typename Paint>
    void stamp(const Motif& motif, QPointF centre, const Paint& paint)
    {
        stampWith(motif, centre, std::cref(paint));
    }
    /// What is stamped during `paint` shows only within a shape on the board.
    void within(const QPainterPath& shape, const std::function<void()>& paint);

private:
    struct Stamp {
        QImage image;
        QPoint corner;
    };

    void stampWith(const Motif& motif, QPointF centre, const std::function<void(QPainter&)>& paint);
    void paintInPlace(quint64 key, QPointF centre, const std::function<void(QPainter&)>& paint);

    PaintReuse m_reuse;
    QPainter* m_painter = nullptr;
    QTransform m_toDevice;
    Detail m_detail = Detail::Far;
    bool m_onPixels = false;
    bool m_clipped = false;
    QDeadlineTimer m_deadline;
    bool m_late = false;
    bool m_gaveUp = false;
    QCache<quint64, Stamp> m_stamps{40 << 20}; ///< costed in bytes
};

} // namespace hexwright
