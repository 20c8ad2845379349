#include "qtbase/text.h"
#include "render/chart_upright.h"
#include "render/colors.h"

#include <QPainter>

namespace hexwright {

void UprightChart::paintColumns(QPainter& painter) const
{
    const double share = m_look.seriesCount > 1 ? 0.78 : 0.88;
    const double group = std::min(slot() < 3 ? slot() : slot() * share, 3.5 * m_look.line * m_look.seriesCount);
    const double width = group / m_look.seriesCount;
    for (int category = 0; category < m_look.categoryCount; ++category) {
        for (int series = 0; series < m_look.seriesCount; ++series) {
            const ChartValue* datum = m_look.datum(series, category);
            if (datum == nullptr)
                continue;
            const double left = xOf(category) - group / 2 + series * width;
            if (datum->value > 0) {
                const QRectF column(left, yOf(datum->value), width, m_plot.bottom() - yOf(datum->value));
                // Columns that touch would show seams, unless they fill whole pixels.
                painter.fillRect(width == slot() ? QRectF(column.toAlignedRect()) : column,
                                 m_look.colorOf(series, category));
            }
            if (const double x = left + width / 2; datum->low < datum->high && width >= 4)
                paintWhisker(painter, {x, yOf(datum->low), x, yOf(datum->high)}, std::min(width / 4, 4.0),
                             m_look.style.text);
        }
    }
}

void UprightChart::paintIntervals(QPainter& painter, int series) const
{
    const QColor color = m_look.colorOf(series);
    QPolygonF ribbon;
    for (int category = 0; category <= m_look.categoryCount; ++category) {
        if (const ChartValue* datum = m_look.datum(series, category); datum != nullptr && datum->low < datum->high) {
            ribbon.prepend({xOf(category), yOf(datum->low)});
            ribbon.append({xOf(category), yOf(datum->high)});
            continue;
        }
        if (ribbon.size() == 2) {
            paintWhisker(painter, {ribbon.front(), ribbon.back()}, std::min(slot() / 2, 3.0), color);
        } else if (!ribbon.empty()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(color, std::clamp(130 / m_look.seriesCount, 10, 44)));
            painter.drawPolygon(ribbon);
        }
        ribbon.clear();
    }
}

void UprightChart::paintLine(QPainter& painter, int series) const
{
    const int every = slot() >= m_look.line * 0.7 ? 1 : static_cast<int>(std::ceil(3 * m_look.line / slot()));
    QPolygonF run;
    QPolygonF markers;
    painter.setPen(seriesPen(m_look, series));
    for (int category = 0; category <= m_look.categoryCount; ++category) {
        if (const ChartValue* datum = m_look.datum(series, category)) {
            run << QPointF(xOf(category), yOf(datum->value));
            // Where markers are thinned out, the series take turns.
            if (category % every == series * every / m_look.seriesCount)
                markers << run.back();
            continue;
        }
        if (run.size() > 1)
            painter.drawPolyline(run);
        else if (every > 1)
            markers << run;
        run.clear();
    }
    for (const QPointF centre : markers)
        paintSeriesMarker(painter, m_look, series, centre);
}

void UprightChart::paintStack(QPainter& painter) const
{
    std::vector<double> floor(m_look.categoryCount);
    for (int series = 0; series < m_look.seriesCount; ++series) {
        std::vector<double> roof = floor;
        QPolygonF lower;
        QPolygonF upper;
        for (int category = 0; category < m_look.categoryCount; ++category) {
            if (const ChartValue* datum = m_look.datum(series, category))
                roof[category] += std::max(datum->value, 0.0);
            for (const double x : {xOf(category - 0.5), xOf(category + 0.5)}) {
                lower.prepend({x, yOf(floor[category])});
                upper.append({x, yOf(roof[category])});
            }
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_look.colorOf(series));
        painter.drawPolygon(upper + lower);
        if (series > 0 && slot() >= 3) {
            painter.setPen(QPen(m_look.style.background, 0.6));
            painter.drawPolyline(lower);
        }
        nameLayer(painter, series, floor, roof);
        floor = std::move(roof);
    }
}

/// Writes the series' name where its layer is thickest, if it fits.
void UprightChart::nameLayer(QPainter& painter, int series, const std::vector<double>& floor,
                             const std::vector<double>& roof) const
{
    const QString name = translated(m_look.chart.series[series].name);
    const int span = static_cast<int>(std::ceil((m_look.widthOf(name) + m_look.line) / slot()));
    QRectF best;
    for (int first = 0; first + span <= m_look.categoryCount; ++first) {
        const double top = yOf(*std::min_element(roof.begin() + first, roof.begin() + first + span));
        const double bottom = yOf(*std::max_element(floor.begin() + first, floor.begin() + first + span));
        if (bottom - top > best.height())
            best = {xOf(first - 0.5), top, span * slot(), bottom - top};
    }
    if (best.height() >= m_look.line * 0.9)
        m_look.write(painter, name, best, Qt::AlignHCenter, inkOn(m_look.colorOf(series)));
}

} // namespace hexwright
