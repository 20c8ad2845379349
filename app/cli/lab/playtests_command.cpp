#include "balance/playtests/against_bots.h"
#include "balance/playtests/comparison.h"
#include "balance/playtests/footprints.h"
#include "balance/playtests/playtest_report.h"
#include "balance/playtests/thinking.h"
#include "cli/console.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "cli/lab/playtest_pace.h"
#include "cli/revisions.h"
#include "edit/playtest_edits.h"
#include "files/files.h"
#include "playlog/played_games.h"
#include "playlog/playtest_cells.h"
#include "playlog/playtest_json.h"
#include "playlog/playtest_table.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "serial/game_json.h"

namespace hexwright::cli {
namespace {

const CliParameter playtestOutputOption{
    "-o,--output", "FILE", Message::tr("Also writes the playtests as .csv, or one scenario’s report as .html")};
const CliParameter playedGameOption{"--game", "ID",
                                    Message::tr("Only writes that game’s replay, to the .json file that -o names")};
const CliParameter questionsFlag{"--questions", Message::tr("Only shows what players are asked after a game")};
const CliParameter questionOptions{"--question", "TEXT",
                                   Message::tr("Asks this in place of the present questions; up to three times"),
                                   CliParameter::Repeated};

Project projectToList(const QString& path, const Arguments& arguments)
{
    const CliParameter revision = revisionOption(CliParameter::Optional);
    return arguments.has(revision) ? loadRevision(path, findRevision(path, qstring(arguments.text(revision))).number)
                                   : loadProject(path);
}

/// Those that have playtests or replays, or the one that --scenario names. A deleted one has only its name.
std::vector<Scenario> scenariosToList(const Project& project, const Arguments& arguments)
{
    std::vector<Scenario> scenarios = scenariosIn(project);
    for (const Playtest& playtest : *project.playtests) {
        if (std::ranges::find(scenarios, playtest.scenario, &Scenario::name) != scenarios.end())
            continue;
        scenarios.emplace_back().name = playtest.scenario;
    }
    if (arguments.has(scenarioOption))
        return {scenarioNamed(scenarios, arguments.text(scenarioOption))};
    const std::vector<balance::ComparedReplay> replays = balance::comparedReplaysOf(project);
    std::erase_if(scenarios, [&](const Scenario& scenario) {
        return std::ranges::count(*project.playtests, scenario.name, &Playtest::scenario) == 0 &&
               std::ranges::count(replays, scenario.name, &balance::ComparedReplay::scenario) == 0;
    });
    return scenarios;
}

std::vector<Playtest> playtestsOf(const Project& project, const std::vector<Scenario>& scenarios)
{
    std::vector<Playtest> playtests = *project.playtests;
    std::erase_if(playtests, [&](const Playtest& playtest) {
        return std::ranges::find(scenarios, playtest.scenario, &Scenario::name) == scenarios.end();
    });
    return playtests;
}

std::string studiedGameJson(const balance::StudiedGame& game, const balance::PlaytestStudy& study)
{
    const Playtest& playtest = game.playtest;
    const char* const version = game.fingerprint == study.fingerprint ? "present" : "earlier";
    return JsonLine()
        .add("date", playtest.date)
        .add("revision", playtest.revision)
        .add("version", game.versionKnown ? version : "unknown")
        .raw("seats", playtest.seats > 0 ? std::to_string(playtest.seats) : "null")
        .add("ending", playtest.ending)
        .add("winners", playtest.winners)
        .raw("rounds", playtest.rounds ? std::to_string(*playtest.rounds) : "null")
        .raw("minutes", playtest.seconds ? minutesCell(playtest.seconds) : "null")
        .add("notes", playtest.notes)
        .raw("replay", playedReplayJson(playtest.replay))
        .json();
}

std::string fittedPaceJson(const balance::PlaytestStudy& study)
{
    if (!study.pace)
        return "null";
    const auto number = [](double value) { return QString::number(value).toStdString(); };
    return JsonLine()
        .raw("minutesPerRound", number(study.pace->minutesPerRound.value))
        .raw("low", number(study.pace->minutesPerRound.low))
        .raw("high", number(study.pace->minutesPerRound.high))
        .add("playtests", study.pace->playtests)
        .add("borrowed", study.borrowed.size())
        .json();
}

std::string playtestStudyJson(const std::string& scenario, const balance::PlaytestStudy& study,
                              const balance::RunOptions& options)
{
    return JsonLine()
        .add("name", scenario)
        .raw("pace", fittedPaceJson(study))
        .raw("people", peoplesSkillJson(study.people))
        .raw("againstBots", againstBotsJson(study))
        .raw("thinking", thinkingJson(thinkingTimesOf(study)))
        .raw("besideBots", footprintsJson(footprintsOf(study, options)))
        .raw("playtests", jsonList(study.games, [&](const auto& game) { return studiedGameJson(game, study); }))
        .json();
}

ReportSection playtestListSection(const balance::PlaytestStudy& study)
{
    constexpr std::size_t shownOfId = 8;
    const bool hasReplays = std::ranges::any_of(study.games, [](const auto& game) { return game.account != nullptr; });
    ReportSection list{Message::tr("Games")};
    list.table.headings = {Message::tr("Date"),   Message::tr("Revision"), Message::tr("Seats"), Message::tr("Winner"),
                           Message::tr("Rounds"), Message::tr("Minutes"),  Message::tr("Notes")};
    if (hasReplays)
        list.table.headings.insert(list.table.headings.begin(), Message::tr("Game"));
    for (const balance::StudiedGame& game : study.games) {
        const Playtest& playtest = game.playtest;
        std::vector<Statement>& row = list.table.rows.emplace_back();
        if (hasReplays)
            row.push_back({Message::verbatim(playtest.replay.id.substr(0, shownOfId))});
        for (const std::string& cell :
             {playtest.date, playtest.revision, playtest.seats > 0 ? std::to_string(playtest.seats) : "",
              winnerCell(playtest), playtest.rounds ? std::to_string(*playtest.rounds) : "",
              minutesCell(playtest.seconds), qstring(playtest.notes).simplified().toStdString()})
            row.push_back({Message::verbatim(cell)});
    }
    return list;
}

/// Only beside enough replays of people, so that listing a table's games stays quick.
std::optional<balance::BatchResult> botsBesideReplays(const Scenario& scenario, const balance::PlaytestStudy& study,
                                                      const balance::RunOptions& options)
try {
    const auto counts = [](const balance::StudiedGame& game) { return game.account && game.timed(); };
    if (std::ranges::count_if(study.games, counts) < balance::fewestToCompare)
        return std::nullopt;
    balance::BatchResult result =
        balance::runBatch(scenario, {.games = gamesForLength(study.lineup), .lineup = study.lineup}, options);
    options.progress.check();
    return result;
} catch (const Error&) {
    return std::nullopt; // it has been deleted, or cannot be played
}

Report playtestListReport(const Scenario& scenario, const balance::PlaytestStudy& study,
                          const balance::RunOptions& options)
{
    const auto bots = botsBesideReplays(scenario, study, {options.threads, options.progress.part(0, 2)});
    Report report =
        playtestReport(scenario, study, bots ? &*bots : nullptr, {options.threads, options.progress.part(1, 2)});
    if (!study.games.empty())
        report.sections.insert(report.sections.begin(), playtestListSection(study));
    return report;
}

ExitStatus runQuestions(const Arguments& arguments)
{
    const QString path = arguments.path(projectArgument);
    if (const std::span<const std::string> asked = arguments.all(questionOptions); !asked.empty())
        updateProject(path, setQuestions({asked.begin(), asked.end()}));
    const std::vector<std::string> questions = questionsOf(projectToList(path, arguments));
    if (arguments.has(jsonFlag)) {
        printJson(JsonLine().add("questions", questions));
        return ExitStatus::Done;
    }
    for (const std::string& question : questions)
        printLine(qstring(question));
    if (questions.empty())
        printLine(Message::tr("Players are asked nothing."));
    return ExitStatus::Done;
}

/// By its id, or the start of that.
const Playtest& playedGameNamed(const Project& project, const std::string& id)
{
    if (const Playtest* game = findPlayedGame(project, id))
        return *game;
    const auto fits = [&](const Playtest& game) { return !game.replay.empty() && game.replay.id.starts_with(id); };
    const std::int64_t count = std::ranges::count_if(*project.playtests, fits);
    if (count != 1) {
        throw Error((count == 0 ? Message::tr("there is no game “%1”; “hexwright playtests” lists their ids")
                                : Message::tr("several games’ ids begin with “%1”; --json has them whole"))
                        .arg(id));
    }
    return *std::ranges::find_if(*project.playtests, fits);
}

ExitStatus writePlayedGame(const Project& project, const Arguments& arguments)
{
    const QString output = arguments.path(playtestOutputOption);
    if (!output.endsWith(".json", Qt::CaseInsensitive))
        throw Error(Message::tr("--game needs -o with a file such as game.replay.json"));
    const Replay replay = namingFile(arguments.path(projectArgument), [&] {
        return replayOf(playedGameNamed(project, arguments.text(playedGameOption)).replay);
    });
    writeFiles(std::array{NamedBytes{output, QByteArray::fromStdString(writeReplayJson(replay))}});
    printAnswer(arguments, JsonLine().add("game", replay.account.value().id).add("file", output.toStdString()),
                {Message::tr("Saved %1").arg(output.toStdString())});
    return ExitStatus::Done;
}

/// Writes a table at once. True if it is a report, which has to wait.
bool prepareOutput(const Project& project, const std::vector<Scenario>& scenarios, const Arguments& arguments)
{
    if (!arguments.has(playtestOutputOption))
        return false;
    const QString path = arguments.path(projectArgument);
    const QString output = arguments.path(playtestOutputOption);
    if (output.endsWith(".html", Qt::CaseInsensitive)) {
        if (scenarios.size() != 1)
            throw Error(Message::tr("a report is of one scenario; name it with --scenario"), {}, output.toStdString());
        checkWritable(output);
        return true;
    }
    if (!output.endsWith(".csv", Qt::CaseInsensitive))
        throw Error(Message::tr("playtests are written as .csv or .html"), {}, output.toStdString());
    const std::vector<Revision> revisions = listRevisions(path);
    const std::string usual = scenarios.size() == 1 ? scenarios.front().name : std::string();
    writePlaytestTable(output, playtestsOf(project, scenarios), {project, revisions, usual}, path);
    return false;
}

ExitStatus listPlaytests(const Project& project, const Arguments& arguments)
{
    const QString path = arguments.path(projectArgument);
    const std::vector<Scenario> scenarios = namingFile(path, [&] { return scenariosToList(project, arguments); });
    const bool writesReport = prepareOutput(project, scenarios, arguments);
    std::vector<std::string> json;
    std::vector<Report> reports;
    ExitStatus status = ExitStatus::Done;
    try {
        const LongRun run;
        for (const Scenario& scenario : scenarios) {
            const Progress part = run.progress().part(&scenario - scenarios.data(), std::ssize(scenarios));
            const balance::PlaytestStudy study =
                playtestStudy({scenario, path, project}, {balance::allThreads(), part.part(0, 2)});
            const balance::RunOptions options{balance::allThreads(), part.part(1, 2)};
            if (arguments.has(jsonFlag))
                json.push_back(playtestStudyJson(scenario.name, study, options));
            if (!arguments.has(jsonFlag) || writesReport)
                reports.push_back(playtestListReport(scenario, study, options));
        }
    } catch (const Cancelled&) {
        printError(Message::tr("stopped before every scenario was listed"));
        status = ExitStatus::Stopped;
    }

    if (writesReport && !reports.empty())
        writeResultFile({reports.front()}, arguments.path(playtestOutputOption));
    if (arguments.has(jsonFlag)) {
        printJson(JsonLine()
                      .raw("scenarios", jsonList(json, std::identity()))
                      .add("questions", questionsOf(project))
                      .raw("versions", playedVersionsJson(playtestsOf(project, scenarios))));
        return status;
    }
    if (scenarios.empty())
        printLine(Message::tr("The project has no playtests; “import --playtests” adds a table of them."));
    for (const Report& report : reports) {
        if (&report != reports.data())
            printLine();
        printReport(report);
    }
    return status;
}

ExitStatus runPlaytests(const Arguments& arguments)
{
    if (arguments.has(questionsFlag) || arguments.has(questionOptions)) {
        for (const CliParameter& parameter : {playtestOutputOption, playedGameOption, scenarioOption}) {
            if (arguments.has(parameter))
                throw Error(Message::tr("the questions have no use for %1").arg(parameter.names));
        }
        return runQuestions(arguments);
    }
    const QString path = arguments.path(projectArgument);
    const Project project = projectToList(path, arguments);
    if (arguments.has(playtestOutputOption))
        refuseToOverwrite(arguments.path(playtestOutputOption), path);
    return arguments.has(playedGameOption) ? writePlayedGame(project, arguments) : listPlaytests(project, arguments);
}

} // namespace

Command playtestsCommand()
{
    return {"playtests",
            Message::tr("List the games that people played, with their pace, notes and answers, beside the bots’"),
            "game.hexw --scenario Duel -o playtests.csv",
            {projectArgument, scenarioOption, revisionOption(CliParameter::Optional), playtestOutputOption,
             playedGameOption, questionsFlag, questionOptions},
            runPlaytests,
            true};
}

} // namespace hexwright::cli
