#include "lab/chart_item.h"

#include <QPainter>

namespace hexwright {

ChartItem::ChartItem()
{
    setAntialiasing(true);
    connect(this, &ChartItem::changed, this, &ChartItem::refit);
    connect(this, &ChartItem::widthChanged, this, &ChartItem::refit);
}

void ChartItem::paint(QPainter* painter)
{
    if (const auto& chart = m_shown.chart)
        paintChart(*painter, boundingRect(), *chart, style());
}

QString ChartItem::tipAt(QPointF point) const
{
    const auto& chart = m_shown.chart;
    return chart ? chartTipAt(*chart, style(), boundingRect(), point) : QString();
}

ChartStyle ChartItem::style() const
{
    QFont font;
    font.setPixelSize(12);
    return {m_text, m_muted, m_grid, m_ground, m_accent, font};
}

void ChartItem::refit()
{
    const auto& chart = m_shown.chart;
    setImplicitHeight(chart && width() > 0 ? std::ceil(chartHeight(*chart, style(), width())) : 0);
    update();
}

} // namespace hexwright
