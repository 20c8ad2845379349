#include "exporting/export_target.h"

#include "playlog/played_games.h"
#include "qtbase/text.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"

#include <QDir>

namespace hexwright {
namespace {

constexpr std::string_view targetPrefix = "export.";

std::string settingNameFor(const QString& file)
{
    return std::string(targetPrefix) + file.toStdString();
}

ExportChoices readChoices(const JsonValue& value)
{
    JsonFields fields(value);
    ExportChoices choices{qstring(fields.require("format").text())};
    for (const JsonValue option : fields.require("options").members())
        choices.options.emplace(option.key(), readOption(option));
    for (const JsonValue asset : fields.require("map").members())
        choices.assets.emplace(asset.key(), asset.text());
    return choices;
}

std::string choicesJson(const ExportChoices& choices)
{
    JsonLine assets;
    for (const auto& [type, asset] : choices.assets)
        assets.add(type, asset);
    return JsonLine()
        .add("format", choices.format.toStdString())
        .raw("options", optionsJson(choices.options))
        .raw("map", assets.json())
        .json();
}

} // namespace

Setting settingOf(const ExportTarget& target)
{
    return {settingNameFor(target.file), choicesJson(target.choices), target.scenario, target.choices.deck};
}

ExportTarget targetOf(const Setting& setting)
{
    ExportTarget target{qstring(std::string_view(setting.name).substr(targetPrefix.size())), setting.scenario,
                        readOwnJson(setting.value, readChoices)};
    target.choices.deck = setting.deck;
    return target;
}

std::vector<ExportTarget> exportTargets(const Project& project)
{
    std::vector<ExportTarget> targets;
    for (const Setting& setting : project.settings) {
        if (setting.name.starts_with(targetPrefix))
            targets.push_back(targetOf(setting));
    }
    return targets;
}

Patch rememberTarget(const ExportTarget& target)
{
    return {Message::tr("Keep the export target “%1”").arg(target.file.toStdString()),
            [setting = settingOf(target)](Project& project) {
                const auto old = std::ranges::find(project.settings, setting.name, &Setting::name);
                (old == project.settings.end() ? project.settings.emplace_back() : *old) = setting;
            }};
}

Patch forgetTarget(const QString& file)
{
    return {Message::tr("Forget the export target “%1”").arg(file.toStdString()), [file](Project& project) {
                const auto isIt = [&](const Setting& setting) { return setting.name == settingNameFor(file); };
                if (std::erase_if(project.settings, isIt) == 0)
                    throw Error(Message::tr("there is no export target “%1”").arg(file.toStdString()));
            }};
}

QString targetFileFor(const QString& projectPath, const QString& path)
{
    return QFileInfo(projectPath).absoluteDir().relativeFilePath(QFileInfo(path).absoluteFilePath());
}

QString pathOfTarget(const QString& projectPath, const ExportTarget& target)
{
    return QDir::cleanPath(QFileInfo(projectPath).dir().filePath(target.file));
}

Scenario scenarioOfTarget(const Project& project, const ExportTarget& target)
{
    if (target.scenario.empty())
        return {ScenarioBody{.name = target.choices.deck}, *project.cards, *project.decks, *project.layouts};
    const ProjectScenario* scenario = project.findScenario(target.scenario);
    if (scenario == nullptr)
        throw Error(Message::tr("there is no scenario “%1”").arg(target.scenario), {}, target.file.toStdString());
    return resolve(project, *scenario);
}

PreparedTargets prepareTargets(const Project& project, const QString& projectPath,
                               std::span<const ExportTarget> targets, const std::string& revision,
                               const Progress& progress)
{
    PreparedTargets all;
    std::map<QString, QString> firstWriter;
    for (const ExportTarget& target : targets) {
        progress.check();
        const QString path = pathOfTarget(projectPath, target);
        const WrittenScenario one = prepareExport(scenarioOfTarget(project, target), path, target.choices, revision,
                                                  progress, all.files, questionsOf(project));
        std::ranges::copy(outsidePlaces(projectPath, path, target.choices.format, one.files),
                          std::back_inserter(all.outside));
        for (const NamedBytes& file : one.files) {
            const auto twin = std::ranges::find(all.files, file.name, &NamedBytes::name);
            if (twin == all.files.end()) {
                all.files.push_back(file);
                firstWriter[file.name] = target.file;
            } else if (twin->bytes != file.bytes) {
                throw Error(Message::tr("the targets “%1” and “%2” both write this file; give one another name")
                                .arg(firstWriter[file.name].toStdString())
                                .arg(target.file.toStdString()),
                            {}, file.name.toStdString());
            }
        }
        all.leftOut.insert(all.leftOut.end(), one.leftOut.begin(), one.leftOut.end());
    }
    return all;
}

} // namespace hexwright
