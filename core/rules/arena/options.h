#pragma once

#include "model/option_table.h"

namespace hexwright::arena {

enum class Goal { LastStanding, Survive, DestroyBreeders, HoldNexus };
enum class Initiative { Roll, Alternate, Fixed };
enum class TieOrder { Drawn, Listed };
enum class Recovery { None, Respawn, Ally };

enum class OrderGuard { None, Any, Hero };

constexpr int firstEventRound = 2;

/// A scenario's options as the engine reads them. optionTable() says what each means.
struct Settings {
    Goal goal = Goal::LastStanding;
    int roundLimit = 50;
    int holdRounds = 3;
    Initiative initiative = Initiative::Roll;
    TieOrder tieOrder = TieOrder::Drawn;
    int commandPoints = 2;
    int income = 0;
    int buildSeconds = 30;
    Recovery recovery = Recovery::None;
    int heroLives = 3;
    int eventEvery = 1;
    int trapDamage = 2;
    int lootRad = 3;
    int wildCap = 60;
    bool wildDisruption = true;
    int laneSight = 3;
    OrderGuard orderGuard = OrderGuard::None;
    int roundMinutes = 2;
};

const OptionTable<Settings>& optionTable();

/// How many event cards have been played by the end of a round, in a game that lasts so long.
int eventsDrawnBy(const Options& options, int round);

} // namespace hexwright::arena
