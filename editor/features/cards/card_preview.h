#pragma once

#include "cards/card_details.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace hexwright {

/// The face of the card on view.
class CardPreview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexwright::CardDetails* details READ details WRITE setDetails NOTIFY detailsChanged)

public:
    [[nodiscard]] CardDetails* details() const { return m_details; }
    void setDetails(CardDetails* details);
    void paint(QPainter* painter) override;

signals:
    void detailsChanged();

private:
    QPointer<CardDetails> m_details;
};

} // namespace hexwright
