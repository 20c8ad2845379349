#include "balance/tune/tune_budget.h"

#include <cmath>
#include <condition_variable>
#include <mutex>

namespace hexwright::balance {
namespace {

constexpr std::array errandEnds{0.55, 0.75, 0.98};

} // namespace

TuneBudget::TuneBudget(const TuneRequest& request)
    : m_request(request), m_watcher([this](const std::stop_token& stop) { watch(stop); })
{
}

bool TuneBudget::over(TunePhase phase) const
{
    return m_outOfGames[static_cast<std::size_t>(phase)] || progressOf(phase).cancelled() ||
           m_request.progress.cancelled();
}

bool TuneBudget::grant(std::int64_t games, TunePhase phase)
{
    const double most = errandEnds[static_cast<std::size_t>(phase)] * static_cast<double>(m_request.maxGames);
    if (static_cast<double>(m_games + games) > most)
        m_outOfGames[static_cast<std::size_t>(phase)] = true;
    if (over(phase))
        return false;
    m_games += games;
    return true;
}

void TuneBudget::leaveRoomForSetup()
{
    m_roomSeconds = 2 * seconds();
}

double TuneBudget::seconds() const
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_begun).count();
}

double TuneBudget::timeShare() const
{
    if (!m_request.maxSeconds)
        return 0;
    const double usable = *m_request.maxSeconds - m_roomSeconds;
    return usable > 0 ? seconds() / usable : 1;
}

double TuneBudget::gamesShare() const
{
    return static_cast<double>(m_games) / static_cast<double>(std::max<std::int64_t>(m_request.maxGames, 1));
}

bool TuneBudget::lacksTimeFor(std::int64_t games) const
{
    constexpr std::int64_t shortestSearch = 600;
    const std::int64_t played = std::max<std::int64_t>(m_games, 1);
    const double growth = static_cast<double>(played + games + shortestSearch) / static_cast<double>(played);
    return timeShare() * growth > errandEnds[static_cast<std::size_t>(TunePhase::Search)];
}

bool TuneBudget::mustSettleDoubt()
{
    constexpr double mostSpentOnDoubt = 0.2;
    if (timeShare() >= mostSpentOnDoubt && lacksTimeFor(0))
        noteHurry();
    return m_hurried || gamesShare() >= mostSpentOnDoubt;
}

void TuneBudget::watch(const std::stop_token& stop) const
{
    using namespace std::chrono_literals;
    constexpr int steps = 1000;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    while (!never.wait_for(lock, stop, 10ms, [&] { return stop.stop_requested(); })) {
        m_request.progress.note(std::lround(std::min(std::max(timeShare(), gamesShare()), 1.0) * steps), steps);
        for (std::size_t phase = 0; phase < m_progresses.size(); ++phase) {
            if (m_request.progress.cancelled() || timeShare() >= errandEnds[phase])
                std::ignore = m_progresses[phase].cancel();
        }
    }
}

} // namespace hexwright::balance
