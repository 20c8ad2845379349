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
    if (m_details == nullptr)
        return;
    if (const std::optional<Card>& card = m_details->card())
        paintCard(*painter, *card, m_details->glossary(), boundingRect());
}

} // namespace hexwright
