#pragma once

#include "lists/gadget.h"
#include "render/chart_painter.h"

#include <QQuickPaintedItem>

namespace hexwright {

struct SharedChart {
    Q_GADGET
    QML_VALUE_TYPE(sharedChart)

public:
    std::shared_ptr<const Chart> chart; ///< may be null

    bool operator==(const SharedChart&) const = default;
};

/// Draws a Chart, at the height that suits it.
class ChartItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexwright::SharedChart chart MEMBER m_shown NOTIFY changed)
    Q_PROPERTY(QColor textColor MEMBER m_text NOTIFY changed)
    Q_PROPERTY(QColor mutedColor MEMBER m_muted NOTIFY changed)
    Q_PROPERTY(QColor gridColor MEMBER m_grid NOTIFY changed)
    Q_PROPERTY(QColor accentColor MEMBER m_accent NOTIFY changed)
    Q_PROPERTY(QColor groundColor MEMBER m_ground NOTIFY changed)

public:
    ChartItem();

    void paint(QPainter* painter) override;
    Q_INVOKABLE QString tipAt(QPointF point) const;

signals:
    void changed();

private:
    [[nodiscard]] ChartStyle style() const;
    void refit();

    SharedChart m_shown;
    QColor m_text;
    QColor m_muted;
    QColor m_grid;
    QColor m_accent;
    QColor m_ground;
};

} // namespace hexwright
