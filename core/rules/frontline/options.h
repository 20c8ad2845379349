#pragma once

#include "model/option_table.h"

namespace hexwright::frontline {

struct Settings {
    int headquartersHp = 20;
    int startingOre = 12;
    int baseIncome = 3;
    int oreIncome = 1;
    int counterBonus = 100;
    // Only a game of turns reads the rest.
    int ordersPerTurn = 3;
    int strikeBack = 50;
    int drain = 1;
    int roundLimit = 30;
    int secondOre = 3;
    int minutesPerRound = 1;
};

const OptionTable<Settings>& optionTable();

} // namespace hexwright::frontline
