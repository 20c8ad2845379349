#include "fuzz_targets.h"

#include "balance/any_result.h"
#include "catalog/catalog.h"
#include "catalog/review.h"
#include "edit/scenario_edits.h"
#include "formats/cards/card_table.h"
#include "formats/formats.h"
#include "playlog/playtest_table.h"
#include "report/sweep_forms.h"
#include "samples/samples.h"
#include "sentence_exercise.h"
#include "serial/game_json.h"
#include "serial/scenario_json.h"
#include "serial/script_json.h"
#include "sim/recording.h"
#include "store/project_file.h"

#include <QTemporaryDir>

#include <stdexcept>

namespace hexwright {
namespace {

/// Long games and large maps are slow without being wrong.
constexpr int mostSteps = 300;
constexpr int mostTiles = 2000;

QString scratchPath(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString asFile(const QString& name, const QByteArray& bytes)
{
    QFile file(scratchPath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("the input cannot be written");
    return file.fileName();
}

const Project& samples()
{
    static const Project project = sampleProject();
    return project;
}

void playSome(const std::shared_ptr<const RuleSet>& rules, GameSetup setup)
{
    Playback game(rules, std::move(setup));
    while (game.position() < mostSteps && game.stepOnce())
        continue;
    for (const LogEntry& entry : game.log())
        std::ignore = rules->describe(entry.event).english();
    std::ignore = game.match().view();
}

void checkAndPlay(const Scenario& scenario)
{
    if (scenario.tiles.size() > mostTiles)
        return;
    const std::string json = writeScenarioJson(scenario);
    try {
        Notices notices;
        readScenarioJson(json, notices);
    } catch (const Error& error) {
        throw std::logic_error(std::string("what was accepted cannot be saved and opened: ") + error.what());
    }
    if (!obstacleToPlay(scenario) && scenario.rules->isPlayable())
        playSome(makeRuleSet(scenario), {});
    std::ignore = review(scenario);
}

void readScenarioAs(const QString& extension, const QByteArray& bytes)
{
    checkAndPlay(readScenarioFile(asFile("input." + extension, bytes)).scenario);
}

void readCards(const QString& /*name*/, const QByteArray& bytes)
{
    Project project = samples();
    for (const TableSource& source : tablesIn("cards.csv", {}, bytes))
        applyPatch(project, importCardTable(readCardTable(openCardTable(source), source.path), "Events", "Duel"));
}

void readSentences(const QString& /*name*/, const QByteArray& bytes)
{
    exerciseSentences(stringView(bytes));
}

void readPlaytests(const QString& /*name*/, const QByteArray& bytes)
{
    readPlaytestFile(asFile(bytes.startsWith('{') || bytes.startsWith('[') ? "games.json" : "games.csv", bytes),
                     {samples(), {}, "Duel"});
}

void playScript(const QString& /*name*/, const QByteArray& bytes)
{
    static const auto rules = makeRuleSet(resolve(samples(), *samples().findScenario("Duel")));
    Notices notices;
    playSome(rules, {.script = readScript(stringView(bytes), notices)});
}

void playReplay(const QString& /*name*/, const QByteArray& bytes)
{
    Notices notices;
    const Replay replay = readReplayJson(stringView(bytes), notices);
    const auto rules = makeRuleSet(replay.scenario);
    checkReadable(*rules, replay.game);
    playSome(rules, setupOf(*rules, replay.game));
}

void readResult(const QString& /*name*/, const QByteArray& bytes)
{
    const balance::PacedResult read = balance::readResultJson(stringView(bytes));
    if (const auto* batch = std::get_if<balance::BatchResult>(&read.result))
        std::ignore = formsOf(*batch, read.pace);
    if (const auto* explanation = std::get_if<balance::Explanation>(&read.result))
        std::ignore = formsOf(*explanation, read.pace);
}

void openProject(const QString& /*name*/, const QByteArray& bytes)
{
    const QString path = asFile("input.hexw", bytes);
    listRevisions(path);
    loadNewestWhole(path);
}

using Target = void (*)(const QString& name, const QByteArray& bytes);

const std::map<QString, Target> targets{
    {"json", readScenarioAs},     {"txt", readScenarioAs}, {"map", readScenarioAs},      {"tmx", readScenarioAs},
    {"tmj", readScenarioAs},      {"cards", readCards},    {"playtests", readPlaytests}, {"script", playScript},
    {"sentences", readSentences}, {"replay", playReplay},  {"result", readResult},       {"project", openProject},
};

} // namespace

QStringList fuzzTargetNames()
{
    QStringList names;
    for (const auto& [name, target] : targets)
        names.append(name);
    return names;
}

bool runFuzzTarget(const QString& name, const QByteArray& bytes)
{
    try {
        targets.at(name)(name, bytes);
    } catch (const Error&) {
        return false;
    }
    return true;
}

} // namespace hexwright
