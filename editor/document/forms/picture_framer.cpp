#include "forms/picture_framer.h"

#include "render/pictures.h"

#include <QPainter>

namespace hexwright {

void PictureFramer::setEntry(const Field& entry)
{
    m_entry = entry;
    update();
    emit changed();
}

void PictureFramer::setForm(FormModel* form)
{
    m_form = form;
    emit changed();
}

void PictureFramer::paint(QPainter* painter)
{
    const QImage image = imageToFill(*painter, picture(), frame());
    if (image.isNull())
        return;
    const QRectF whole = placeOfPicture(image.size(), picture().framing, frame());
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    // What is cut off shows faintly round it.
    painter->setOpacity(0.25);
    painter->drawImage(whole, image);
    painter->setOpacity(1);
    painter->setClipRect(frame());
    painter->drawImage(whole, image);
}

QRectF PictureFramer::frame() const
{
    QRectF frame({}, QSizeF(m_entry.aspect, 1).scaled(size() * 0.8, Qt::KeepAspectRatio));
    frame.moveCenter(boundingRect().center());
    return frame;
}

void PictureFramer::setFraming(const Framing& framing)
{
    Picture framed = picture();
    framed.framing = framing;
    // The entry is replaced meanwhile.
    const QString key = m_entry.key;
    m_form->set(key, QVariant::fromValue(framed));
}

} // namespace hexwright
