#include "balance/size_for_minutes.h"

#include "balance/playtests/lengths.h"
#include "balance/wording.h"
#include "generate/generate.h"
#include "generate/sizes.h"
#include "model/limits.h"

#include <cmath>
#include <mutex>

namespace hexwright::balance {
namespace {

/// Games are played at these sides, and a side between two is taken to lie on the line between their lengths.
constexpr auto measuredSides = std::to_array({21, 27, 33, 41, 51, 65, 81, 101, 129, 161, 201});

/// Any number of maps of any size.
struct MapFamily {
    generate::Recipe recipe;
    const Scenario& sample;
    const Options& ruleOptions;

    [[nodiscard]] Scenario mapOf(int side, std::int64_t number) const
    {
        generate::Recipe sized = recipe;
        sized.seed = deriveSeed(side, number);
        sized.width = sized.height = side;
        Scenario map = generateMap(sized, sample);
        map.name.clear(); // so that no playtest is its own
        for (const auto& [id, value] : ruleOptions)
            map.options[id] = value;
        return map;
    }
};

/// One game a map, since maps differ.
Histogram roundsOnMaps(const MapFamily& family, int side, GameRange games, const RunOptions& running)
{
    Histogram rounds;
    std::mutex mutex;
    forEachOnThreads(games.size(), running, [&](std::int64_t index) {
        const std::int64_t game = games.first + index;
        const Tally tally = Batch(family.mapOf(side, game), {}).play({game, game + 1}, {1, running.progress});
        const std::scoped_lock lock(mutex);
        rounds += tally.rounds;
    });
    running.progress.check();
    return rounds;
}

/// Plays until the length is known to a few per cent, or it is plainly of no interest, or the size has had its share.
double medianRoundsAt(const MapFamily& family, int side, double aim, const RunOptions& running)
{
    const int seats = family.recipe.players;
    const int wave = std::max(4, 24 / seats);
    const int most = std::clamp(400'000 / (side * side * seats), 12, 200);
    const bool isSmallest = side == generate::smallestSide(seats);
    Histogram rounds;
    for (int games = 0; games < most; games += wave) {
        rounds += roundsOnMaps(family, side, {games, games + wave}, running);
        const Estimate mean = rounds.mean();
        const bool isFarOff = mean.high * 1.3 < aim || (mean.low > aim * 1.3 && !isSmallest);
        if (isFarOff || (games > 0 && mean.margin() <= 0.05 * mean.value))
            break;
    }
    return rounds.median();
}

struct SideAndRounds {
    int side = 0;
    double rounds = 0;
};

SideAndRounds sideForRounds(const MapFamily& family, double aim, const RunOptions& running)
{
    std::vector open{generate::smallestSide(family.recipe.players)};
    const int smallest = open.front();
    std::ranges::copy_if(measuredSides, std::back_inserter(open), [&](int side) { return side > smallest + 2; });
    std::optional<SideAndRounds> shorter;
    std::optional<SideAndRounds> longer;
    constexpr int mostSteps = 5;
    for (int side = smallest, step = 0; !open.empty(); ++step) {
        const RunOptions part{running.threads, running.progress.part(std::min(step, mostSteps - 1), mostSteps)};
        const double rounds = medianRoundsAt(family, side, aim, part);
        (rounds < aim ? shorter : longer) = {side, rounds};
        std::erase_if(open, [&](int other) { return rounds < aim ? other <= side : other >= side; });
        // A game is about as much longer as its map is wider.
        const double guess = side * aim / std::max(rounds, 1.0);
        if (!open.empty())
            side = std::ranges::min(open, {}, [&](int other) { return std::abs(other - guess); });
    }
    if (!shorter || !longer)
        return shorter ? *shorter : longer.value();
    const double roundsPerHex = (longer->rounds - shorter->rounds) / (longer->side - shorter->side);
    const auto hexes = static_cast<int>(std::lround((aim - shorter->rounds) / roundsPerHex));
    return {shorter->side + hexes, shorter->rounds + hexes * roundsPerHex};
}

Pace paceOfOption(const OptionSpec& option, const Options& options)
{
    const auto minutes = static_cast<double>(option.numberIn(options));
    return {{minutes, minutes, minutes}};
}

/// What the project's scenarios of these rules have set, or else the default.
MapPace paceOfScenarios(const OptionSpec& option, Rules rules, const Project& project)
{
    const ProjectScenario* first = nullptr;
    for (const auto& scenario : project.scenarios) {
        if (scenario->rules != rules || !scenario->options.contains(option.id))
            continue;
        first = first == nullptr ? &*scenario : first;
        if (option.numberIn(scenario->options) != option.numberIn(first->options)) {
            throw Error(Message::tr("“%1” and “%2” differ in %3, so the project has no one pace")
                            .arg(first->name)
                            .arg(scenario->name)
                            .arg(option.id));
        }
    }
    if (first == nullptr)
        return {paceOfOption(option, {}), Message::tr("the pace that the rules assume"), "rules"};
    return {paceOfOption(option, first->options), Message::tr("the pace that “%1” assumes").arg(first->name),
            "project"};
}

} // namespace

MapPace paceForMaps(const generate::Recipe& recipe, const Scenario& sample, const Project& project,
                    const PlayedScenarios& played, const RunOptions& running, const Options& ruleOptions,
                    const std::optional<Pace>& given)
{
    const Rules rules = recipe.rules;
    if (!rules->isPlayable())
        throw Error(Message::tr("a map without rules is not played, so it has no length in minutes"));
    const Scenario map = MapFamily{recipe, sample, ruleOptions}.mapOf(generate::smallestSide(recipe.players), 0);
    const auto option = std::ranges::find(rules->options, rules->paceOption, &OptionSpec::id);
    MapPace found = [&]() -> MapPace {
        if (given)
            return {*given};
        if (option != rules->options.end() && ruleOptions.contains(option->id))
            return {paceOfOption(*option, ruleOptions)};
        if (const auto pace = studyPlaytests(project, map, played, running.progress, running.threads).pace)
            return {*pace, Message::tr("the pace of the project’s playtests"), "playtests"};
        if (option != rules->options.end())
            return paceOfScenarios(*option, rules, project);
        throw Error(Message::tr("the %1 rules have no pace of their own; it takes a project with %2 timed playtests "
                                "of them, or --minutes-per-round on the command line")
                        .arg(rules->name)
                        .arg(PlaytestStudy::fewestForPace));
    }();
    found.pace = atPeoplesSkill(found.pace, project, map, {}, PacedGames::OfVariants, running).value();
    return found;
}

TimedSize sizeForMinutes(const generate::Recipe& recipe, const Scenario& sample, Band minutes, const MapPace& pace,
                         const RunOptions& running, const Options& ruleOptions)
{
    const double perRound = pace.pace.minutesFor({1, 1, 1}).value;
    const double aim = (minutes.least + minutes.most) / 2.0 / perRound;
    const SideAndRounds found = sideForRounds({recipe, sample, ruleOptions}, aim, running);
    TimedSize size{found.side, static_cast<int>(std::min<double>(std::round(found.rounds * perRound), limits::number))};
    size.fits = size.minutes >= minutes.least && size.minutes <= minutes.most;
    const Message length = Message::tr("the median game takes about %1 minutes, at %2 (minutes a round: %3)")
                               .arg(size.minutes)
                               .arg(pace.origin)
                               .arg(decimalText(pace.pace.minutesPerRound.value, 2));
    size.text = size.fits ? Message::tr("On maps of %1x%1 %2.").arg(size.side).arg(length)
                          : Message::tr("No size from %1x%1 to %2x%2 gives %3 to %4 minutes for %5 seats. The nearest "
                                        "is %6x%6, where %7.")
                                .arg(generate::smallestSide(recipe.players))
                                .arg(measuredSides.back())
                                .arg(minutes.least)
                                .arg(minutes.most)
                                .arg(recipe.players)
                                .arg(size.side)
                                .arg(length);
    return size;
}

} // namespace hexwright::balance
