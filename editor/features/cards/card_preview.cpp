#include "cards/card_preview.h"

#include "render/card_painter.h"

namespace hexwright {

void CardPreview::setDetails(CardDetails* details)
{
    if (m_details != nullptr)
        m_details->disconnect(this);
    m_details = details;
    if (details != nullptr)
        connect(details, &CardDetails::changed, this, [this] { update(); });
    update();
    emit detailsChanged();
}

void CardPreview::paint(QPainter* painter)
{
    if (const Card* shown = card())
        paintCard(*painter, *shown, m_details->layout(), m_details->glossary(), boundingRect());
}

Document* CardPreview::document() const
{
    return m_details.isNull() ? nullptr : &m_details->document();
}

Picture CardPreview::picture() const
{
    return card() == nullptr ? Picture() : card()->picture;
}

QRectF CardPreview::frame() const
{
    const Card* shown = card();
    if (shown == nullptr)
        return {};
    const CardLayout& layout = m_details->layout();
    return cardTransform(layout, boundingRect()).mapRect(CardFace(*shown, layout, m_details->glossary()).placeOfArt());
}

} // namespace hexwright
