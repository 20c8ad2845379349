#include "disk_watch/disk_watch.h"

#include <QFileInfo>

namespace hexwright {

using namespace std::chrono_literals;

DiskWatch::DiskWatch(Document& document, FileActions& files) : m_document(document), m_files(files)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(300ms);
    connect(&m_delay, &QTimer::timeout, this, &DiskWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &DiskWatch::lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &DiskWatch::lookSoon);
    connect(&files, &FileActions::pathChanged, this, [this] {
        m_job.cancel();
        setState(InStep, {});
        lookSoon();
    });
}

void DiskWatch::lookSoon()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void DiskWatch::look()
{
    // A file that was replaced drops out of the watcher, which is why its folder is watched too.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    const QString path = m_files.path();
    if (path.isEmpty())
        return;
    m_watcher.addPaths({path, QFileInfo(path).path()});
    m_job.start(
        {}, [](const QString& file, const Progress& /*progress*/) { return listRevisions(file); }, std::tuple(path),
        [this](const std::vector<Revision>& revisions) { judge(revisions); },
        [this](const QString& cause) { setState(Unreadable, tr("%1. Your version is still open here.").arg(cause)); });
}

void DiskWatch::judge(const std::vector<Revision>& revisions)
{
    const QString& hash = m_files.base().hash;
    if (m_files.job()->running())
        lookSoon(); // the change may be a save of our own
    else if (!continuesFrom(revisions, hash, m_files.base().lineage))
        setState(Replaced, tr("Another program has replaced %1. Your version is still open here.").arg(m_files.name()));
    else if (revisions.back().hash != hash && revisions.back().number != m_files.base().damagedNewest)
        takePlayedGames();
    else
        setState(InStep, {});
}

void DiskWatch::takePlayedGames()
{
    if (m_state == Ahead)
        return;
    const auto askUser = [this] {
        setState(Ahead, tr("Another program has saved changes to %1.").arg(m_files.name()));
    };
    const auto arrive = [this, askUser](const Saved& theirs) {
        if (m_files.job()->running() || m_document.job()->running())
            lookSoon();
        else if (m_files.takePlayedGames(Project(m_files.base().project), theirs))
            setState(InStep, {});
        else
            askUser();
    };
    m_job.start(
        {}, [](const QString& file, const Progress& /*progress*/) { return loadNewest(file); },
        std::tuple(m_files.path()), arrive, [askUser](const QString& /*cause*/) { askUser(); });
}

void DiskWatch::setState(State state, const QString& notice)
{
    m_state = state;
    m_notice = notice;
    // The open version is then the only copy, so it must be autosaved and asked about.
    if (state == Replaced || state == Unreadable)
        m_document.setModified(true);
    emit changed();
}

void DiskWatch::keepBoth()
{
    m_files.job()->whenIdle([this] {
        if (m_state != Ahead) {
            m_files.save();
            return;
        }
        const auto arrive = [this](Saved theirs) {
            m_document.commitDraft();
            m_files.markSaved(Project(m_files.base().project), std::move(theirs));
            m_files.report(tr("Both versions are kept"), m_files.base().notices);
        };
        m_files.enqueue(
            tr("Opening %1…").arg(m_files.name()),
            [](const QString& path, const Progress& /*progress*/) { return loadNewest(path); },
            std::tuple(m_files.path()), arrive, tr("Could not open the file"));
    });
}

} // namespace hexwright
