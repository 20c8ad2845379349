#pragma once

#include "model/option.h"

namespace hexwright::arena {

enum class Goal { LastStanding, Survive, DestroyBreeders, HoldNexus };
enum class Initiative { Roll, Alternate, Fixed };
enum class TieOrder { Drawn, Listed };
enum class Recovery { None, Respawn, Ally };

constexpr int firstEventRound = 2;

/// A scenario's options as the engine reads them. optionSpecs() declares their meaning and defaults.
struct Settings {
    Goal goal{};
    int roundLimit{};
    int holdRounds{};
    Initiative initiative{};
    TieOrder tieOrder{};
    int commandPoints{};
    int income{};
    int buildSeconds{};
    Recovery recovery{};
    int heroLives{};
    int eventEvery{};
    int trapDamage{};
    int lootRad{};
    int wildCap{};
    bool wildDisruption{};
    int laneSight{};
};

std::vector<OptionSpec> optionSpecs();

/// Throws an Error for a value that its option does not allow.
Settings readSettings(const Options& options);

/// How many event cards have been played by the end of a round, in a game that lasts so long.
int eventsDrawnBy(const Options& options, int round);

} // namespace hexwright::arena
