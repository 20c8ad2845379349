#pragma once

#include "model/option_table.h"

namespace hexwright::gladius {

/// optionTable() says what each means.
struct Settings {
    int rounds = 3;
    int beatsPerRound = 30;
    int strikeCost = 2;
    int heavyCost = 3;
    int dodgeCost = 3;
    int retreatCost = 1;
    int guardRest = 2;
    int advanceRest = 2;
    int heavyPush = 2;
    int wallDamage = 3;
    int minutesPerRound = 2;

    [[nodiscard]] int roundsToWin() const { return rounds / 2 + 1; }
};

const OptionTable<Settings>& optionTable();

} // namespace hexwright::gladius
