#include "referee/contest.h"

#include "qtbase/text.h"
#include "referee/agent_process.h"
#include "referee/clocked_bot_turn.h"
#include "referee/turn_line.h"
#include "sim/bots.h"
#include "sim/recording.h"
#include "system/process_tree.h"

namespace hexwright {
namespace {

constexpr auto timeNow = std::chrono::steady_clock::now;

bool namesBot(const RuleSet& rules, std::string_view agent)
{
    return std::ranges::any_of(
        botsFor(rules.scenario().rules),
        [name = agent.substr(0, agent.find(':'))](const BotInfo& bot) { return sameIgnoringCase(bot.name, name); });
}

void voidFor(Referee& referee, int player, const AgentProcess& process)
{
    referee.declareVoid(Message::tr("agent %1 failed. %2").arg(player + 1).arg(process.whyGone()), timeNow());
}

} // namespace

Contest::Contest(MatchSeries series, std::array<std::string, 2> agents, std::uint64_t seed)
    : m_referee(std::move(series), seed), m_agents(std::move(agents))
{
    const RuleSet& rules = *m_referee.series().rulesOf(0);
    for (const std::string& agent : m_agents) {
        if (QProcess::splitCommand(qstring(agent)).isEmpty())
            throw Error(Message::tr("an agent is a bot's name or a command, and cannot be blank"));
        if (sameIgnoringCase(agent, personPlayer))
            throw Error(Message::tr("a person can play only in the editor"));
        if (namesBot(rules, agent))
            makeBot(rules, agent, 0);
    }
}

void Contest::playTurn(std::optional<AgentProcess>& process, const Progress& progress)
{
    const int mover = m_referee.mover();
    const auto mustStop = [&] { return progress.cancelled() || m_referee.clocks().ranOut(timeNow()); };
    std::optional<std::string> answer;
    if (process) {
        process->send(turnLine(m_referee, timeNow()));
        answer = process->receive(mustStop);
    } else {
        answer = m_referee.game().rules().actionText(ClockedBotTurn(m_referee, m_agents.at(mover)).think(mustStop));
    }
    m_hasAnswered.at(mover) = m_hasAnswered.at(mover) || answer;
    if (progress.cancelled())
        m_referee.declareVoid(Message::tr("the match was stopped"), timeNow());
    else if (answer)
        m_referee.play(*answer, timeNow());
    else if (!process->gone())
        m_referee.callTime(timeNow());
    else if (m_hasAnswered.at(mover))
        m_referee.forfeit(GameEnd::Quit, process->whyGone(), timeNow());
    else
        voidFor(m_referee, mover, *process);
}

ContestGame Contest::playGame(const Progress& progress)
{
    const int number = series().gamesPlayed();
    Playback game = m_referee.nextGame({std::string(personPlayer), std::string(personPlayer)});
    const OrphanSweep sweep;
    std::array<std::optional<AgentProcess>, 2> processes;
    for (const int player : {0, 1}) {
        if (!namesBot(game.rules(), m_agents.at(player)))
            processes.at(player).emplace(qstring(m_agents.at(player)));
    }

    m_referee.begin(game, timeNow());
    for (const int player : {0, 1}) {
        if (const auto& process = processes.at(player);
            m_referee.playing() && process && process->gone() && !m_hasAnswered.at(player))
            voidFor(m_referee, player, *process);
    }
    while (m_referee.playing())
        playTurn(processes.at(m_referee.mover()), progress);

    ContestGame played{replayOf(game)};
    for (const int player : {0, 1}) {
        played.replay.game.seats.at(MatchSeries::seatOf(player, number) - 1).player = m_agents.at(player);
        if (const auto& process = processes.at(player))
            played.errorOutput.at(player) = process->errorOutput();
    }
    return played;
}

} // namespace hexwright
