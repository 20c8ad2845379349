#include "cli/clash_printer.h"
#include "cli/console.h"
#include "cli/difference_printer.h"
#include "cli/import_art.h"
#include "cli/import_tables.h"
#include "cli/source.h"
#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "formats/art/art_files.h"
#include "formats/cards/card_import.h"
#include "formats/tile_mapping.h"
#include "linked/edited_tables.h"
#include "qtbase/paths.h"
#include "serial/json_writer.h"
#include "store/file_header.h"
#include "store/overridden_values.h"
#include "store/past_playtests.h"
#include "store/project_copies.h"

#include <set>

namespace hexwright::cli {
namespace {

const CliParameter filesArgument{"FILE",
                                 Message::tr("Scenario files, other projects or copies of this one, tables of cards or "
                                             "playtests, or art: pictures, folders of them and tilesets"),
                                 CliParameter::OneOrMore};
const CliParameter importPlaytestsFlag{
    "--playtests", Message::tr("The files are tables of games that people played, or replays of them")};
const CliParameter nameOption{"--name", "NAME", Message::tr("The scenario's name in the project, in place of its own")};
const CliParameter tileMapOption{"--map", "FILE",
                                 Message::tr("JSON that says which of a foreign map’s tiles is which type")};

void mapTiles(Scenario& scenario, const QString& mappingPath)
{
    printNotices(namingFile(mappingPath, [&] { return mapTileTypes(scenario, readTileMapping(mappingPath)); }),
                 mappingPath);
}

/// Those that other projects have of the scenarios that come from them.
std::vector<Playtest> playtestsToImport(const Arguments& arguments,
                                        const std::map<std::string, std::string>& fileOfName)
{
    std::vector<Playtest> playtests;
    for (const std::string& file : arguments.all(filesArgument)) {
        if (!isProjectPath(QString::fromStdString(file)))
            continue;
        const Project other = loadProject(QString::fromStdString(file));
        for (const Playtest& playtest : *other.playtests) {
            if (const auto source = fileOfName.find(playtest.scenario);
                source == fileOfName.end() || source->second != file)
                continue;
            playtests.push_back(playtest);
            if (arguments.has(nameOption))
                playtests.back().scenario = arguments.text(nameOption);
        }
    }
    if (playtests.empty())
        return playtests;
    // A game that we have corrected or removed stays so.
    const QString path = arguments.path(projectArgument);
    const Project ours = loadProject(path);
    return playtestsWithout(playtests, playtestsWithout(pastPlaytests(path), *ours.playtests));
}

bool isCopy(const QString& file, const Arguments& arguments)
{
    return isProjectPath(file) && isCopyOf(arguments.path(projectArgument), file);
}

std::vector<Scenario> scenariosToImport(const QStringList& files, const Arguments& arguments,
                                        std::vector<Playtest>& playtests)
{
    std::vector<Scenario> scenarios;
    std::map<std::string, std::string> fileOfName;
    for (const QString& path : files) {
        const std::string file = path.toStdString();
        for (Scenario& scenario : readScenarios(path, arguments)) {
            if (const auto [first, isNew] = fileOfName.emplace(scenario.name, file); !isNew) {
                throw Error(Message::tr("%1 has a scenario “%2” too; import one of them alone, with --name")
                                .arg(first->second)
                                .arg(scenario.name),
                            {}, file);
            }
            if (arguments.has(tileMapOption))
                mapTiles(scenario, arguments.path(tileMapOption));
            scenarios.push_back(std::move(scenario));
        }
    }
    if (arguments.has(nameOption)) {
        if (scenarios.size() != 1)
            throw Error(Message::tr("--name fits one scenario, and there are %1").arg(std::ssize(scenarios)));
        if (arguments.text(nameOption).empty())
            throw Error(Message::tr("--name must not be empty"));
        scenarios.front().name = arguments.text(nameOption);
    }
    playtests = playtestsToImport(arguments, fileOfName);
    return scenarios;
}

std::string importedJson(std::string_view name, bool replaced)
{
    return JsonLine().add("name", name).add("replaced", replaced).json();
}

/// Adds the scenarios that are new or changed to `scenarios`.
std::string mergeJson(const QString& copy, const CopyMerge& merge, std::vector<std::string>& scenarios)
{
    for (const Shared<ProjectScenario>& now : merge.after.scenarios) {
        const ProjectScenario* was = merge.before.findScenario(now->name);
        if (was == nullptr || resolve(merge.before, *was) != resolve(merge.after, *now))
            scenarios.push_back(importedJson(now->name, was != nullptr));
    }
    return JsonLine()
        .add("file", copy.toStdString())
        .raw("differences", differencesJson(differences(merge.before, merge.after)))
        .raw("clashes", clashTitlesJson(merge.clashes))
        .json();
}

void printMerge(const QString& project, const QString& copy, const CopyMerge& merge)
{
    if (merge.before == merge.after) {
        printLine(Message::tr("Nothing changes with %1").arg(copy.toStdString()));
        return;
    }
    printLine(Message::tr("Merged with %1, which changes this:").arg(copy.toStdString()));
    printDifferences(differences(merge.before, merge.after));
    printNewClashes(project, merge.clashes);
}

void printImport(const QStringList& copies, const std::vector<CopyMerge>& merges,
                 const std::vector<Scenario>& scenarios, const std::set<std::string>& replaced, std::int64_t playtests,
                 const Arguments& arguments)
{
    std::vector<std::string> scenariosJson;
    std::vector<std::string> mergesJson;
    for (qsizetype index = 0; index < copies.size(); ++index) {
        if (arguments.has(jsonFlag))
            mergesJson.push_back(mergeJson(copies[index], merges[index], scenariosJson));
        else
            printMerge(arguments.path(projectArgument), copies[index], merges[index]);
        printNotices(merges[index].notices);
    }
    if (arguments.has(jsonFlag)) {
        for (const Scenario& scenario : scenarios)
            scenariosJson.push_back(importedJson(scenario.name, replaced.contains(scenario.name)));
        JsonLine result;
        result.raw("scenarios", jsonList(scenariosJson, std::identity()));
        if (!copies.empty())
            result.raw("merged", jsonList(mergesJson, std::identity()));
        printJson(result);
        return;
    }
    for (const Scenario& scenario : scenarios) {
        printLine((replaced.contains(scenario.name)
                       ? Message::tr("Replaced “%1”; its earlier version stays in the history")
                       : Message::tr("Added “%1”"))
                      .arg(scenario.name));
    }
    if (playtests != 0)
        printLine(Message::tr("Playtests added: %1").arg(playtests));
}

ExitStatus importScenariosAndCopies(const Arguments& arguments)
{
    const bool asItIs = arguments.has(nameOption) || arguments.has(setOptions) || arguments.has(tileMapOption);
    QStringList copies;
    QStringList others;
    std::map<QString, std::string> onlyScenario;
    for (const QString& path : arguments.paths(filesArgument)) {
        const bool merges = !asItIs && isCopy(path, arguments);
        (merges ? copies : others) << path;
        if (merges && arguments.has(scenarioOption))
            onlyScenario[path] = readScenarios(path, arguments).front().name;
    }
    std::vector<Playtest> playtests;
    const std::vector<Scenario> scenarios = scenariosToImport(others, arguments, playtests);
    std::set<std::string> replaced;
    Notices overridden;
    const bool fromCopy = std::ranges::any_of(others, [&](const QString& path) { return isCopy(path, arguments); });
    const auto change = [&](Project& project) {
        for (const Scenario& scenario : scenarios) {
            if (const ProjectScenario* ours = project.findScenario(scenario.name)) {
                replaced.insert(scenario.name);
                std::ranges::move(fromCopy ? changesBetween(resolve(project, *ours), scenario)
                                           : valuesOverriddenBy(scenario, project),
                                  std::back_inserter(overridden));
            }
            importScenario(scenario).change(project);
        }
        playtests = playtestsWithout(playtests, *project.playtests);
        addPlaytests(playtests).change(project);
    };
    const std::vector<CopyMerge> merges =
        mergeCopies(arguments.path(projectArgument), copies, Patch{Message::tr("Import"), change}, {}, onlyScenario)
            .merges;
    std::ranges::for_each(others, noteImportedMap);
    printImport(copies, merges, scenarios, replaced, std::ssize(playtests), arguments);
    printNotices(overridden);
    return ExitStatus::Done;
}

ExitStatus runImport(const Arguments& arguments)
{
    if (const QStringList paths = arguments.paths(filesArgument); std::ranges::all_of(paths, isArtPath)) {
        for (const CliParameter& parameter :
             {nameOption, setOptions, tileMapOption, importDeckOption, importPlaytestsFlag, columnOptions}) {
            if (arguments.has(parameter))
                throw Error(Message::tr("art has no use for %1").arg(parameter.names));
        }
        return importArt(paths, arguments);
    }
    if (arguments.has(importPlaytestsFlag)) {
        for (const CliParameter& parameter : {nameOption, setOptions, tileMapOption, importDeckOption}) {
            if (arguments.has(parameter))
                throw Error(Message::tr("a table of playtests has no use for %1").arg(parameter.names));
        }
        return importPlaytestTables(arguments.all(filesArgument), arguments);
    }

    if (arguments.has(importDeckOption) || arguments.has(dryRunFlag) || arguments.has(columnOptions) ||
        arguments.has(sheetOptions) || std::ranges::any_of(arguments.paths(filesArgument), isCardTablePath)) {
        for (const CliParameter& parameter : {nameOption, setOptions, tileMapOption}) {
            if (arguments.has(parameter))
                throw Error(Message::tr("a card table has no use for %1; --deck names its deck").arg(parameter.names));
        }
        return importCardTables(arguments.all(filesArgument), arguments);
    }
    return importScenariosAndCopies(arguments);
}

} // namespace

Command importCommand()
{
    return {"import",
            Message::tr("Add scenarios, decks, art or playtests to a project: all of them, or none"),
            "game.hexw nest.json m0.txt",
            {projectArgument, filesArgument, nameOption, scenarioOption, setOptions, tileMapOption, importDeckOption,
             importPlaytestsFlag, sheetOptions, columnOptions, noLinkFlag, dryRunFlag, encodingOption},
            runImport};
}

} // namespace hexwright::cli
