#pragma once

#include "cards/card_details.h"
#include "forms/framing_item.h"

#include <QPointer>

namespace hexwright {

/// The face of the card on view, on which its picture can be moved and zoomed.
class CardPreview : public hexwright::FramingItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexwright::CardDetails* details READ details WRITE setDetails NOTIFY detailsChanged)

public:
    [[nodiscard]] CardDetails* details() const { return m_details; }
    void setDetails(CardDetails* details);
    void paint(QPainter* painter) override;

signals:
    void detailsChanged();

protected:
    [[nodiscard]] Document* document() const override;
    [[nodiscard]] Picture picture() const override;
    [[nodiscard]] QRectF frame() const override;
    void setFraming(const Framing& framing) override { m_details->setFraming(framing); }

private:
    [[nodiscard]] const Card* card() const { return m_details.isNull() ? nullptr : m_details->card(); }

    QPointer<CardDetails> m_details;
};

} // namespace hexwright
