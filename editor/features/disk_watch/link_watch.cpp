#include "disk_watch/link_watch.h"

#include "linked/link_consent.h"
#include "linked/table_import.h"
#include "links/picture_uses.h"
#include "qtbase/text.h"

#include <QDateTime>
#include <QDir>
#include <QGuiApplication>

namespace hexwright {
namespace {

using namespace std::chrono_literals;

QString namesOfChangedFiles(const LinkRefresh& found)
{
    constexpr qsizetype mostNamed = 3;
    QStringList names;
    for (const LinkedFile& file : found.files) {
        if (file.state == LinkState::Changed)
            names << QFileInfo(file.path).fileName();
    }
    return names.size() > mostNamed ? LinkWatch::tr("%1 files").arg(names.size()) : names.join(QStringLiteral(", "));
}

Message withoutFolder(Diagnostic notice)
{
    notice.file = QFileInfo(qstring(notice.file)).fileName().toStdString();
    return notice.message();
}

} // namespace

LinkWatch::LinkWatch(Document& document, FileActions& files, std::function<bool()> isBusy)
    : m_document(document), m_files(files), m_isBusy(std::move(isBusy))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(250ms);
    connect(&m_delay, &QTimer::timeout, this, &LinkWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &LinkWatch::lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &LinkWatch::lookSoon);
    // A network drive tells of no changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &LinkWatch::lookSoon);
    // A picture may be linked just after the edit that uses it.
    connect(&document, &Document::settled, this, &LinkWatch::listLinks, Qt::QueuedConnection);
    connect(&files, &FileActions::pathChanged, this, &LinkWatch::listLinks);
    connect(&document, &Document::historyChanged, this, [this] {
        if (m_step >= 0 && m_document.history().index() < m_step)
            dismiss();
        else if (m_step >= 0)
            emit changed();
    });
    connect(&files, &FileActions::adopted, this, [this] {
        m_job.cancel();
        m_found.clear();
        listLinks();
        dismiss();
        readAgain();
    });
}

bool LinkWatch::canUndo() const
{
    return m_step == m_document.history().index();
}

void LinkWatch::listLinks()
{
    const Project& project = m_document.project();
    decltype(m_listedFor) now;
    std::ranges::copy_if(project.settings, std::back_inserter(now.first), isLinkSetting);
    if (!now.first.empty()) {
        for (const auto& [key, picture] : picturesOf(project))
            now.second.emplace_back(key);
    }
    if (now == m_listedFor)
        return;
    m_listedFor = std::move(now);
    m_links = fileLinks(project);
    showLinks();
    lookSoon();
}

void LinkWatch::lookSoon()
{
    if (!m_delay.isActive())
        m_delay.start();
}

LinkWatch::Stamps LinkWatch::stampFiles()
{
    Stamps stamps;
    QStringList wanted;
    for (const FileLink& link : m_links) {
        const QStringList paths = filesOfLink(m_files.path(), link);
        for (const QString& path : paths) {
            const QFileInfo file(path);
            stamps[paths.front()] +=
                QStringLiteral("%1 %2,").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
            // A file that is saved by renaming drops out of the watcher, which is why its folder is watched too.
            wanted << path << file.path();
        }
    }
    wanted.removeDuplicates();
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted);
    return stamps;
}

void LinkWatch::look()
{
    const Stamps earlier = std::exchange(m_seen, stampFiles());
    Stamps due;
    for (const auto& [path, stamp] : m_seen) {
        if (const auto read = m_read.find(path); read == m_read.end() || read->second != stamp)
            due.emplace(path, stamp);
    }
    if (due.empty())
        return;
    // A file that has changed since the last look may still be being written.
    if (m_seen != earlier || m_job.running() || m_files.job()->running() || m_document.job()->running() ||
        m_document.inGesture() || m_isBusy()) {
        lookSoon();
        return;
    }
    QStringList paths;
    std::ranges::copy(due | std::views::keys, std::back_inserter(paths));
    m_job.start(
        tr("Reading linked files…"),
        [](const Project& project, const QString& path, const QStringList& only, const Progress& progress) {
            return refreshLinks(project, path, {only}, progress);
        },
        std::tuple(m_document.project(), m_files.path(), paths),
        [this, due, before = m_document.project(), path = m_files.path()](const LinkRefresh& found) {
            if (!found.changes.empty())
                m_document.commitDraft();
            if (m_document.project() == before && m_files.path() == path && !m_document.inGesture() && !m_isBusy())
                arrive(found, due);
            lookSoon();
        },
        m_files.reporting(tr("Could not read the linked files")));
}

