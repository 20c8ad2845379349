#include "cli/source.h"

#include "catalog/catalog.h"
#include "cli/column_options.h"
#include "cli/console.h"
#include "formats/cards/card_import.h"
#include "formats/formats.h"
#include "qtbase/paths.h"
#include "samples/given_rules.h"
#include "store/file_header.h"
#include "store/project_file.h"

#include <QFileInfo>

namespace hexwright::cli {
namespace {

std::string quotedNames(const std::vector<Scenario>& scenarios)
{
    std::string names;
    for (const Scenario& scenario : scenarios)
        names.append(names.empty() ? "“" : ", “").append(scenario.name).append("”");
    return names;
}

Error noScenario()
{
    return Error(Message::tr("the project has no scenario"));
}

std::vector<Scenario> chosenScenarios(std::vector<Scenario> all, const QString& path, const Arguments& arguments)
{
    if (!arguments.has(scenarioOption))
        return all;
    return {namingFile(path, [&] { return scenarioNamed(all, arguments.text(scenarioOption)); })};
}

void settleOptions(Scenario& scenario, const QString& path, const Arguments& arguments)
{
    for (const std::string& assignment : arguments.all(setOptions))
        setOptionOrNumber(scenario, assignment);
    printNotices(optionNotices(scenario), path);
    if (sampleForLayout(scenario) != nullptr) {
        printNotices({{Message::tr("“%1” is a layout, and there are now rules for it; “hexwright give-rules” adds them")
                           .arg(scenario.name)}},
                     path);
    }
}

Scenario scenarioOfTable(const QString& path, const QString& encoding, ColumnOptions& columns)
{
    Notices notices;
    Scenario scenario = scenarioOfCardTables(
        tablesIn(path, encoding), {columns.chosen()}, notices,
        [&](const TableSource& source, const ColumnMap& map) { columns.report(source.label(), map); });
    printNotices(notices);
    return scenario;
}

} // namespace

std::vector<Scenario> scenariosIn(const Project& project)
{
    std::vector<Scenario> scenarios;
    scenarios.reserve(project.scenarios.size());
    for (const Shared<ProjectScenario>& scenario : project.scenarios)
        scenarios.push_back(resolve(project, *scenario));
    return scenarios;
}

std::vector<Scenario> scenariosAt(const QString& path, const QString& encoding)
{
    if (isProjectPath(path))
        return scenariosIn(loadProject(path));
    ReadScenario read = readScenarioFile(path, encoding);
    printNotices(read.notices);
    std::vector<Scenario> scenarios; // a list in braces would copy it
    scenarios.push_back(std::move(read.scenario));
    return scenarios;
}

std::vector<std::vector<Scenario>> scenariosAtEach(const QStringList& paths, const Arguments& arguments)
{
    const bool hasChoices = arguments.has(sourceColumnOptions);
    if (hasChoices && std::ranges::none_of(paths, isCardTablePath))
        throw Error(Message::tr("--column goes only with a card table"));
    ColumnOptions columns(arguments.all(sourceColumnOptions));
    const QString encoding = arguments.path(encodingOption);
    std::vector<std::vector<Scenario>> all;
    for (const QString& path : paths) {
        if (hasChoices && isCardTablePath(path))
            all.emplace_back().push_back(scenarioOfTable(path, encoding, columns));
        else
            all.push_back(scenariosAt(path, encoding));
    }
    columns.checkHeadings();
    return all;
}

Scenario scenarioNamed(const std::vector<Scenario>& scenarios, const std::string& name)
{
    if (scenarios.empty())
        throw noScenario();
    std::vector<Scenario> alike;
    for (const Scenario& scenario : scenarios) {
        if (scenario.name == name)
            return scenario;
        if (sameIgnoringCase(scenario.name, name))
            alike.push_back(scenario);
    }
    if (alike.size() != 1)
        throw Error(Message::tr("there is no scenario “%1”; it has %2").arg(name).arg(quotedNames(scenarios)));
    return alike.front();
}

void refuseToOverwrite(const QString& output, const QString& source)
{
    // Qt takes any two files that are missing for the same.
    if (QFileInfo::exists(source) && QFileInfo(output) == QFileInfo(source))
        throw Error(Message::tr("this is the source; it is never overwritten"), {}, output.toStdString());
    refuseToOverwriteProject(output);
}

void checkWritable(const QString& output)
{
    const QFileInfo folder(QFileInfo(output).absolutePath());
    if (!folder.isDir() || !folder.isWritable() || QFileInfo(output).isDir())
        throw Error(Message::tr("no file can be written there"), {}, output.toStdString());
}

std::vector<Scenario> readScenarios(const QString& path, const Arguments& arguments)
{
    return chooseScenarios(std::move(scenariosAtEach({path}, arguments).front()), path, arguments);
}

std::vector<Scenario> chooseScenarios(std::vector<Scenario> all, const QString& path, const Arguments& arguments)
{
    std::vector<Scenario> scenarios = chosenScenarios(std::move(all), path, arguments);
    for (Scenario& scenario : scenarios)
        settleOptions(scenario, path, arguments);
    return scenarios;
}

Scenario readOneScenario(const Arguments& arguments)
{
    return chooseOneScenario(std::move(scenariosAtEach({arguments.path(sourceArgument)}, arguments).front()),
                             arguments);
}

Scenario chooseOneScenario(std::vector<Scenario> all, const Arguments& arguments)
{
    const QString path = arguments.path(sourceArgument);
    std::vector<Scenario> scenarios = chosenScenarios(std::move(all), path, arguments);
    if (scenarios.empty())
        throw noScenario().inFile(path.toStdString());
    if (scenarios.size() > 1) {
        throw Error(
            Message::tr("the project has several scenarios; pick one with --scenario: %1").arg(quotedNames(scenarios)),
            {}, path.toStdString());
    }
    settleOptions(scenarios.front(), path, arguments);
    return std::move(scenarios.front());
}

} // namespace hexwright::cli
