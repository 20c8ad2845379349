#pragma once

#include "legend/badge.h"
#include "lists/keyed_list.h"
#include "sim/playback.h"

namespace hexwright {

struct SeatEntry {
    Q_GADGET
    QML_VALUE_TYPE(seatEntry)

public:
    QString key;
    GADGET_PROPERTY(int, seat) = 0;
    GADGET_PROPERTY(hexwright::Badge, badge);
    GADGET_PROPERTY(QString, title);
    GADGET_PROPERTY(QString, figures);
    GADGET_PROPERTY(QString, player);
    GADGET_PROPERTY(double, health) = -1; ///< from 0 to 1, or negative if the rules have none
    GADGET_PROPERTY(bool, out) = false;

    bool operator==(const SeatEntry&) const = default;
};

/// How each seat stands. `seats` are of the game's view.
std::vector<SeatEntry> seatEntriesOf(const std::vector<SeatView>& seats, const Playback& game);

} // namespace hexwright
