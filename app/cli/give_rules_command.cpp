#include "cli/console.h"
#include "cli/source.h"
#include "edit/scenario_edits.h"
#include "formats/formats.h"
#include "model/game_type.h"
#include "qtbase/paths.h"
#include "samples/given_rules.h"
#include "serial/json_writer.h"
#include "store/file_header.h"
#include "store/project_file.h"

namespace hexwright::cli {
namespace {

const CliParameter ruledOutput{outputOption.names, "FILE",
                               Message::tr("The file to write, in place of changing a project")};

/// To the one that --scenario names, or else to every layout that has rules on offer.
std::vector<GivenRules> giveRulesAmong(std::vector<Scenario> scenarios, const Arguments& arguments)
{
    if (arguments.has(scenarioOption))
        scenarios = {scenarioNamed(scenarios, arguments.text(scenarioOption))};
    if (scenarios.size() != 1)
        std::erase_if(scenarios, [](const Scenario& scenario) { return sampleForLayout(scenario) == nullptr; });
    if (scenarios.empty())
        throw Error(Message::tr("no scenario is a layout for an engine of the catalogue"));
    std::vector<GivenRules> given;
    std::ranges::transform(scenarios, std::back_inserter(given), withRulesGiven);
    return given;
}

std::vector<GivenRules> giveRulesAndWrite(const QString& source, const Arguments& arguments)
{
    std::vector<GivenRules> given;
    if (arguments.has(ruledOutput)) {
        refuseToOverwrite(arguments.path(ruledOutput), source);
        given = namingFile(source, [&] { return giveRulesAmong(scenariosAt(source), arguments); });
        if (given.size() > 1)
            throw Error(Message::tr("a file holds one scenario; pick one with --scenario"));
        printNotices(writeScenarioFile(given.front().scenario, arguments.path(ruledOutput)));
    } else if (isProjectPath(source)) {
        const auto change = [&](Project& project) {
            given = giveRulesAmong(scenariosIn(project), arguments);
            for (const GivenRules& each : given)
                importScenario(each.scenario).change(project);
        };
        namingFile(source, [&] { updateProject(source, {Message::tr("Give the rules"), change}); });
    } else {
        throw Error(Message::tr("only a project is changed in place; name the file to write with -o"), {},
                    source.toStdString());
    }
    return given;
}

std::string givenJson(const GivenRules& given)
{
    return JsonLine()
        .add("name", given.scenario.name)
        .add("rules", given.scenario.rules->name)
        .raw("changes", jsonList(given.changes, [](const Message& change) { return jsonText(change.english()); }))
        .unlessDefault("obstacle", given.obstacle.english())
        .json();
}

ExitStatus runGiveRules(const Arguments& arguments)
{
    const std::vector<GivenRules> given = giveRulesAndWrite(arguments.path(sourceArgument), arguments);
    ExitStatus status = ExitStatus::Done;
    std::vector<Message> lines;
    for (const GivenRules& each : given) {
        for (const Message& change : each.changes)
            lines.push_back(Message::tr("%1: %2").arg(each.scenario.name).arg(change));
        if (!each.obstacle.empty()) {
            lines.push_back(each.obstacle);
            status = ExitStatus::AnswerIsNo;
        }
    }
    printAnswer(arguments, JsonLine().raw("scenarios", jsonList(given, givenJson)), lines);
    return status;
}

} // namespace

Command giveRulesCommand()
{
    return {"give-rules",
            Message::tr("Give a layout the rules of its engine, and keep what you have made of it"),
            "game.hexw",
            {sourceArgument, scenarioOption, ruledOutput},
            runGiveRules};
}

} // namespace hexwright::cli
