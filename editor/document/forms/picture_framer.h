#pragma once

#include "forms/form_model.h"
#include "forms/framing_item.h"

#include <QPointer>

namespace hexwright {

/// The picture of a Picture field, in the shape that it fills.
class PictureFramer : public hexwright::FramingItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexwright::Field entry READ entry WRITE setEntry NOTIFY changed)
    Q_PROPERTY(hexwright::FormModel* form READ form WRITE setForm NOTIFY changed)
    Q_PROPERTY(int zoom READ zoom NOTIFY changed)
    Q_PROPERTY(int mostZoom READ mostZoom CONSTANT)

public:
    [[nodiscard]] Field entry() const { return m_entry; }
    void setEntry(const Field& entry);
    [[nodiscard]] FormModel* form() const { return m_form; }
    void setForm(FormModel* form);
    [[nodiscard]] int zoom() const { return picture().framing.zoom; }
    [[nodiscard]] static int mostZoom() { return Framing::mostZoom; }

    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    [[nodiscard]] Document* document() const override { return m_form.isNull() ? nullptr : &m_form->document(); }
    [[nodiscard]] Picture picture() const override { return m_entry.value.value<Picture>(); }
    [[nodiscard]] QRectF frame() const override;
    void setFraming(const Framing& framing) override;

private:
    Field m_entry;
    QPointer<FormModel> m_form;
};

} // namespace hexwright
