#include "catalog/catalog.h"
#include "cli/console.h"
#include "cli/game_options.h"
#include "cli/lab/long_run.h"
#include "cli/mixed_boards.h"
#include "cli/source.h"
#include "files/files.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "referee/contest.h"
#include "samples/samples.h"
#include "serial/json_writer.h"

#include <QDir>
#include <QLockFile>

namespace hexwright::cli {
namespace {

const CliParameter matchSource{sourceArgument.names,
                               Message::tr("A project or a file with a board game; --mixed can do without"),
                               CliParameter::Optional};
const CliParameter agentOption{"--agent", "AGENT",
                               Message::tr("A bot such as regular or expert, or else a command; give two"),
                               CliParameter::Repeated};
const CliParameter mixedFlag{"--mixed", Message::tr("Play each game on another engine, which the seed draws")};
const CliParameter replaysOption{"--save-replays", "FOLDER",
                                 Message::tr("Add the games to that folder, as game-1.replay.json and so on")};
const CliParameter broughtOption{"--heroes", "A,B",
                                 Message::tr("What each agent brings, such as a nation; may be given several times"),
                                 CliParameter::Repeated};
const CliParameter matchSecretOption{
    "--secret-seed", "SEED",
    Message::tr("Decides the bots’ secret choices; where a command plays, it is drawn afresh unless given")};

/// Its id, in the case that the boards have it in. Throws an Error if no board has it, or one of the match's has it
/// and does not let a player keep it from seat to seat.
std::string heroNamed(const std::string& name, std::span<const Scenario> boards, const MatchSeries& series)
{
    const auto isMeant = [&](const Card& card) {
        return card.kind == CardKind::Hero && sameIgnoringCase(card.id, name);
    };
    const auto hasIt = [&](const Scenario& board) { return std::ranges::any_of(board.cards, isMeant); };
    const auto holder = std::ranges::find_if(boards, hasIt);
    const std::string id = holder == boards.end() ? name : std::ranges::find_if(holder->cards, isMeant)->id;
    std::vector<std::string> offered;
    bool refused = holder == boards.end();
    for (int game = 0; game < MatchSeries::mostGames; ++game) {
        const std::vector<std::string> heroes = heroesOfBothSeats(*series.rulesOf(game));
        refused = refused || (hasIt(series.rulesOf(game)->scenario()) && std::ranges::count(heroes, id) == 0);
        std::ranges::copy_if(heroes, std::back_inserter(offered),
                             [&](const std::string& hero) { return std::ranges::count(offered, hero) == 0; });
    }
    if (!refused)
        return id;
    const std::vector<std::string_view> names(offered.begin(), offered.end());
    throw Error(offered.empty()
                    ? Message::tr("“%1” is not on offer to both seats, nor is any other").arg(name)
                    : Message::tr("“%1” is not on offer to both seats; these are: %2").arg(name).arg(joined(names)),
                Message::verbatim(broughtOption.names));
}

MatchSeries withHeroes(MatchSeries series, std::span<const Scenario> boards, const Arguments& arguments)
{
    for (const std::string& pair : arguments.all(broughtOption)) {
        const QStringList names = qstring(pair).split(u',');
        if (names.size() > 2)
            throw Error(Message::tr("give one for each of the two agents"), Message::verbatim(broughtOption.names));
        for (const int player : {0, 1})
            series.bring(player, heroNamed(names[player % names.size()].trimmed().toStdString(), boards, series));
    }
    return series;
}

MatchSeries seriesFrom(const Arguments& arguments)
{
    const QString path = arguments.path(matchSource);
    if (!arguments.has(matchSource) && (!arguments.has(mixedFlag) || arguments.has(scenarioOption)))
        throw Error(Message::tr("%1 is required").arg(matchSource.names));
    if (!arguments.has(mixedFlag)) {
        const Scenario scenario = readOneScenario(arguments);
        return withHeroes(namingFile(path, [&] { return MatchSeries::bestOfThree(makeRuleSet(scenario)); }),
                          {&scenario, 1}, arguments);
    }
    std::vector<Scenario> own = arguments.has(matchSource) ? scenariosAt(path) : std::vector<Scenario>();
    if (arguments.has(scenarioOption))
        own = {namingFile(path, [&] { return scenarioNamed(own, arguments.text(scenarioOption)); })};
    const std::vector<Scenario> drawn = mixedBoards(own, arguments);
    MatchSeries::Boards boards;
    for (std::size_t game = 0; game < boards.size(); ++game)
        boards[game] = namingFile(path, [&] { return makeRuleSet(drawn.at(game)); });
    return withHeroes(MatchSeries(std::move(boards)), drawn, arguments);
}

PlayerNames agentNames()
{
    return {Message::tr("Agent %1").arg(1), Message::tr("Agent %1").arg(2)};
}

std::string agentJson(std::optional<int> player)
{
    return player ? std::to_string(*player + 1) : "null";
}

/// Empty unless it has decided something.
std::string secretSeedOf(const Contest& contest)
{
    for (int game = 0; game < contest.series().gamesPlayed(); ++game) {
        if (hasSecrets(contest.series().rulesOf(game)->scenario()))
            return std::to_string(contest.secretSeed());
    }
    return {};
}

JsonLine matchJson(const Contest& contest, std::span<const std::string> agents, const QStringList& replays)
{
    const MatchSeries& series = contest.series();
    std::vector<std::string> games;
    for (const GameResult& result : series.results()) {
        const int game = static_cast<int>(games.size());
        games.push_back(JsonLine()
                            .raw("winner", agentJson(result.winner))
                            .add("reason", result.ending)
                            .add("scenario", series.rulesOf(game)->scenario().name)
                            .add("rules", series.rulesOf(game)->scenario().rules->name)
                            .add("engine", engineOf(series.rulesOf(game)->scenario()))
                            .unlessDefault("heroes", std::vector{series.heroOf(0, game), series.heroOf(1, game)},
                                           std::vector<std::string>(2))
                            .raw("opener", agentJson(MatchSeries::openerOf(game)))
                            .add("moves", result.moves)
                            .add("text", result.describe(agentNames()).english())
                            .unlessDefault("replay", replays.value(game).toStdString())
                            .json());
    }
    const std::string_view unlessVoid = series.winner() ? "win" : "draw";
    return JsonLine()
        .add("result", series.isVoid() ? "void" : unlessVoid)
        .raw("winner", agentJson(series.winner()))
        .raw("agents", jsonList(agents, jsonText))
        .add("wins", std::vector{series.winsOf(0), series.winsOf(1)})
        .raw("games", jsonList(games, std::identity()))
        .unlessDefault("secretSeed", secretSeedOf(contest));
}

void printLastGame(const MatchSeries& series)
{
    const int game = series.gamesPlayed() - 1;
    const Scenario& scenario = series.rulesOf(game)->scenario();
    const auto titleOfHero = [&](int player) {
        return std::ranges::find(scenario.cards, series.heroOf(player, game), &Card::id)->title();
    };
    const Message board =
        series.heroOf(0, game).empty()
            ? Message::verbatim(scenario.name)
            : Message::tr("%1 (%2 against %3)").arg(scenario.name).arg(titleOfHero(0)).arg(titleOfHero(1));
    printLine((choosesAtOnce(scenario) ? Message::tr("Game %1, %2, with agent %3 in seat 1. %4")
                                       : Message::tr("Game %1, %2, opened by agent %3. %4"))
                  .arg(game + 1)
                  .arg(board)
                  .arg(MatchSeries::openerOf(game) + 1)
                  .arg(series.results().back().describe(agentNames())));
    flushOutput();
}

void printLastWords(const ContestGame& game)
{
    constexpr qsizetype mostLines = 10;
    for (const int player : {0, 1}) {
        const QStringList lines = game.errorOutput.at(player).split(u'\n', Qt::SkipEmptyParts);
        for (const QString& line : lines.last(std::min(lines.size(), mostLines)))
            printNotices({{Message::tr("agent %1 wrote: %2").arg(player + 1).arg(line.toStdString())}});
    }
}

/// Their numbers go on from the folder's highest. Returns their paths.
QStringList addReplays(const std::vector<Replay>& replays, const QDir& folder)
{
    // Two matches that end together would take the same numbers.
    QLockFile lock(folder.filePath(QStringLiteral(".lock")));
    std::ignore = lock.lock(); // where it cannot be written, neither can the replays
    qint64 number = 0;
    for (const QString& name : folder.entryList({QStringLiteral("game-*.replay.json")}))
        number = std::max<qint64>(number, name.section(u'-', 1).section(u'.', 0, 0).toInt());
    std::vector<NamedBytes> files;
    QStringList paths;
    for (const Replay& replay : replays) {
        paths << folder.filePath(QStringLiteral("game-%1.replay.json").arg(++number));
        files.push_back({paths.last(), QByteArray::fromStdString(writeReplayJson(replay))});
    }
    writeFiles(files);
    printNotices({{Message::tr("the games are saved as %1").arg(paths.join(u", ").toStdString())}});
    return paths;
}

ExitStatus runMatch(const Arguments& arguments)
{
    const std::span<const std::string> agents = arguments.all(agentOption);
    if (agents.size() != 2)
        throw Error(Message::tr("a match needs two agents: give --agent twice"));
    Contest contest(seriesFrom(arguments), {agents[0], agents[1]}, seedFrom(arguments),
                    arguments.number(matchSecretOption, std::numeric_limits<std::uint64_t>::max()));
    if (arguments.has(replaysOption) && !QDir().mkpath(arguments.path(replaysOption)))
        throw Error(Message::tr("the folder cannot be made"), {}, arguments.text(replaysOption));

    const MatchSeries& series = contest.series();
    const LongRun run;
    std::vector<Replay> replays;
    while (!series.over()) {
        ContestGame game = contest.playGame(run.progress());
        if (!arguments.has(jsonFlag))
            printLastGame(series);
        if (series.results().back().ending != GameEnd::Played)
            printLastWords(game);
        replays.push_back(std::move(game.replay));
    }
    const QStringList saved =
        arguments.has(replaysOption) ? addReplays(replays, arguments.path(replaysOption)) : QStringList();
    printAnswer(arguments, matchJson(contest, agents, saved), {series.describe(agentNames())});
    if (run.progress().cancelled())
        return ExitStatus::Stopped;
    return series.isVoid() ? ExitStatus::AnswerIsNo : ExitStatus::Done;
}

} // namespace

Command matchCommand()
{
    return {"match",
            Message::tr("Play a match of a board game between two bots or programs, with the clocks running"),
            R"(relay.json --agent expert --agent "python3 agent.py")",
            {matchSource, agentOption, mixedFlag, broughtOption, scenarioOption, seedOption, matchSecretOption,
             replaysOption, setOptions},
            runMatch};
}

} // namespace hexwright::cli