void LinkWatch::arrive(const LinkRefresh& found, const Stamps& stamps)
{
    Notices problems;
    for (const LinkedFile& file : found.files) {
        if (file.state == LinkState::Faulty)
            problems.push_back(file.problem);
        // A project that was sent without its files needs no warning.
        if (file.state == LinkState::Missing && linksToAllow(m_files.path(), {file.path}).empty()) {
            problems.push_back({Message::tr("the linked file is gone; the project keeps what it has read"),
                                {},
                                file.path.toStdString()});
        }
        m_found[file.path] = file;
    }
    for (const auto& [path, stamp] : stamps)
        m_read[path] = stamp;
    const auto take = [&](Project& project) { project = found.project; };
    if (found.changes.empty()) {
        m_document.amend(take);
        listLinks();
    } else {
        m_step = -1;
        if (!m_document.apply({Message::tr("Read %1 again").arg(namesOfChangedFiles(found).toStdString()), take}))
            return;
    }
    noteImported(m_files.path(), found.read);
    showLinks();
    tell(found, problems);
}

void LinkWatch::tell(const LinkRefresh& found, const Notices& problems)
{
    // What the last reading has changed stays on show, and a problem only until its file is looked at again.
    if (found.changes.empty() && problems.empty() && !asksLeave()) {
        if (m_step < 0)
            dismiss();
        return;
    }
    std::vector<Row> rows;
    const auto add = [&](const QString& text, bool warns) {
        rows.push_back({.key = QString::number(rows.size()), .title = text, .marked = warns});
    };
    for (const QString& path : filesToAllow())
        add(tr("The project would read %1.").arg(QDir::toNativeSeparators(path)), true);
    for (const Diagnostic& problem : problems)
        add(translated(withoutFolder(problem)), true);
    for (const Diagnostic& overruled : found.overruled)
        add(sentence(overruled.cause), true);
    m_warns = !rows.empty();
    for (const Difference& change : found.changes) {
        add(sentence(change.scenario.empty() ? change.text
                                             : Message::tr("in “%1”: %2").arg(change.scenario).arg(change.text)),
            false);
    }
    m_notice = rows.size() == 1 ? rows.front().title : tr("%1 (%2 more)").arg(rows.front().title).arg(rows.size() - 1);
    m_step = found.changes.empty() ? -1 : m_document.history().index();
    if (m_step >= 0)
        m_notice = tr("Read %1 again. %2").arg(namesOfChangedFiles(found), m_notice);
    for (const Diagnostic& remark : found.remarks)
        rows.push_back({.key = QString::number(rows.size()), .title = translated(withoutFolder(remark))});
    m_changeRows.setRows(rows);
    emit changed();
}

void LinkWatch::showLinks()
{
    std::vector<Row> rows;
    for (const FileLink& link : m_links) {
        const auto found = m_found.find(pathOfLink(m_files.path(), link));
        const LinkState state = found == m_found.end() ? LinkState::Current : found->second.state;
        const QString label = labelOfTable(QDir::toNativeSeparators(link.file), link.sheet);
        const bool isWell = state == LinkState::Current || state == LinkState::Changed;
        const QString use = translated(useOfLink(link));
        rows.push_back({.key = label,
                        .title = label,
                        .detail = isWell ? use : tr("%1: %2").arg(use, translated(titleOf(state))),
                        .marked = !isWell});
    }
    m_linkRows.setRows(rows);
    emit changed();
}

QStringList LinkWatch::filesToAllow() const
{
    QStringList paths;
    for (const FileLink& link : m_links) {
        if (const auto found = m_found.find(pathOfLink(m_files.path(), link)); found != m_found.end())
            paths += found->second.toAllow;
    }
    paths.removeDuplicates();
    return paths;
}

void LinkWatch::readAgain()
{
    m_read.clear();
    lookSoon();
}

void LinkWatch::allow()
{
    allowLinks(m_files.path(), filesToAllow());
    m_found.clear();
    dismiss();
    readAgain();
}

void LinkWatch::unlink(int row)
{
    if (row >= 0 && row < std::ssize(m_links) && m_document.apply(removeLink(m_links[row])) && m_step < 0 &&
        !asksLeave())
        dismiss();
}

void LinkWatch::undo()
{
    m_document.commitDraft();
    if (canUndo())
        m_document.undo();
}

void LinkWatch::dismiss()
{
    m_notice.clear();
    m_step = -1;
    m_changeRows.setRows({});
    emit changed();
}

} // namespace hexwright
