#include "system/resources.h"

#include <QThread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace hexwright {

void lowerThreadPriority([[maybe_unused]] int steps)
{
#ifdef Q_OS_LINUX
    std::ignore = nice(steps); // Qt's priorities do nothing here, but for one that would starve the thread
#else
    QThread::currentThread()->setPriority(QThread::LowestPriority);
#endif
}

void allowOpenFiles([[maybe_unused]] int count)
{
#ifdef Q_OS_UNIX
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < static_cast<rlim_t>(count)) {
        limit.rlim_cur = std::min(static_cast<rlim_t>(count), limit.rlim_max);
        setrlimit(RLIMIT_NOFILE, &limit);
    }
#endif
}

} // namespace hexwright
