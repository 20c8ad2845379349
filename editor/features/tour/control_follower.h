#pragma once

#include <QQuickItem>

namespace hexwright {

/// Lies on the first control of some names that is on view, wherever that goes, and is hidden while none is. It takes
/// no input.
class ControlFollower : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// By objectName.
    Q_PROPERTY(QList<QString> names MEMBER m_names NOTIFY namesChanged)

public:
    explicit ControlFollower(QQuickItem* parent = nullptr);

signals:
    void namesChanged();

private:
    void follow();

    QStringList m_names;
    QMetaObject::Connection m_frames;
};

} // namespace hexwright
