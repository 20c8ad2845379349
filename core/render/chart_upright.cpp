#include "render/chart_upright.h"

#include "qtbase/text.h"

#include <QPainter>

namespace hexwright {
namespace {

/// Labels every `step`th category. Where they count up, the labelled ones are round numbers.
int firstLabelled(const QStringList& labels, int step)
{
    for (int category = 0; category < std::min<qsizetype>(step, labels.size()); ++category) {
        bool isNumber = false;
        if (labels[category].toInt(&isNumber) % step == 0 && isNumber)
            return category;
    }
    return 0;
}

int labelStepAbove(double least)
{
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * power >= std::min(least, 1e6))
                return factor * power;
        }
    }
}

} // namespace

UprightChart::UprightChart(const ChartLook& look, const QRectF& rect)
    : m_look(look), m_rect(rect), m_legend(look, rect.width())
{
    const double height = std::max(std::floor(rect.height() - headHeight() - footHeight()), 1.0);
    m_axis = look.axis(static_cast<int>(height / (1.7 * look.line)));
    double labels = 0;
    for (const auto& [value, text] : m_axis.ticks)
        labels = std::max(labels, look.widthOf(text));
    labels += std::round(look.line * 0.4);
    m_plot = {rect.left() + labels, rect.top() + headHeight(), std::max(rect.width() - labels, 1.0), height};
}

double UprightChart::headHeight() const
{
    const Chart& chart = m_look.chart;
    return m_legend.height() +
           std::round(m_look.line * ((chart.valueTitle.empty() ? 0 : 1.1) + (chart.marks.empty() ? 0.6 : 1.1)));
}

double UprightChart::footHeight() const
{
    return m_look.line * (m_look.chart.categoryTitle.empty() ? 1.3 : 2.3);
}

double UprightChart::bestHeight() const
{
    return headHeight() + std::clamp(m_rect.width() * 0.3, 7 * m_look.line, 13 * m_look.line) + footHeight();
}

std::optional<int> UprightChart::categoryAt(QPointF point) const
{
    if (!m_plot.contains(point))
        return {};
    return std::min(static_cast<int>((point.x() - m_plot.left()) / slot()), m_look.categoryCount - 1);
}

void UprightChart::paint(QPainter& painter) const
{
    const Chart& chart = m_look.chart;
    m_legend.paint(painter, m_rect.topLeft());
    m_look.write(painter, translated(chart.valueTitle),
                 {m_rect.left(), m_rect.top() + m_legend.height(), m_rect.width(), m_look.line}, Qt::AlignLeft,
                 m_look.style.mutedText);
    paintGrid(painter);
    if (chart.kind == Chart::Kind::Stack)
        paintStack(painter);
    paintBand(painter);
    if (chart.kind == Chart::Kind::Columns)
        paintColumns(painter);
    if (chart.kind == Chart::Kind::Lines) {
        for (int series = 0; series < m_look.seriesCount; ++series)
            paintIntervals(painter, series);
        for (int series = 0; series < m_look.seriesCount; ++series)
            paintLine(painter, series);
    }
    if (chart.reference) {
        const double y = std::round(yOf(*chart.reference)) + 0.5;
        painter.setPen(m_look.referencePen());
        painter.drawLine(QLineF(m_plot.left(), y, m_plot.right(), y));
    }
    paintMarks(painter);
    paintCategories(painter);
}

void UprightChart::paintGrid(QPainter& painter) const
{
    double free = m_rect.bottom();
    for (const auto& [value, text] : m_axis.ticks) {
        const double y = std::round(yOf(value));
        painter.fillRect(QRectF(m_plot.left(), y, m_plot.width(), 1),
                         value == 0 ? m_look.style.mutedText : m_look.style.grid);
        if (y > free)
            continue;
        const double width = m_plot.left() - m_rect.left() - std::round(m_look.line * 0.4);
        m_look.write(painter, text, {m_rect.left(), y - m_look.line / 2, width, m_look.line}, Qt::AlignRight,
                     m_look.style.mutedText);
        free = y - m_look.line * 0.8;
    }
}

void UprightChart::paintBand(QPainter& painter) const
{
    if (const auto& band = m_look.chart.band) {
        const double height = std::max(yOf(band->least) - yOf(band->most), 2.0);
        painter.fillRect(QRectF(m_plot.left(), yOf(band->most), m_plot.width(), height), m_look.bandColor());
    }
}

void UprightChart::paintCategories(QPainter& painter) const
{
    QStringList labels;
    double widest = 0;
    for (const Message& category : m_look.chart.categories) {
        labels << translated(category);
        widest = std::max(widest, m_look.widthOf(labels.back()));
    }
    const double gap = m_look.line * 0.6;
    const int step = labelStepAbove((std::min(widest, 3.5 * m_look.line) + gap) / slot());
    const double top = m_plot.bottom() + m_look.line * 0.3;
    double free = m_rect.left();
    for (int category = firstLabelled(labels, step); category < m_look.categoryCount; category += step) {
        const double width = std::min({m_look.widthOf(labels[category]), step * slot() - gap, m_rect.width()});
        const double left = std::max(m_rect.left(), std::min(xOf(category) - width / 2, m_rect.right() - width));
        if (left < free)
            continue;
        painter.fillRect(QRectF(std::floor(xOf(category)), m_plot.bottom(), 1, 4), m_look.style.mutedText);
        m_look.write(painter, labels[category], {left, top, width, m_look.line}, Qt::AlignHCenter,
                     m_look.style.mutedText);
        free = left + width + 3;
    }
    const QString title = translated(m_look.chart.categoryTitle);
    m_look.write(painter, title, m_look.boxAround(title, m_plot.center().x(), top + m_look.line, m_rect),
                 Qt::AlignHCenter, m_look.style.mutedText);
}

void UprightChart::paintMarks(QPainter& painter) const
{
    const QRectF over(m_plot.left(), m_plot.top() - m_look.line * 1.1, m_plot.width(), m_look.line);
    std::vector<QRectF> taken;
    for (const ChartMark& mark : m_look.chart.marks) {
        const double x = std::clamp(std::floor(xOf(mark.at)), m_plot.left(), m_plot.right() - 1);
        painter.fillRect(QRectF(x, over.bottom(), 1, m_plot.bottom() - over.bottom()), m_look.style.text);
        const QString label = translated(mark.label);
        QRectF box = m_look.boxAround(label, x, over.top(), over);
        const auto clashes = [&](const QRectF& other) { return other.adjusted(-4, 0, 4, 0).intersects(box); };
        // A label that finds its place taken moves down, beside its line.
        while (std::ranges::any_of(taken, clashes)) {
            const double shift = (box.width() / 2 + 4) * (x + box.width() + 4 < over.right() ? 1 : -1);
            box = m_look.boxAround(label, x + shift, box.top() + m_look.line * 1.1, over);
        }
        if (box.bottom() > m_plot.bottom())
            continue;
        if (box.top() > over.top())
            painter.fillRect(box, m_look.style.background);
        m_look.write(painter, label, box, Qt::AlignHCenter, m_look.style.text);
        taken.push_back(box);
    }
}

} // namespace hexwright
