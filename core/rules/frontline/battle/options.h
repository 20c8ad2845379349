#pragma once

#include "model/option_table.h"

namespace hexwright::frontline::battle {

/// The most troops that a side can have, which bounds the work of a tick.
constexpr int troopLimit = 100;

struct BattleSettings {
    bool realTime = false;
    int totalSeconds = 420;
    int ticksASecond = 2;
    int morale = 3000;
    int takeSeconds = 5;
    int paySeconds = 20;
    int reserves = 2;
    int mostTroops = 24;
    int toughness = 7;
    int headquartersAttack = 10;
};

const OptionTable<BattleSettings>& battleOptions();

} // namespace hexwright::frontline::battle
