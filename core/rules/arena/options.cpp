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
                     Message::tr("Round ends in a row on a nexus that win under holdNexus.")),
        choiceOption("initiative", &Settings::initiative, initiatives,
                     {Message::tr("Rolled"), Message::tr("Alternating"), Message::tr("Fixed")},
                     Message::tr("Initiative"),
                     Message::tr("The order of the seats: rolled each round, moving on by one, or by number.")),
        choiceOption(
            "tieOrder", &Settings::tieOrder, tieOrders, {Message::tr("Drawn by the seed"), Message::tr("As listed")},
            Message::tr("Tie order"),
            Message::tr("The order of what happens at once, such as setup and waves of one round: drawn by the "
                        "seed, or as the scenario lists it.")),
        numberOption("commandPoints", &Settings::commandPoints, {0, 1000}, Message::tr("Command points"),
                     Message::tr("How many of a seat's units, beside its hero, take a turn each round.")),
        numberOption("income", &Settings::income, {0, limits::number}, Message::tr("Income"),
                     Message::tr("Rad for each seat in every update.")),
        numberOption("buildSeconds", &Settings::buildSeconds, {0, 3600}, Message::tr("Seconds to order"),
                     Message::tr("How long a person has to choose an order. 0 is no limit.")),
        choiceOption(
            "orderGuard", &Settings::orderGuard, guards,
            {Message::tr("Nobody"), Message::tr("Any unit"), Message::tr("A hero")}, Message::tr("Order guard"),
            Message::tr("Who of its side must stay next to an order, or it is lost: nobody, any unit, or a hero.")),
        choiceOption("recovery", &Settings::recovery, recoveries,
                     {Message::tr("None"), Message::tr("Respawn"), Message::tr("By a team-mate")},
                     Message::tr("Recovery"),
                     Message::tr("What saves a downed hero: nothing, returning at its start, or a team-mate.")),
        numberOption("heroLives", &Settings::heroLives, {1, 1000}, Message::tr("Hero lives"),
                     Message::tr("Lives under respawn, the first included.")),
        numberOption("eventEvery", &Settings::eventEvery, {0, mostRounds}, Message::tr("Event every"),
                     Message::tr("Rounds from one event card to the next, starting in round 2. 0 is never.")),
        numberOption("trapDamage", &Settings::trapDamage, {0, limits::number}, Message::tr("Trap damage"),
                     Message::tr("What a trap deals where there is no trap deck.")),
        numberOption("lootRad", &Settings::lootRad, {0, limits::number}, Message::tr("Loot Rad"),
                     Message::tr("What a hero finds on a loot tile.")),
        numberOption("wildCap", &Settings::wildCap, {0, 10'000}, Message::tr("Wild cap"),
                     Message::tr("No wild unit spawns that would bring the wild figures above this.")),
        switchOption("wildDisruption", &Settings::wildDisruption, Message::tr("Wild disruption"),
                     Message::tr("Whether an enemy beside an unguarded wild breeder halts it.")),
        numberOption("laneSight", &Settings::laneSight, {0, limits::mapSide}, Message::tr("Lane sight"),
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
