#include "balance/time_limit.h"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <mutex>

namespace hexwright::balance {

std::optional<double> Deadline::shareOfRest(std::int64_t pieces) const
{
    if (!m_seconds)
        return std::nullopt;
    const double spent = std::chrono::duration<double>(std::chrono::steady_clock::now() - m_begun).count();
    return (*m_seconds - spent) / static_cast<double>(pieces);
}

TimeLimit::TimeLimit(Progress outer, std::optional<double> seconds) : m_outer(std::move(outer)), m_seconds(seconds)
{
    look();
    m_watcher = std::jthread([this](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never;
        while (!never.wait_for(lock, stop, std::chrono::milliseconds(10), [&] { return stop.stop_requested(); }))
            look();
    });
}

void TimeLimit::look() const
{
    constexpr int steps = 1000;
    const double spent = std::chrono::duration<double>(std::chrono::steady_clock::now() - m_begun).count();
    double share = 0;
    if (m_seconds)
        share = spent < *m_seconds ? spent / *m_seconds : 1;
    m_outer.note(std::lround(std::max(share, m_shareDone.load()) * steps), steps);
    if (m_outer.cancelled() || share >= 1)
        std::ignore = m_inner.cancel();
}

} // namespace hexwright::balance
