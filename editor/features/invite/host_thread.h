#pragma once

#include "host/host.h"

#include <QThread>

namespace hexwright {

struct HostState {
    std::optional<HostOptions> options; ///< nothing unless it listens
    std::vector<TableInfo> tables;
};

/// Runs a Host beside the window, since that writes games to the project's file. Each call waits for it, and throws
/// what it throws, so call from a job.
class HostThread : public QObject {
    Q_OBJECT

public:
    HostThread();
    ~HostThread() override;

    /// If it listens already, its tables go along to the new address or source. After a failure it goes on as before.
    void listen(const HostOptions& options);
    void stop();
    TableInfo open(const TableRequest& request);
    void close(const QString& id);

signals:
    void changed(const hexwright::HostState& state);
    void trouble(const QString& cause);

private:
    void run(const std::function<void()>& work);
    void start(const HostOptions& options);
    void end();
    void tell();

    QThread m_thread;
    QObject m_inThread;
    // Only that thread touches these.
    std::unique_ptr<Host> m_host;
    HostOptions m_options;
};

/// Whether players reach both in the same way.
bool sameReach(const HostOptions& one, const HostOptions& other);

} // namespace hexwright
