#pragma once

#include "lists/gadget.h"
#include "render/colors.h"

namespace hexwright {

/// A few letters on a colour: a seat's number, or an entry of a legend. BadgeView.qml draws it.
struct Badge {
    Q_GADGET
    QML_VALUE_TYPE(badge)
    Q_PROPERTY(QColor ink READ ink CONSTANT)

public:
    GADGET_PROPERTY(QString, label);
    GADGET_PROPERTY(QColor, tint);
    GADGET_PROPERTY(QString, meaning);

    static Badge ofSeat(int seat) { return {QString::number(seat), seatColor(seat)}; }
    [[nodiscard]] QColor ink() const { return inkOn(tint); }
    bool operator==(const Badge&) const = default;
};

} // namespace hexwright
