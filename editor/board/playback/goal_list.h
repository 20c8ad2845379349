#pragma once

#include "legend/badge.h"
#include "sim/playback.h"

namespace hexwright {

/// An Objective's words, or one of its gauges.
struct GoalEntry {
    Q_GADGET
    QML_VALUE_TYPE(goalEntry)

public:
    QString key;
    GADGET_PROPERTY(QString, kind);    ///< the name of its Objective::Kind
    GADGET_PROPERTY(QString, heading); ///< in an objective's first row
    GADGET_PROPERTY(QString, text);
    GADGET_PROPERTY(bool, isGauge) = false;
    GADGET_PROPERTY(int, percent) = 0;
    GADGET_PROPERTY(hexwright::Badge, owner); ///< without a label where it is everyone's

    bool operator==(const GoalEntry&) const = default;
};

std::vector<GoalEntry> goalEntriesOf(const Playback& game);

} // namespace hexwright
