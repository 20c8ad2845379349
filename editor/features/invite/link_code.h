#pragma once

#include <QQuickPaintedItem>

namespace hexwright {

/// A link as a QR code, for a phone's camera.
class LinkCode : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString url MEMBER m_url NOTIFY changed)

public:
    explicit LinkCode(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QString m_url;
};

} // namespace hexwright
