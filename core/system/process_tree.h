#pragma once

#include <QProcess>

namespace hexwright {

// All that QProcess cannot do to end what a child has started. On Windows these do nothing.

/// Before it starts: gives it a process group of its own, which Ctrl+C does not reach. On Linux it also dies with us.
void startInOwnGroup(QProcess& process);
/// Of such a process.
void killGroupOf(qint64 processId);

/// On Linux, descendants that lose their parent while this lives become our children, also those that have left their
/// group. Its end kills every child that is new since its beginning, so no QProcess started meanwhile may outlive it.
class OrphanSweep {
public:
    OrphanSweep();
    ~OrphanSweep();
    Q_DISABLE_COPY_MOVE(OrphanSweep)

private:
    QList<int> m_spared;
};

} // namespace hexwright
