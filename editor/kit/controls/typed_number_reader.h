#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hexwright {

/// base/typed_numbers.h for NumberField.qml.
class TypedNumberReader : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(TypedNumbers)
    QML_SINGLETON

public:
    /// Nothing if it is one.
    Q_INVOKABLE static QString whyNotWhole(const QString& text, int from, int to);
    /// Of a text that whyNotWhole() has passed.
    Q_INVOKABLE static int whole(const QString& text);
};

} // namespace hexwright
