#pragma once

#include "base/error.h"

#include <atomic>
#include <limits>
#include <mutex>
#include <optional>

namespace hexwright::balance {

/// Of numbered jobs that threads take in order, the error of the lowest that failed. Since all before it still run,
/// it is the same on any number of threads.
class FirstFailure {
public:
    /// That job need not run.
    [[nodiscard]] bool precedes(std::int64_t job) const { return m_job.load(std::memory_order_relaxed) < job; }

    void note(std::int64_t job, const Error& error)
    {
        const std::scoped_lock lock(m_mutex);
        if (job < m_job) {
            m_job = job;
            m_error = error;
        }
    }

    /// Once the threads have ended.
    void throwIfAny() const
    {
        if (m_error)
            throw Error(*m_error);
    }

private:
    std::atomic<std::int64_t> m_job = std::numeric_limits<std::int64_t>::max();
    std::mutex m_mutex;
    std::optional<Error> m_error;
};

} // namespace hexwright::balance
