#include "cli/console.h"
#include "cli/source.h"
#include "exporting/export_target.h"
#include "formats/tile_mapping.h"
#include "linked/edited_tables.h"
#include "model/typed_values.h"
#include "playlog/played_games.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"
#include "store/file_header.h"
#include "store/history.h"

namespace hexwright::cli {
namespace {

const CliParameter exportFileOption{outputOption.names, outputOption.valueName, outputOption.help};
const CliParameter exportDeckOption{"--deck", "NAME", Message::tr("Write only this deck’s cards")};
const CliParameter assetsOption{"--map", "FILE",
                                Message::tr("JSON that gives the client’s tile or asset for each tile type")};
const CliParameter rememberFlag{"--remember", Message::tr("Keep this export as a target of the project")};
const CliParameter allTargetsFlag{"--all", Message::tr("Write all of the project’s targets, or none")};
const CliParameter allowOutsideFlag{
    "--allow-outside",
    Message::tr("Let these exports write outside the project’s folder, now and later on this machine")};
const CliParameter overwriteEditsFlag{"--force",
                                      Message::tr("Replace a card table or a map even if it has been edited")};
const CliParameter forgetOption{"--forget", "FILE", Message::tr("Drop the target that writes this file")};

CliParameter formatOption()
{
    QStringList ids;
    for (const Format& format : formats()) {
        if (format.write != nullptr)
            ids += format.id;
    }
    return {"--format", "FORMAT",
            Message::tr("One of %1; without it, the extension decides").arg(ids.join(", ").toStdString())};
}

/// One for each option that any format has.
std::vector<CliParameter> formatParameters()
{
    std::map<std::string_view, std::pair<const OptionSpec*, QStringList>> users;
    for (const Format& format : formats()) {
        for (const OptionSpec& spec : format.options)
            users.try_emplace(spec.id, &spec, QStringList()).first->second.second << format.id;
    }
    std::vector<CliParameter> parameters;
    for (const auto& [id, use] : users) {
        const OptionSpec& spec = *use.first;
        const bool isSwitch = std::holds_alternative<bool>(spec.defaultValue);
        const bool isText = std::holds_alternative<std::string>(spec.defaultValue);
        const QString words = qstring(joined(spec.choices)).replace(", ", "|");
        parameters.push_back({"--" + std::string(id), words.isEmpty() ? (isText ? "TEXT" : "N") : words.toStdString(),
                              Message::tr("%1 (%2)").arg(spec.help).arg(use.second.join(", ").toStdString()),
                              isSwitch ? CliParameter::Flag : CliParameter::Optional});
    }
    return parameters;
}

ExportChoices choicesFrom(const Arguments& arguments)
{
    const Format& format = formatToWrite(arguments.path(exportFileOption), arguments.path(formatOption()));
    ExportChoices choices{format.id, arguments.text(exportDeckOption)};
    for (const CliParameter& parameter : formatParameters()) {
        if (!arguments.has(parameter))
            continue;
        const std::string id = parameter.names.substr(2);
        const std::string typed = parameter.count == CliParameter::Flag ? "true" : arguments.text(parameter);
        const auto spec = std::ranges::find(format.options, id, &OptionSpec::id);
        choices.options[id] = spec == format.options.end() ? typed : readTypedOption(*spec, typed);
    }
    if (arguments.has(assetsOption))
        choices.assets = readTileMapping(arguments.path(assetsOption));
    return choices;
}

void checkConsent(std::span<const OutsidePlace> outside, const Arguments& arguments)
{
    const QStringList places = placesToAllow(arguments.path(sourceArgument), outside, arguments.has(exportFileOption));
    if (!places.empty() && !arguments.has(allowOutsideFlag)) {
        throw Error(Message::tr("this would write outside the project’s folder, or to a hidden file: %1. Nothing was "
                                "written; if you want those files replaced, add --allow-outside")
                        .arg(places.join(", ").toStdString()),
                    {}, arguments.text(sourceArgument));
    }
}

/// Writes the files, and returns the JSON that tells of them.
JsonLine writeExport(const WrittenScenario& written, std::span<const OutsidePlace> outside, const Arguments& arguments)
{
    checkConsent(outside, arguments);
    std::vector<std::string> files;
    for (const NamedBytes& file : written.files) {
        refuseToOverwrite(file.name, arguments.path(sourceArgument));
        refuseToOverwrite(file.name, arguments.path(assetsOption));
        files.push_back(file.name.toStdString());
    }
    if (!arguments.has(overwriteEditsFlag))
        refuseToOverwriteEdits(written.files);
    writeFiles(written.files);
    noteWrittenTables(written.files);
    if (arguments.has(allowOutsideFlag) || arguments.has(rememberFlag))
        allowPlaces(arguments.path(sourceArgument), outside);
    printNotices(written.leftOut);
    const auto causeJson = [](const Diagnostic& notice) { return jsonText(notice.cause.english()); };
    return JsonLine().add("files", files).raw("leftOut", jsonList(written.leftOut, causeJson));
}

/// A line for each file, and one for each folder of those that are named by their hashes.
std::vector<Message> linesOfFiles(const WrittenScenario& written,
                                  const std::function<Message(const std::string&)>& lineOf)
{
    std::vector<Message> lines;
    std::map<QString, int> folders;
    for (const NamedBytes& file : written.files) {
        if (file.namedByHash)
            ++folders[file.name.section('/', 0, -2)];
        else
            lines.push_back(lineOf(file.name.toStdString()));
    }
    for (const auto& [folder, count] : folders)
        lines.push_back(Message::tr("Files in %1 that belong with it: %2").arg(folder.toStdString() + '/').arg(count));
    return lines;
}

void exportOne(const Arguments& arguments)
{
    const QString source = arguments.path(sourceArgument);
    const QString output = arguments.path(exportFileOption);
    ExportTarget target{targetFileFor(source, output)};
    Scenario scenario;
    std::string revision;
    std::vector<std::string> questions = defaultQuestions();
    refuseToOverwrite(output, source);
    if (isProjectPath(source)) {
        const Saved saved = loadNewest(source);
        revision = revisionStamp(source, saved.hash) + (arguments.has(setOptions) ? "+" : "");
        questions = questionsOf(saved.project);
        const bool deckAlone = arguments.has(exportDeckOption) && !arguments.has(scenarioOption);
        scenario = deckAlone ? scenarioOfTarget(saved.project, {.choices{.deck = arguments.text(exportDeckOption)}})
                             : chooseOneScenario(scenariosIn(saved.project), arguments);
        target.scenario = deckAlone ? std::string() : scenario.name;
    } else {
        scenario = readOneScenario(arguments);
    }
    target.choices = choicesFrom(arguments);

    const WrittenScenario written = prepareExport(scenario, output, target.choices, revision, {}, {}, questions);
    JsonLine json =
        writeExport(written, outsidePlaces(source, output, target.choices.format, written.files), arguments);
    if (arguments.has(rememberFlag))
        updateProject(source, rememberTarget(target));
    const std::vector<Message> lines = linesOfFiles(
        written, [&](const std::string& file) { return Message::tr("Wrote “%1” to %2").arg(scenario.name).arg(file); });
    printAnswer(arguments, json.add("scenario", scenario.name).add("file", output.toStdString()), lines);
}

void exportAll(const Arguments& arguments)
{
    const QString source = arguments.path(sourceArgument);
    const Saved saved = loadNewest(source);
    const std::vector<ExportTarget> targets = exportTargets(saved.project);
    if (targets.empty())
        throw Error(Message::tr("the project has no export target; --remember keeps one"), {}, source.toStdString());
    const PreparedTargets written = prepareTargets(saved.project, source, targets, revisionStamp(source, saved.hash));
    const std::vector<Message> lines =
        linesOfFiles(written, [](const std::string& file) { return Message::tr("Wrote %1").arg(file); });
    printAnswer(arguments, writeExport(written, written.outside, arguments), lines);
}

void forgetOne(const Arguments& arguments)
{
    const QString source = arguments.path(sourceArgument);
    const QString file = targetFileFor(source, arguments.path(forgetOption));
    updateProject(source, forgetTarget(file));
    printAnswer(arguments, JsonLine().add("forgotten", file.toStdString()),
                {Message::tr("%1 is no longer an export target").arg(file.toStdString())});
}

std::vector<CliParameter> parametersOfOneExport()
{
    std::vector<CliParameter> parameters{exportFileOption,    formatOption(), scenarioOption,
                                         exportDeckOption,    setOptions,     encodingOption,
                                         sourceColumnOptions, assetsOption,   rememberFlag};
    std::ranges::copy(formatParameters(), std::back_inserter(parameters));
    return parameters;
}

void checkExportUsage(const Arguments& arguments)
{
    const auto given = [&](const CliParameter& parameter) { return arguments.has(parameter); };
    if (std::ranges::count_if(std::array{exportFileOption, allTargetsFlag, forgetOption}, given) != 1)
        throw Error(Message::tr("give one of -o, --all and --forget; see “hexwright export --help”"));
    for (const CliParameter& parameter : parametersOfOneExport()) {
        if (given(parameter) && !given(exportFileOption))
            throw Error(Message::tr("%1 goes only with -o").arg(parameter.names));
    }
    if (given(sourceColumnOptions) && isProjectPath(arguments.path(sourceArgument)))
        throw Error(Message::tr("--column goes only with a card table"));
    if (given(rememberFlag) && given(setOptions))
        throw Error(Message::tr("a target cannot keep --set; change the option in the scenario"));
    if ((given(rememberFlag) || !given(exportFileOption)) && !isProjectPath(arguments.path(sourceArgument)))
        throw Error(Message::tr("only a project has export targets"), {}, arguments.text(sourceArgument));
}

ExitStatus runExport(const Arguments& arguments)
{
    checkExportUsage(arguments);
    if (arguments.has(allTargetsFlag))
        exportAll(arguments);
    else if (arguments.has(forgetOption))
        forgetOne(arguments);
    else
        exportOne(arguments);
    return ExitStatus::Done;
}

} // namespace

Command exportCommand()
{
    std::vector<CliParameter> parameters = parametersOfOneExport();
    parameters.insert(parameters.begin(), sourceArgument);
    parameters.insert(parameters.end(), {allTargetsFlag, allowOutsideFlag, overwriteEditsFlag, forgetOption});
    return {"export",
            Message::tr("Write a scenario or a deck to a file"),
            "game.hexw --scenario M0 -o m0.json",
            parameters,
            runExport,
            true};
}

} // namespace hexwright::cli
