#pragma once

#include "render/chart_look.h"

namespace hexwright {

/// Names the band, the reference line and, unless the rows of a bar chart do, the series. It wraps.
class ChartLegend {
public:
    ChartLegend(const ChartLook& look, double width);

    [[nodiscard]] double height() const;
    void paint(QPainter& painter, QPointF corner) const;

private:
    enum class Key { Series, Band, Reference };
    struct Entry {
        Key key = Key::Series;
        QString text;
        int series = 0;
        QRectF box;
    };

    void paintKey(QPainter& painter, const Entry& entry, const QRectF& box) const;

    const ChartLook& m_look;
    double m_keyWidth;
    std::vector<Entry> m_entries;
};

// Lines differ in their markers, and later ones in their dashes too.
QPen seriesPen(const ChartLook& look, int series);
void paintSeriesMarker(QPainter& painter, const ChartLook& look, int series, QPointF centre);

} // namespace hexwright
