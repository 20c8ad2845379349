#pragma once

#include "render/chart_legend.h"

namespace hexwright {

/// The layout of columns, lines and stacks: categories run to the right, and values upwards.
class UprightChart {
public:
    UprightChart(const ChartLook& look, const QRectF& rect);

    [[nodiscard]] double bestHeight() const;
    [[nodiscard]] std::optional<int> categoryAt(QPointF point) const;
    void paint(QPainter& painter) const;

private:
    [[nodiscard]] double slot() const { return m_plot.width() / m_look.categoryCount; }
    [[nodiscard]] double xOf(double category) const { return m_plot.left() + (category + 0.5) * slot(); }
    [[nodiscard]] double yOf(double value) const { return m_plot.bottom() - m_axis.shareOf(value) * m_plot.height(); }
    [[nodiscard]] double headHeight() const;
    [[nodiscard]] double footHeight() const;

    void paintGrid(QPainter& painter) const;
    void paintBand(QPainter& painter) const;
    void paintCategories(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    // In chart_series.cpp.
    void paintColumns(QPainter& painter) const;
    void paintIntervals(QPainter& painter, int series) const;
    void paintLine(QPainter& painter, int series) const;
    void paintStack(QPainter& painter) const;
    void nameLayer(QPainter& painter, int series, const std::vector<double>& floor,
                   const std::vector<double>& roof) const;

    const ChartLook& m_look;
    QRectF m_rect;
    ChartLegend m_legend;
    QRectF m_plot;
    ValueAxis m_axis;
};

} // namespace hexwright
