#include "rules/arena/options.h"

#include "model/limits.h"

namespace hexwright::arena {

constexpr auto namesOf(Goal /*tag*/)
{
    return std::to_array<std::string_view>({"lastStanding", "survive", "destroyBreeders", "holdNexus"});
}

constexpr auto namesOf(Initiative /*tag*/)
{
    return std::to_array<std::string_view>({"roll", "alternate", "fixed"});
}

constexpr auto namesOf(TieOrder /*tag*/)
{
    return std::to_array<std::string_view>({"drawn", "listed"});
}

constexpr auto namesOf(Recovery /*tag*/)
{
    return std::to_array<std::string_view>({"none", "respawn", "ally"});
}

constexpr auto namesOf(OrderGuard /*tag*/)
{
    return std::to_array<std::string_view>({"none", "any", "hero"});
}

const OptionTable<Settings>& optionTable()
{
    static constexpr auto goals = namesOf(Goal{});
    static constexpr auto initiatives = namesOf(Initiative{});
    static constexpr auto tieOrders = namesOf(TieOrder{});
    static constexpr auto recoveries = namesOf(Recovery{});
    static constexpr auto guards = namesOf(OrderGuard{});
    constexpr int mostRounds = 10'000;
    static const OptionTable<Settings> options{
        choiceOption("goal", &Settings::goal, goals,
                     {Message::tr("Last team standing"), Message::tr("Survive"), Message::tr("Destroy the breeders"),
                      Message::tr("Hold the nexus")},
                     Message::tr("Goal"), Message::tr("How a team wins.")),
        numberOption("roundLimit", &Settings::roundLimit, {1, mostRounds}, Message::tr("Round limit"),
                     Message::tr("The game stops after this round.")),
        numberOption("holdRounds", &Settings::holdRounds, {1, mostRounds}, Message::tr("Rounds to hold"),
                     Message::tr("When the goal is to hold the nexus: how many rounds in a row a team must hold it.")),
        choiceOption("initiative", &Settings::initiative, initiatives,
                     {Message::tr("Rolled"), Message::tr("Alternating"), Message::tr("Fixed")},
                     Message::tr("Initiative"),
                     Message::tr("The order of the seats: rolled each round, moving on by one, or by number.")),
        choiceOption(
            "tieOrder", &Settings::tieOrder, tieOrders, {Message::tr("Drawn by the seed"), Message::tr("As listed")},
            Message::tr("Order of ties"),
            Message::tr("The order of what happens at once, such as setup and waves of one round: drawn by the "
                        "seed, or as the scenario lists it.")),
        numberOption("commandPoints", &Settings::commandPoints, {0, 1000}, Message::tr("Command points"),
                     Message::tr("How many of a seat's units, beside its hero, take a turn each round.")),
        numberOption("income", &Settings::income, {0, limits::number}, Message::tr("Income"),
                     Message::tr("The Rad that each seat gets as a round begins, from round 2 on.")),
        numberOption("buildSeconds", &Settings::buildSeconds, {0, 3600}, Message::tr("Seconds to order"),
                     Message::tr("How long a person has to choose an order. 0 is no limit.")),
        choiceOption("orderGuard", &Settings::orderGuard, guards,
                     {Message::tr("Nobody"), Message::tr("Any unit"), Message::tr("A hero")},
                     Message::tr("Who guards an order"),
                     Message::tr("Who must stay next to a spawner while it works on an order, or the order is lost.")),
        choiceOption("recovery", &Settings::recovery, recoveries,
                     {Message::tr("None"), Message::tr("Respawn"), Message::tr("By a team-mate")},
                     Message::tr("Recovery"),
                     Message::tr("What saves a downed hero: nothing, returning at its start, or a team-mate.")),
        numberOption("heroLives", &Settings::heroLives, {1, 1000}, Message::tr("Hero lives"),
                     Message::tr("How many lives a hero has when heroes respawn, counting the first.")),
        numberOption("eventEvery", &Settings::eventEvery, {0, mostRounds}, Message::tr("Rounds between events"),
                     Message::tr("Rounds from one event card to the next, starting in round 2. 0 is never.")),
        numberOption("trapDamage", &Settings::trapDamage, {0, limits::number}, Message::tr("Trap damage"),
                     Message::tr("What a trap deals where there is no trap deck.")),
        numberOption("lootRad", &Settings::lootRad, {0, limits::number}, Message::tr("Rad from loot"),
                     Message::tr("What a hero finds on a loot tile.")),
        numberOption("wildCap", &Settings::wildCap, {0, 10'000}, Message::tr("Most wild figures"),
                     Message::tr("No wild unit spawns that would bring the wild figures above this.")),
        switchOption("wildDisruption", &Settings::wildDisruption, Message::tr("Wild disruption"),
                     Message::tr("Whether an enemy beside an unguarded wild breeder halts it.")),
        numberOption("laneSight", &Settings::laneSight, {0, limits::mapSide}, Message::tr("Distance to leave a lane"),
                     Message::tr("An enemy this near makes a wild unit leave its lane.")),
        // Scenarios of 1.0.0 may hold a "minutesPerRound" of their own, with a value that would be refused.
        numberOption("roundMinutes", &Settings::roundMinutes, {1, 1000}, Message::tr("Minutes a round"),
                     Message::tr("Turns rounds into an estimate of a real match's length.")),
    };
    return options;
}

int eventsDrawnBy(const Options& options, int round)
{
    const Settings settings = optionTable().read(options);
    const int last = std::min(round, settings.roundLimit);
    return settings.eventEvery == 0 || last < firstEventRound ? 0 : (last - firstEventRound) / settings.eventEvery + 1;
}

} // namespace hexwright::arena
