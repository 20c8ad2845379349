#include "referee/contest.h"

#include "qtbase/text.h"
#include "referee/turn_line.h"
#include "sim/bots.h"
#include "sim/recording.h"
#include "system/process_tree.h"

#include <QRandomGenerator>

namespace hexwright {
namespace {

constexpr auto timeNow = std::chrono::steady_clock::now;

bool namesBot(const RuleSet& rules, std::string_view agent)
{
    return std::ranges::any_of(
        botsFor(rules.scenario().rules),
        [name = agent.substr(0, agent.find(':'))](const BotInfo& bot) { return sameIgnoringCase(bot.name, name); });
}

/// Throws an Error for one that is neither a bot nor a command.
bool isBotIn(const MatchSeries& series, const std::string& agent)
{
    if (QProcess::splitCommand(qstring(agent)).isEmpty())
        throw Error(Message::tr("an agent is a bot's name or a command, and cannot be blank"));
    if (sameIgnoringCase(agent, personPlayer))
        throw Error(Message::tr("a person can play only in the editor"));
    const auto games = std::views::iota(0, MatchSeries::mostGames);
    if (std::ranges::none_of(games, [&](int game) { return namesBot(*series.rulesOf(game), agent); }))
        return false;
    for (const int game : games)
        makeBot(*series.rulesOf(game), agent, 0);
    return true;
}

} // namespace

Contest::Contest(MatchSeries series, std::array<std::string, 2> agents, std::uint64_t seed,
                 std::optional<std::uint64_t> secretSeed)
    : m_agents(std::move(agents)), m_isBot{isBotIn(series, m_agents[0]), isBotIn(series, m_agents[1])},
      m_secretSeed(secretSeed.value_or(m_isBot[0] && m_isBot[1] ? seed : QRandomGenerator::system()->generate64())),
      m_referee(std::move(series), seed, m_secretSeed)
{
}

bool Contest::askCommands(Processes& processes)
{
    std::vector<int> asked;
    for (const int player : {0, 1}) {
        if (auto& process = processes.at(player);
            process && m_referee.awaits(player) && !m_referee.clocks().runs(player)) {
            process->send(turnLine(m_referee, player, timeNow()));
            asked.push_back(player);
        }
    }
    // Nothing is written before hearCommands(), so making the lines has cost neither of them time.
    for (const Clocks::Time now = timeNow(); const int player : asked)
        m_referee.ask(player, now);
    return m_referee.clocks().runs(0) || m_referee.clocks().runs(1);
}

void Contest::hearCommands(Processes& processes, const Progress& progress)
{
    const Clocks& clocks = m_referee.clocks();
    const auto hasNews = [&](int player) {
        const auto& process = processes.at(player);
        return process && clocks.runs(player) && (process->hasAnswer() || process->gone());
    };
    AgentProcess::serveUntil([&] {
        return hasNews(0) || hasNews(1) || progress.cancelled() ||
               timeNow() >= std::min(clocks.deadline(0), clocks.deadline(1));
    });
    const Clocks::Time now = timeNow();
    for (const int player : {0, 1}) {
        auto& process = processes.at(player);
        if (!process || progress.cancelled() || !m_referee.playing() || !hasNews(player))
            continue;
        if (process->hasAnswer()) {
            m_hasAnswered.at(player) = true;
            m_referee.play(player, process->takeAnswer(), now);
        } else {
            loseCommand(player, *process);
        }
    }
    if (m_referee.playing())
        m_referee.callTime(now);
}

void Contest::loseCommand(int player, const AgentProcess& process)
{
    if (m_hasAnswered.at(player))
        m_referee.forfeit(player, GameEnd::Quit, process.whyGone(), timeNow());
    else
        m_referee.declareVoid(Message::tr("agent %1 failed. %2").arg(player + 1).arg(process.whyGone()), timeNow());
}

void Contest::askBot(int player, const ClockedBot& bot, const Progress& progress)
{
    const ClockedBot::Question question = bot.question(m_referee, timeNow());
    m_referee.ask(player, timeNow());
    const Action action = question.answer(
        [&, end = m_referee.clocks().deadline(player)] { return progress.cancelled() || timeNow() >= end; });
    if (!progress.cancelled())
        m_referee.play(player, action, timeNow());
}

ContestGame Contest::playGame(const Progress& progress)
{
    const int number = series().gamesPlayed();
    Playback game = m_referee.nextGame({std::string(personPlayer), std::string(personPlayer)});
    const OrphanSweep sweep;
    Processes processes;
    for (const int player : {0, 1}) {
        if (!m_isBot.at(player))
            processes.at(player).emplace(qstring(m_agents.at(player)));
    }

    m_referee.begin(game, timeNow());
    std::map<int, ClockedBot> bots;
    for (const int player : {0, 1}) {
        const auto& process = processes.at(player);
        if (m_referee.playing() && !process)
            bots.try_emplace(player, m_referee, player, m_agents.at(player));
        else if (m_referee.playing() && process && process->gone() && !m_hasAnswered.at(player))
            loseCommand(player, *process);
    }
    while (m_referee.playing()) {
        if (progress.cancelled())
            m_referee.declareVoid(Message::tr("the match was stopped"), timeNow());
        else if (askCommands(processes))
            hearCommands(processes, progress);
        else
            askBot(m_referee.mover(), bots.at(m_referee.mover()), progress);
    }

    ContestGame played{replayOf(game)};
    for (const int player : {0, 1}) {
        played.replay.game.seats.at(MatchSeries::seatOf(player, number) - 1).player = m_agents.at(player);
        if (const auto& process = processes.at(player))
            played.errorOutput.at(player) = process->errorOutput();
    }
    return played;
}

} // namespace hexwright
