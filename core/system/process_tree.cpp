#include "system/process_tree.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace hexwright {

void startInOwnGroup([[maybe_unused]] QProcess& process)
{
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([] {
        setsid();
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, long{SIGKILL});
#endif
    });
#endif
}

void killGroupOf([[maybe_unused]] qint64 processId)
{
#ifdef Q_OS_UNIX
    // 0 would mean our own group.
    if (processId > 0)
        killpg(static_cast<pid_t>(processId), SIGKILL);
#endif
}

#ifdef Q_OS_LINUX

namespace {

QList<int> ownChildren()
{
    QList<int> children;
    for (const QString& id : QDir(QStringLiteral("/proc")).entryList({QStringLiteral("[1-9]*")}, QDir::Dirs)) {
        // Only a child can be waited for. WNOWAIT leaves it as it is.
        if (siginfo_t state{}; waitid(P_PID, id.toUInt(), &state, WEXITED | WNOHANG | WNOWAIT) == 0)
            children.append(id.toInt());
    }
    return children;
}

} // namespace

OrphanSweep::OrphanSweep() : m_spared(ownChildren())
{
    prctl(PR_SET_CHILD_SUBREAPER, 1L);
}

OrphanSweep::~OrphanSweep()
{
    // Each death hands us the next generation.
    for (bool any = true; std::exchange(any, false);) {
        for (const int child : ownChildren()) {
            if (!m_spared.contains(child) && kill(child, SIGKILL) == 0) {
                waitpid(child, nullptr, 0);
                any = true;
            }
        }
    }
    prctl(PR_SET_CHILD_SUBREAPER, 0L);
}

#else

OrphanSweep::OrphanSweep() = default;
OrphanSweep::~OrphanSweep() = default;

#endif

} // namespace hexwright
