#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

// What crosses to QML is typed, so that qmllint checks every use of it. Qt 6.4 asks for these habits:
// - A type is spelled with its namespace, also that of a base class. A list is a QList<T>, also of strings.
// - An enum has a Q_NAMESPACE of its own, since QML cannot name one that is inside a value type.
// - QML binds an element of a list to a typed property, since qmllint does not look behind `list[index]`.

/// Declares a member of a Q_GADGET, which QML reads under the same name.
#define GADGET_PROPERTY(Type, name)                                                                                    \
    Q_PROPERTY(Type name MEMBER name CONSTANT)                                                                         \
    Type name
