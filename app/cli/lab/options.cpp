#include "cli/lab/options.h"

#include "balance/batch.h"
#include "balance/project_heroes.h"
#include "cli/lab/playtest_pace.h"
#include "model/limits.h"
#include "model/typed_values.h"
#include "qtbase/text.h"
#include "sim/bots.h"
#include "store/file_header.h"
#include "store/history.h"

#include <QRegularExpression>

namespace hexwright::cli {
namespace {

struct SourceContent {
    std::vector<Scenario> scenarios;
    InputScenario origin;
};

SourceContent readSourceContent(const Arguments& arguments)
{
    const QString path = arguments.path(sourceArgument);
    if (!isProjectPath(path))
        return {scenariosAt(path, arguments.path(encodingOption)), {.path = path}};
    const Saved saved = loadNewest(path);
    return {scenariosIn(saved.project),
            InputScenario{Scenario(), path, saved.project,
                          arguments.has(setOptions) ? "" : revisionStamp(path, saved.hash)}};
}

void bringHeroes(InputScenario& input, const Arguments& arguments, std::span<const std::string> vary)
{
    if (input.project &&
        balance::addNamedHeroes(input.scenario, *input.project, listFrom(arguments, heroesOption), vary))
        input.revision.clear();
}

balance::Lineup lineupFrom(const Arguments& arguments)
{
    balance::Lineup lineup{botsFrom(arguments), listFrom(arguments, heroesOption)};
    for (const std::string& what : listFrom(arguments, rotateOption)) {
        if (sameIgnoringCase(what, "bots"))
            lineup.rotateBots = true;
        else if (sameIgnoringCase(what, "heroes"))
            lineup.rotateHeroes = true;
        else
            throw Error(Message::tr("“%1” is not one of %2").arg(what).arg("bots, heroes"),
                        Message::verbatim(rotateOption.names));
    }
    return lineup;
}

} // namespace

std::vector<SeatPick> offerHeroes(Scenario& scenario, const Arguments& arguments)
{
    if (!arguments.has(heroesOption))
        return {};
    balance::Plan plan;
    plan.lineup.bots.emplace_back(randomBotName);
    plan.lineup.heroes = listFrom(arguments, heroesOption);
    const balance::Batch batch(scenario, plan);
    scenario = batch.rules()->scenario();
    return batch.assignmentOf(0).picks;
}

balance::Plan planFrom(const Arguments& arguments)
{
    balance::Plan plan{seedFrom(arguments),
                       arguments.integer(gamesOption, 1, limits::games).value_or(balance::Plan().games),
                       lineupFrom(arguments)};
    if (arguments.has(skillsFlag))
        plan.expertGames =
            arguments.integer(expertGamesOption, 1, limits::games).value_or(balance::usualExpertGames(plan.games));
    else if (arguments.has(expertGamesOption))
        throw Error(Message::tr("%1 goes with --skills").arg(expertGamesOption.names));
    return plan;
}

int threadsFrom(const Arguments& arguments)
{
    constexpr int mostThreads = 1024;
    return arguments.integer(threadsOption, 1, mostThreads).value_or(balance::allThreads());
}

std::optional<Band> bandFrom(const Arguments& arguments, const CliParameter& option, std::optional<Band> usual)
try {
    return arguments.has(option) ? readBand(arguments.text(option), limits::number, unitNamedIn(option.names)) : usual;
} catch (const Error& error) {
    throw Error(error.diagnostic().cause, Message::verbatim(option.names));
}

balance::Shard shardFrom(const Arguments& arguments)
{
    if (!arguments.has(shardOption))
        return {};
    const auto parts =
        QRegularExpression(R"(^\s*(\d{1,6})\s*/\s*(\d{1,6})\s*$)").match(qstring(arguments.text(shardOption)));
    const balance::Shard shard{parts.captured(1).toInt(), parts.captured(2).toInt()};
    if (shard.index >= shard.count || shard.count > balance::Shard::most) {
        throw Error(Message::tr("“%1” is not I/N, with I from 0 to below N, and N up to %2")
                        .arg(arguments.text(shardOption))
                        .arg(balance::Shard::most),
                    Message::verbatim(shardOption.names));
    }
    return shard;
}

std::vector<InputScenario> readInputScenarios(const Arguments& arguments)
{
    SourceContent content = readSourceContent(arguments);
    std::vector<InputScenario> inputs;
    for (Scenario& scenario : chooseScenarios(std::move(content.scenarios), content.origin.path, arguments)) {
        inputs.emplace_back(content.origin).scenario = std::move(scenario);
        bringHeroes(inputs.back(), arguments, {});
    }
    return inputs;
}

InputScenario readInputScenario(const Arguments& arguments, std::span<const std::string> vary)
{
    SourceContent content = readSourceContent(arguments);
    content.origin.scenario = chooseOneScenario(std::move(content.scenarios), arguments);
    bringHeroes(content.origin, arguments, vary);
    return std::move(content.origin);
}

std::optional<balance::Pace> assumedPace(const Arguments& arguments)
{
    if (!arguments.has(paceOption))
        return std::nullopt;
    return balance::readPace(arguments.text(paceOption), Message::verbatim(paceOption.names));
}

std::optional<balance::Pace> paceOf(const InputScenario& input, const Arguments& arguments, balance::PacedGames games,
                                    const Progress& progress, const balance::Deadline& deadline)
{
    std::optional<balance::Pace> pace = balance::exactPaceOr(input.scenario, assumedPace(arguments));
    if (!input.project)
        return orStatedPace(pace, input.scenario);
    const balance::RunOptions options{threadsFrom(arguments), progress};
    if (!pace && !input.project->playtests->empty())
        pace = playtestStudy(input, options, deadline).pace;
    return atPeoplesSkill(pace, *input.project, input.scenario, lineupFrom(arguments), games, options, deadline);
}

std::optional<balance::Pace> withAssumedMinutes(const std::optional<balance::Pace>& pace, const Arguments& arguments)
{
    std::optional<balance::Pace> assumed = assumedPace(arguments);
    if (assumed && pace)
        std::tie(assumed->skill, assumed->skillRounds, assumed->stretch) =
            std::tie(pace->skill, pace->skillRounds, pace->stretch);
    return assumed && !(pace && pace->exact) ? assumed : pace;
}

} // namespace hexwright::cli
