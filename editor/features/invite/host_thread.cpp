#include "invite/host_thread.h"

#include "playlog/played_games.h"
#include "store/project_file.h"

#include <QScopeGuard>

#include <future>

namespace hexwright {

bool sameReach(const HostOptions& one, const HostOptions& other)
{
    return one.address == other.address && one.port == other.port && one.publicUrl == other.publicUrl;
}

HostThread::HostThread()
{
    m_inThread.moveToThread(&m_thread);
    m_thread.start();
}

HostThread::~HostThread()
{
    QMetaObject::invokeMethod(&m_inThread, [this] {
        end();
        m_thread.quit();
    });
    m_thread.wait();
}

void HostThread::listen(const HostOptions& options)
{
    run([&] {
        if (!m_host) {
            start(options);
            return;
        }
        if (options.source == m_options.source && sameReach(options, m_options))
            return;
        m_host.reset();
        try {
            if (options.source != m_options.source)
                moveTables(m_options.source, options.source);
            m_options.source = options.source;
            start(options);
        } catch (const Error&) {
            start(m_options);
            throw;
        }
    });
}

void HostThread::stop()
{
    run([this] { end(); });
}

TableInfo HostThread::open(const TableRequest& request)
{
    TableInfo opened;
    run([&] { opened = m_host->open(request); });
    return opened;
}

void HostThread::close(const QString& id)
{
    run([&] {
        if (m_host)
            m_host->close(id);
    });
}

void HostThread::run(const std::function<void()>& work)
{
    const auto task = std::make_shared<std::packaged_task<void()>>([&] {
        const auto told = qScopeGuard([this] { tell(); });
        work();
    });
    std::future<void> done = task->get_future();
    QMetaObject::invokeMethod(&m_inThread, [task] { (*task)(); });
    done.get();
}

void HostThread::start(const HostOptions& options)
{
    // DiskWatch brings the game from there into the open document.
    m_host = std::make_unique<Host>(
        options, [source = options.source](const Replay& game) { updateProject(source, addPlayedGame(game)); });
    m_options = options;
    connect(m_host.get(), &Host::tablesChanged, &m_inThread, [this] { tell(); }, Qt::QueuedConnection);
    connect(m_host.get(), &Host::trouble, this, &HostThread::trouble);
}

void HostThread::end()
{
    if (m_host)
        m_host->deliverNow();
    m_host.reset();
}

void HostThread::tell()
{
    emit changed(m_host ? HostState{m_options, m_host->tables()} : HostState());
}

} // namespace hexwright
