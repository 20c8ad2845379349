#pragma once

#include "model/game_type.h"

namespace hexwright::territory {

/// The options' values. options.cpp declares their meanings and defaults.
struct Settings {
    int roundLimit = 0;
    int ordersPerRound = 0;
    int levelCost = 0;
    int speed = 0;
    int laneSpeed = 0;
    int claimDamage = 0;
    int claimHp = 0;
    int specialFactor = 0;
    int nexusFactor = 0;
    int homeFactor = 0;
    int occupyRounds = 0;
    int minutesPerRound = 0;
};

std::vector<OptionSpec> optionSpecs();
Speeds speedsIn(const Options& options);

/// Throws an Error for a value out of its range.
Settings readSettings(const Options& options);

} // namespace hexwright::territory
