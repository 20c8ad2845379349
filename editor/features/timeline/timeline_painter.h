#pragma once

#include "timeline/timeline_gesture.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace hexwright {

/// By card, at the size that they are drawn in.
using TokenImages = std::map<std::string, QImage, std::less<>>;

/// Paints as much of a timeline as is on view.
struct TimelinePainter {
    void paint() const;

    QPainter& painter;
    const Timeline& timeline;
    const TimelineFrame& frame;
    TokenImages& images;
    TimelinePreview preview;
    std::optional<TimelineHit> hover;
    bool showsCursor = false;
    bool showsPressure = false;
    QColor ink;
    QColor muted;
    QColor accent;
    QColor ground;

private:
    [[nodiscard]] const TimelineLayout& layout() const { return timeline.layout(); }
    [[nodiscard]] int rounds() const { return preview.rounds > 0 ? preview.rounds : layout().rounds; }
    [[nodiscard]] int firstRound() const { return std::max(frame.roundAt(frame.body().left()), 1); }
    [[nodiscard]] int lastRound() const { return frame.roundAt(frame.body().right()); }
    /// How many rounds make up so many pixels, at least.
    [[nodiscard]] int roundsIn(double pixels) const { return qCeil(pixels / frame.roundWidth); }
    [[nodiscard]] std::span<const balance::RoundPressure> pressure() const;
    [[nodiscard]] QColor measured(const QColor& color, int alpha) const;
    /// In which rounds the lab saw the trigger fire or the breeder spawn. Null if that is not known.
    [[nodiscard]] const balance::RoundShares* sharesOf(const TimelineEntry& entry) const;

    void paintPressure() const;
    void paintLines() const;
    void paintEntry(const TimelineEntry& entry, int line, bool selected, double room) const;
    void paintArrival(const TimelineEntry& entry, TimelineCell cell, bool selected) const;
    void paintAwaitedTrigger(const TimelineEntry& entry, int line, bool selected) const;
    void paintToken(const std::string& card, const QRectF& box) const;
    void paintWords(const QString& text, const QRectF& box, const QColor& color) const;
    void paintEnds() const;
    void paintRuler() const;
    void paintNames() const;
    void paintPointers() const;
};

} // namespace hexwright
