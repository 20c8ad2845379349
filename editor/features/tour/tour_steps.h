#pragma once

#include "model/game_type.h"

#include <QStringList>

namespace hexwright {

/// What the designer does to finish a step.
enum class TourDeed { Paint, Place, AddWave, Begin, PlayTurn, Read };

struct TourStep {
    TourDeed deed = TourDeed::Read;
    Message title;
    Message text;
    QStringList controls; ///< by objectName. The tour points at the first that is on view
    QString panel;        ///< the key of the switch that shows the panel it speaks of
    bool (*suits)(Rules rules) = [](Rules /*rules*/) { return true; };

    [[nodiscard]] bool isInGame() const { return deed == TourDeed::Begin || deed == TourDeed::PlayTurn; }
};

/// Never empty. The last is the verdict.
std::vector<TourStep> tourStepsFor(Rules rules);

} // namespace hexwright
