#include "disk_watch/disk_watch.h"

#include "store/git_folder.h"
#include "store/merge.h"

#include <QFileInfo>

namespace hexwright {
namespace {

const QString ignoredCopiesKey = QStringLiteral("ignoredCopies");

} // namespace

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
    connect(&document, &Document::settled, this, &DiskWatch::changed);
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
        tellOfOtherVersion(Replaced,
                           tr("Another program has replaced %1. Your version is still open here.").arg(m_files.name()));
    else if (revisions.back().hash != hash && revisions.back().number != m_files.base().damagedNewest)
        takePlayedGames();
    else
        lookForCopies();
}

void DiskWatch::tellOfOtherVersion(State state, const QString& notice)
{
    const QString branch = gitBranchOf(m_files.path());
    if (branch == m_branch || branch.isEmpty() || m_branch.isEmpty()) {
        setState(state, notice);
        return;
    }
    setState(Switched, tr("Git has checked out “%2”, which has another %1. The one of “%3” is still open here.")
                           .arg(m_files.name(), branch, m_branch));
}

void DiskWatch::lookForCopies()
{
    if (m_state != Copied)
        setState(InStep, {});
    const auto arrive = [this](std::vector<UnmergedCopy> copies) {
        const QStringList ignored = m_preferences.value(ignoredCopiesKey, QString()).toString().split(' ');
        std::erase_if(copies, [&](const UnmergedCopy& copy) { return ignored.contains(copy.firstNews); });
        if (copies.empty()) {
            setState(InStep, {});
            return;
        }
        m_copy = copies.front();
        setState(Copied, tr("“%1” is a copy of this project, with work that this one lacks. A synced folder makes "
                            "such a copy when two people save at once.")
                             .arg(QFileInfo(m_copy.path).fileName()));
    };
    m_job.start(
        {}, [](const QString& file, const Progress& /*progress*/) { return unmergedCopiesBeside(file); },
        std::tuple(m_files.path()), arrive, [this](const QString& /*cause*/) { setState(InStep, {}); });
}

void DiskWatch::ignoreCopy()
{
    const QString ignored = m_preferences.value(ignoredCopiesKey, QString()).toString();
    m_preferences.setValue(ignoredCopiesKey, ignored + ' ' + m_copy.firstNews);
    setState(InStep, {});
    lookSoon();
}

void DiskWatch::takePlayedGames()
{
    if (m_state == Ahead)
        return;
    const auto askUser = [this] {
        tellOfOtherVersion(Ahead, tr("Another program has saved changes to %1.").arg(m_files.name()));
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
    if (state == InStep)
        m_branch = m_files.path().isEmpty() ? QString() : gitBranchOf(m_files.path());
    // The open version is then the only copy, so it must be autosaved and asked about.
    if (state == Replaced || state == Unreadable)
        m_document.setModified(true);
    emit changed();
}

void DiskWatch::keepBoth()
{
    m_files.job()->whenIdle([this] {
        if (m_state == Ahead)
            load();
        else
            m_files.saveThen([] {}, {}, IfReplaced::Join);
    });
}

void DiskWatch::load()
{
    const auto arrive = [this](Saved theirs) {
        m_document.commitDraft();
        const Project base = m_files.base().project;
        Notices toldBelow;
        ClashLog clashes;
        mergeProjects(base, m_document.project(), theirs.project, toldBelow, clashes, AlikePlaytests::AreTwoGames);
        // A clash can stay open only once the history has both of its versions.
        if (!clashes.met.empty()) {
            m_files.saveThen([] {}, {}, IfReplaced::CarryEdits);
            return;
        }
        m_files.markSaved(base, std::move(theirs));
        m_files.report(tr("Both versions are kept"), m_files.base().notices);
    };
    m_files.enqueue(
        tr("Opening %1…").arg(m_files.name()),
        [](const QString& path, const Progress& /*progress*/) { return loadNewest(path); }, std::tuple(m_files.path()),
        arrive, tr("Could not open the file"));
}

} // namespace hexwright
