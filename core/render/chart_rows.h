#pragma once

#include "render/chart_legend.h"

namespace hexwright {

/// The layout of a bar chart. Each bar has its name and its figure: beside it or, where that leaves too little room,
/// over it. The bars of several series stand under their category's name.
class ChartRows {
public:
    ChartRows(const ChartLook& look, const QRectF& rect);

    [[nodiscard]] double bestHeight() const;
    [[nodiscard]] std::optional<int> categoryAt(QPointF point) const;
    void paint(QPainter& painter) const;

private:
    [[nodiscard]] QString labelOf(int series, int category) const;
    [[nodiscard]] double xOf(double value) const { return m_plot.left() + m_axis.shareOf(value) * m_plot.width(); }
    [[nodiscard]] double groupHeight() const { return m_heading + m_look.seriesCount * (m_wordsOver + m_lane); }
    [[nodiscard]] double footHeight() const;
    [[nodiscard]] QRectF laneOf(int series, int category) const;

    void paintGuides(QPainter& painter, const QRectF& lane) const;
    void paintBar(QPainter& painter, int series, int category) const;
    void paintWords(QPainter& painter, int series, int category) const;
    void paintMarks(QPainter& painter) const;
    void paintAxis(QPainter& painter) const;

    const ChartLook& m_look;
    QRectF m_rect;
    ChartLegend m_legend;
    QRectF m_plot;
    ValueAxis m_axis;
    // The heights of a group's parts, before they are squeezed.
    double m_heading = 0;
    double m_wordsOver = 0;
    double m_lane = 0;
    double m_squeeze = 1;
};

} // namespace hexwright
