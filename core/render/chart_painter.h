#pragma once

#include "view/chart.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace hexwright {

/// Light or dark. The background is not painted: it is what the chart's colours must stand out from.
struct ChartStyle {
    QColor text, mutedText, grid, background, accent;
    QFont font;
};

/// Dark on white.
ChartStyle paperChartStyle();

/// The height that suits the chart, its legend included. In less, it is squeezed and leaves out labels.
double chartHeight(const Chart& chart, const ChartStyle& style, double width);

void paintChart(QPainter& painter, const QRectF& rect, const Chart& chart, const ChartStyle& style);

/// The figures of the category under `point`, as plain text with one line a series. Empty off the data.
QString chartTipAt(const Chart& chart, const ChartStyle& style, const QRectF& rect, QPointF point);

} // namespace hexwright
