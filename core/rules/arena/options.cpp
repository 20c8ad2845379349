#include "rules/arena/options.h"

#include "model/limits.h"

namespace hexwright::arena {
namespace {

struct DeclaredOption {
    OptionSpec spec;
    std::function<void(Settings&, const OptionValue&)> store;
};

DeclaredOption number(std::string_view id, int Settings::* member, std::int64_t byDefault, std::pair<int, int> range,
                      Message title, Message help)
{
    return {{id, byDefault, std::move(title), std::move(help), range.first, range.second},
            [member](Settings& to, const OptionValue& value) {
                to.*member = static_cast<int>(std::get<std::int64_t>(value));
            }};
}

DeclaredOption toggle(std::string_view id, bool Settings::* member, bool byDefault, Message title, Message help)
{
    return {{id, byDefault, std::move(title), std::move(help)},
            [member](Settings& to, const OptionValue& value) { to.*member = std::get<bool>(value); }};
}

/// `words` follows the enum, and its first is the default.
template <typename Enum>
DeclaredOption choice(std::string_view id, Enum Settings::* member, std::span<const std::string_view> words,
                      std::vector<Message> wordTitles, Message title, Message help)
{
    return {{id, std::string(words[0]), std::move(title), std::move(help), 0, 0, words, std::move(wordTitles)},
            [member, words](Settings& to, const OptionValue& value) {
                to.*member = static_cast<Enum>(std::ranges::find(words, std::get<std::string>(value)) - words.begin());
            }};
}

const std::vector<DeclaredOption>& declaredOptions()
{
    static constexpr auto goals =
        std::to_array<std::string_view>({"lastStanding", "survive", "destroyBreeders", "holdNexus"});
    static constexpr auto initiatives = std::to_array<std::string_view>({"roll", "alternate", "fixed"});
    static constexpr auto tieOrders = std::to_array<std::string_view>({"drawn", "listed"});
    static constexpr auto recoveries = std::to_array<std::string_view>({"none", "respawn", "ally"});
    constexpr int mostRounds = 10'000;
    static const std::vector<DeclaredOption> options{
        choice("goal", &Settings::goal, goals,
               {Message::tr("Last team standing"), Message::tr("Survive"), Message::tr("Destroy the breeders"),
                Message::tr("Hold the nexus")},
               Message::tr("Goal"), Message::tr("How a team wins.")),
        number("roundLimit", &Settings::roundLimit, 50, {1, mostRounds}, Message::tr("Round limit"),
               Message::tr("The game stops after this round.")),
        number("holdRounds", &Settings::holdRounds, 3, {1, mostRounds}, Message::tr("Rounds to hold"),
               Message::tr("Round ends in a row on a nexus that win under holdNexus.")),
        choice("initiative", &Settings::initiative, initiatives,
               {Message::tr("Rolled"), Message::tr("Alternating"), Message::tr("Fixed")}, Message::tr("Initiative"),
               Message::tr("The order of the seats: rolled each round, moving on by one, or by number.")),
        choice("tieOrder", &Settings::tieOrder, tieOrders, {Message::tr("Drawn by the seed"), Message::tr("As listed")},
               Message::tr("Tie order"),
               Message::tr("The order of what happens at once, such as setup and waves of one round: drawn by the "
                           "seed, or as the scenario lists it.")),
        number("commandPoints", &Settings::commandPoints, 2, {0, 1000}, Message::tr("Command points"),
               Message::tr("How many of a seat's units, beside its hero, take a turn each round.")),
        number("income", &Settings::income, 0, {0, limits::number}, Message::tr("Income"),
               Message::tr("Rad for each seat in every update.")),
        number("buildSeconds", &Settings::buildSeconds, 30, {0, 3600}, Message::tr("Seconds to order"),
               Message::tr("How long a person has to choose an order. 0 is no limit.")),
        choice("recovery", &Settings::recovery, recoveries,
               {Message::tr("None"), Message::tr("Respawn"), Message::tr("By a team-mate")}, Message::tr("Recovery"),
               Message::tr("What saves a downed hero: nothing, returning at its start, or a team-mate.")),
        number("heroLives", &Settings::heroLives, 3, {1, 1000}, Message::tr("Hero lives"),
               Message::tr("Lives under respawn, the first included.")),
        number("eventEvery", &Settings::eventEvery, 1, {0, mostRounds}, Message::tr("Event every"),
               Message::tr("Rounds from one event card to the next, starting in round 2. 0 is never.")),
        number("trapDamage", &Settings::trapDamage, 2, {0, limits::number}, Message::tr("Trap damage"),
               Message::tr("What a trap deals where there is no trap deck.")),
        number("lootRad", &Settings::lootRad, 3, {0, limits::number}, Message::tr("Loot Rad"),
               Message::tr("What a hero finds on a loot tile.")),
        number("wildCap", &Settings::wildCap, 60, {0, 10'000}, Message::tr("Wild cap"),
               Message::tr("No wild unit spawns that would bring the wild figures above this.")),
        toggle("wildDisruption", &Settings::wildDisruption, true, Message::tr("Wild disruption"),
               Message::tr("Whether an enemy beside an unguarded wild breeder halts it.")),
        number("laneSight", &Settings::laneSight, 3, {0, limits::mapSide}, Message::tr("Lane sight"),
               Message::tr("An enemy this near makes a wild unit leave its lane.")),
    };
    return options;
}

} // namespace

std::vector<OptionSpec> optionSpecs()
{
    std::vector<OptionSpec> specs;
    std::ranges::transform(declaredOptions(), std::back_inserter(specs), &DeclaredOption::spec);
    return specs;
}

Settings readSettings(const Options& options)
{
    Settings settings;
    for (const DeclaredOption& option : declaredOptions())
        option.store(settings, option.spec.valueIn(options));
    return settings;
}

int eventsDrawnBy(const Options& options, int round)
{
    const Settings settings = readSettings(options);
    const int last = std::min(round, settings.roundLimit);
    return settings.eventEvery == 0 || last < firstEventRound ? 0 : (last - firstEventRound) / settings.eventEvery + 1;
}

} // namespace hexwright::arena
