#pragma once

#include "model/option_table.h"

namespace hexwright::territory {

/// The options' values. optionTable() says what each means.
struct Settings {
    int roundLimit = 500;
    int ordersPerRound = 3;
    int levelCost = 10;
    int highestLevel = 255;
    int speed = 1;
    int laneSpeed = 2;
    int trapLoss = 25;
    int claimDamage = 100;
    int claimHp = 100;
    int specialFactor = 2;
    int nexusFactor = 3;
    int homeFactor = 5;
    int occupyRounds = 2;
    int minutesPerRound = 1;
};

const OptionTable<Settings>& optionTable();

} // namespace hexwright::territory
