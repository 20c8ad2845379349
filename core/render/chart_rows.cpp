#include "render/chart_rows.h"

#include "qtbase/text.h"

#include <QPainter>

namespace hexwright {

ChartRows::ChartRows(const ChartLook& look, const QRectF& rect)
    : m_look(look), m_rect(rect), m_legend(look, rect.width())
{
    double labels = 0;
    double figures = 0;
    for (int category = 0; category < look.categoryCount; ++category) {
        for (int series = 0; series < look.seriesCount; ++series) {
            labels = std::max(labels, look.widthOf(labelOf(series, category)));
            if (const ChartValue* datum = look.datum(series, category))
                figures = std::max(figures, look.widthOf(look.textOf(*datum)));
        }
    }
    const double gap = std::round(look.line * 0.6);
    labels = std::round(std::min(labels, std::max(rect.width() * 0.3, 7 * look.line))) + gap;
    figures += gap;
    const bool beside = rect.width() - labels - figures >= std::max(rect.width() * 0.35, 9 * look.line);
    m_heading = look.seriesCount > 1 ? std::round(look.line * 1.4) : 0;
    m_wordsOver = beside ? 0 : std::round(look.line * 1.35);
    m_lane = std::round(look.line * (!beside ? 0.95 : (look.seriesCount > 1 || look.categoryCount > 12 ? 1.15 : 1.5)));

    const double wanted = groupHeight() * look.categoryCount;
    m_squeeze = std::clamp((rect.height() - m_legend.height() - footHeight()) / wanted, 1e-6, 1.0);
    m_plot = {rect.left(), rect.top() + m_legend.height(), rect.width() - 1, wanted * m_squeeze};
    if (beside)
        m_plot.adjust(labels, 0, -figures, 0);
    m_axis = look.axis(static_cast<int>(m_plot.width() / (2.9 * look.line)));
}

double ChartRows::footHeight() const
{
    return m_look.line * (m_look.chart.valueTitle.empty() ? 1.2 : 2.2);
}

double ChartRows::bestHeight() const
{
    return m_legend.height() + groupHeight() * m_look.categoryCount + footHeight();
}

QString ChartRows::labelOf(int series, int category) const
{
    return translated(m_look.seriesCount > 1 ? m_look.chart.series[series].name : m_look.chart.categories[category]);
}

QRectF ChartRows::laneOf(int series, int category) const
{
    const double top = category * groupHeight() + m_heading + series * (m_wordsOver + m_lane) + m_wordsOver;
    return {m_plot.left(), m_plot.top() + top * m_squeeze, m_plot.width(), m_lane * m_squeeze};
}

std::optional<int> ChartRows::categoryAt(QPointF point) const
{
    if (!m_rect.contains(point) || point.y() < m_plot.top() || point.y() >= m_plot.bottom())
        return {};
    return std::min(static_cast<int>((point.y() - m_plot.top()) / (groupHeight() * m_squeeze)),
                    m_look.categoryCount - 1);
}

void ChartRows::paint(QPainter& painter) const
{
    m_legend.paint(painter, m_rect.topLeft());
    // No guide runs through words.
    const bool unbroken = m_heading + m_wordsOver == 0;
    if (unbroken)
        paintGuides(painter, m_plot);
    const double least = m_look.line * 0.8;
    const bool roomForAll = (m_wordsOver > 0 ? m_wordsOver : m_lane) * m_squeeze >= least;
    const int every = static_cast<int>(std::ceil(least / (groupHeight() * m_squeeze)));
    for (int category = 0; category < m_look.categoryCount; ++category) {
        for (int series = 0; series < m_look.seriesCount; ++series) {
            if (!unbroken)
                paintGuides(painter, laneOf(series, category));
            paintBar(painter, series, category);
        }
    }
    for (int category = 0; category < m_look.categoryCount; category += every) {
        for (int series = 0; (roomForAll || m_heading == 0) && series < m_look.seriesCount; ++series)
            paintWords(painter, series, category);
        const double top =
            m_plot.top() + category * groupHeight() * m_squeeze + std::max(m_heading * m_squeeze - m_look.line, 0.0);
        if (m_heading > 0 && top + least <= m_plot.bottom()) {
            m_look.write(painter, translated(m_look.chart.categories[category]),
                         {m_rect.left(), top, m_rect.width(), m_look.line}, Qt::AlignLeft, m_look.style.text);
        }
    }
    paintMarks(painter);
    paintAxis(painter);
}

void ChartRows::paintGuides(QPainter& painter, const QRectF& lane) const
{
    if (const auto& band = m_look.chart.band) {
        painter.fillRect(
            QRectF(xOf(band->least), lane.top(), std::max(xOf(band->most) - xOf(band->least), 2.0), lane.height()),
            m_look.bandColor());
    }
    for (const auto& [value, text] : m_axis.ticks)
        painter.fillRect(QRectF(std::round(xOf(value)), lane.top(), 1, lane.height()), m_look.style.grid);
}

void ChartRows::paintBar(QPainter& painter, int series, int category) const
{
    const QRectF lane = laneOf(series, category);
    const double middle = lane.center().y();
    const double thickness = lane.height() * (m_wordsOver > 0 ? 0.72 : 0.64);
    const ChartValue* datum = m_look.datum(series, category);
    if (datum != nullptr) {
        painter.fillRect(QRectF(lane.left(), middle - thickness / 2, xOf(datum->value) - lane.left(), thickness),
                         m_look.colorOf(series, category));
    }
    if (const auto reference = m_look.chart.reference) {
        QPen pen = m_look.referencePen();
        // Whole dashes, so that the line runs evenly from lane to lane.
        const double period = lane.height() / std::max(1.0, std::round(lane.height() / 7));
        pen.setDashPattern({period * 0.57, period * 0.43});
        painter.setPen(pen);
        const double x = std::round(xOf(*reference)) + 0.5;
        painter.drawLine(QLineF(x, lane.top(), x, lane.bottom()));
    }
    if (datum != nullptr && xOf(datum->low) < xOf(datum->high) && thickness >= 3)
        paintWhisker(painter, {xOf(datum->low), middle, xOf(datum->high), middle}, thickness * 0.25, m_look.style.text);
}

void ChartRows::paintWords(QPainter& painter, int series, int category) const
{
    const ChartValue* datum = m_look.datum(series, category);
    const QString figure = datum != nullptr ? m_look.textOf(*datum) : QStringLiteral("–");
    const QString label = labelOf(series, category);
    const QColor& ink = m_heading > 0 ? m_look.style.mutedText : m_look.style.text;
    const QRectF lane = laneOf(series, category);
    const double gap = std::round(m_look.line * 0.6);
    if (m_wordsOver > 0) {
        const QRectF over(m_rect.left(), lane.top() - m_look.line * 0.9, m_rect.width(), m_look.line);
        const double kept = std::min(m_look.widthOf(label), over.width() * 0.3) + gap;
        const double taken = std::min(m_look.widthOf(figure), over.width() - kept);
        m_look.write(painter, label, over.adjusted(0, 0, -taken - gap, 0), Qt::AlignLeft, ink);
        m_look.write(painter, figure, over.adjusted(over.width() - taken, 0, 0, 0), Qt::AlignRight, m_look.style.text);
        return;
    }
    m_look.write(painter, label, {QPointF(m_rect.left(), lane.top()), QPointF(lane.left() - gap, lane.bottom())},
                 Qt::AlignRight, ink);
    m_look.write(painter, figure, {QPointF(lane.right() + gap, lane.top()), QPointF(m_rect.right(), lane.bottom())},
                 Qt::AlignRight, m_look.style.text);
}

void ChartRows::paintMarks(QPainter& painter) const
{
    for (const ChartMark& mark : m_look.chart.marks) {
        const double y = m_plot.top() + std::clamp((mark.at + 0.5) / m_look.categoryCount, 0.0, 1.0) * m_plot.height();
        painter.setPen(QPen(m_look.style.text, 1));
        painter.drawLine(QLineF(m_plot.left(), y, m_plot.right(), y));
        const QString label = translated(mark.label);
        const QRectF box = m_look.boxAround(label, m_plot.right(), std::max(y - m_look.line / 2, m_rect.top()), m_plot);
        painter.fillRect(box.adjusted(-3, 0, 1, 0), m_look.style.background);
        m_look.write(painter, label, box, Qt::AlignRight, m_look.style.text);
    }
}

void ChartRows::paintAxis(QPainter& painter) const
{
    const double top = m_plot.bottom() + m_look.line * 0.15;
    double free = m_rect.left();
    for (const auto& [value, text] : m_axis.ticks) {
        const QRectF box = m_look.boxAround(text, xOf(value), top, m_rect);
        if (box.left() < free)
            continue;
        m_look.write(painter, text, box, Qt::AlignHCenter, m_look.style.mutedText);
        free = box.right() + 3;
    }
    const QString title = translated(m_look.chart.valueTitle);
    m_look.write(painter, title, m_look.boxAround(title, m_plot.center().x(), top + m_look.line, m_rect),
                 Qt::AlignHCenter, m_look.style.mutedText);
}

} // namespace hexwright
