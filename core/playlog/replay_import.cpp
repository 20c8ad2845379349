#include "playlog/replay_import.h"

#include "edit/scenario_edits.h"
#include "files/files.h"
#include "model/game_type.h"
#include "playlog/played_games.h"
#include "playlog/playtest_columns.h"
#include "qtbase/paths.h"
#include "serial/game_json.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hexwright {
namespace {

std::string scenarioOfReplay(const Replay& replay, const Project& project, const std::string& named)
{
    const NameSet names = scenarioNames(project);
    std::string played = named.empty() ? presentNameOf(replay, project) : named;
    // Playtests outlive their scenario.
    if (replay.account && !names.contains(played) &&
        std::ranges::count(*project.playtests, played, &Playtest::scenario) > 0)
        return played;
    const std::string* name = findScenarioName(names, played);
    if (name == nullptr && !named.empty())
        throw Error(Message::tr("there is no scenario “%1”").arg(named));
    if (name == nullptr && names.size() != 1) {
        throw Error(Message::tr("the project has no scenario “%1”; name the one that was played with --scenario")
                        .arg(replay.scenario.name));
    }
    const ProjectScenario& scenario = *project.findScenario(name != nullptr ? *name : *names.begin());
    if (scenario.rules != replay.scenario.rules) {
        throw Error(Message::tr("this game has the rules “%1”, but “%2” has “%3”")
                        .arg(replay.scenario.rules->name)
                        .arg(scenario.name)
                        .arg(scenario.rules->name));
    }
    return scenario.name;
}

} // namespace

bool isReplayFile(const QString& path)
{
    // Within a text, the quotes would have backslashes.
    static const QRegularExpression format(R"("format"\s*:\s*"hexwright-replay")",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.endsWith(".json", Qt::CaseInsensitive) && QFileInfo(path).isFile() &&
           QString::fromUtf8(namingFile(path, [&] { return utf8Text(readFile(path)); })).contains(format);
}

PeoplesReplay readPeoplesReplay(const QString& path, const Project& project, const std::string& scenario,
                                Notices& notices, const Progress& progress, int threads)
{
    PeoplesReplay read;
    readFileWith(path, notices, [&](const QByteArray& bytes) {
        const Replay replay = readReplayJson(stringView(utf8Text(bytes)), notices);
        const std::string name = scenarioOfReplay(replay, project, scenario);
        if (replay.account) {
            read.playtest = playtestOf(replay, progress.between(0, 0, 1));
            read.playtest->scenario = name;
        }
        try {
            if (project.findScenario(name) == nullptr)
                return;
            read.compared = balance::compareChoices(replay, notices, progress, threads);
            read.compared->scenario = name;
            read.compared->file = QFileInfo(path).fileName().toStdString();
        } catch (const Error&) {
            if (!read.playtest) // which is worth its notes, even if nobody had a choice
                throw;
        }
    });
    return read;
}

Patch addReplay(const PeoplesReplay& replay)
{
    return {Message::tr("Add a replay"), [replay](Project& project) {
                if (replay.playtest)
                    keepPlayedGames(project, {*replay.playtest});
                // The project may have more of this game already.
                if (!replay.compared ||
                    (replay.playtest && findPlayedGame(project, replay.playtest->replay.id)->replay.moves !=
                                            replay.playtest->replay.moves))
                    return;
                const Setting setting = settingOf(*replay.compared);
                if (project.findScenario(setting.scenario) == nullptr)
                    throw Error(Message::tr("there is no scenario “%1”").arg(setting.scenario));
                const auto known = std::ranges::find(project.settings, setting.name, &Setting::name);
                (known == project.settings.end() ? project.settings.emplace_back() : *known) = setting;
            }};
}

Patch removeReplay(std::string setting)
{
    return {Message::tr("Remove a replay"), [name = std::move(setting)](Project& project) {
                std::erase_if(project.settings, [&](const Setting& each) { return each.name == name; });
            }};
}

} // namespace hexwright
