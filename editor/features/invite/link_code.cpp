#include "invite/link_code.h"

#include <QPainter>

#include <qrcodegen/qrcodegen.hpp>

namespace hexwright {

LinkCode::LinkCode(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setFillColor(Qt::white);
    connect(this, &LinkCode::changed, this, [this] { update(); });
}

void LinkCode::paint(QPainter* painter)
{
    constexpr int quietZone = 4;
    constexpr int mostBytes = 2331; // that a code of this error correction holds
    const QByteArray bytes = m_url.toUtf8();
    if (bytes.size() > mostBytes)
        return;
    const auto code = qrcodegen::QrCode::encodeText(bytes.constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = static_cast<int>(width()) / (code.getSize() + 2 * quietZone);
    const int margin = (static_cast<int>(width()) - side * code.getSize()) / 2;
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            if (code.getModule(x, y))
                painter->fillRect(margin + x * side, margin + y * side, side, side, Qt::black);
        }
    }
}

} // namespace hexwright
