#include "file_menu/file_actions.h"

#include "catalog/all_rules.h"
#include "edit/clash_marks.h"
#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "file_menu/file_kinds.h"
#include "formats/formats.h"
#include "linked/link_consent.h"
#include "linked/table_import.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "render/pictures.h"
#include "samples/samples.h"
#include "store/file_header.h"
#include "store/merge.h"
#include "store/playtest_merge.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace hexwright {
namespace {

FileActions::Opened readForOpening(const QString& path)
{
    if (isProjectPath(path)) {
        const Saved saved = loadNewestWhole(path);
        return {saved.project, QFileInfo(path).absoluteFilePath(), saved, saved.damagedNewest != 0};
    }
    ReadScenario read = readScenarioFile(path);
    Project project;
    namingFile(path, [&] { applyPatch(project, importScenario(std::move(read.scenario))); });
    return {project, {}, {.notices = read.notices}, true};
}

} // namespace

QString FileActions::fileNameFor(std::string_view name)
{
    static const QRegularExpression unsafe(QStringLiteral(R"([/\\:*?"<>|.])"));
    return qstring(name).replace(unsafe, QStringLiteral("_"));
}

FileActions::FileActions(Document& document, FileChooser chooser)
    : m_document(document), m_chooser(std::move(chooser)), m_folder(QDir::currentPath())
{
}

QString FileActions::name() const
{
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).fileName();
}

void FileActions::load(const QString& path)
{
    adopt(readForOpening(path));
    m_folder = QFileInfo(path).absolutePath();
}

void FileActions::startLoading(const QString& path)
{
    replaceWith(tr("Opening %1…").arg(QFileInfo(path).fileName()), {readForOpening, std::tuple(path)},
                [this, path] { m_folder = QFileInfo(path).absolutePath(); });
}

void FileActions::loadSamples()
{
    adopt({sampleProject()});
}

void FileActions::adopt(Opened opened)
{
    m_base = std::move(opened.base);
    m_path = opened.path;
    m_document.reset(std::move(opened.project), opened.modified);
    if (!opened.scenario.isEmpty())
        m_document.show({opened.scenario.toStdString()});
    emit adopted();
    emit pathChanged();
    report(tr("Opened, with remarks"), m_base.notices);
}

void FileActions::replaceWith(const QString& title, Work<Opened()> read, Next next)
{
    m_job.whenIdle([this, title, read = std::move(read), next = std::move(next), agreed = m_document.project()] {
        const auto arrive = [this, next, agreed](const Opened& opened) {
            const auto replace = [this, next, opened] {
                adopt(opened);
                next();
            };
            m_document.commitDraft();
            if (m_document.project() == agreed)
                replace();
            else
                afterUnsavedQuestion(replace);
        };
        m_job.start(
            title, [](const Work<Opened()>& open, const Progress& /*progress*/) { return open(); }, std::tuple(read),
            arrive, reporting(tr("Could not open the file")));
    });
}

void FileActions::saveOtherFile(FileRequest request, const Work<void(const QString&)>& write, const QString& failure)
{
    const auto work = [](const Work<void(const QString&)>& writeTo, const QString& file, const Progress& progress) {
        progress.commit();
        writeTo(file);
        return QFileInfo(file).fileName();
    };
    choose(std::move(request), [=, this](const QString& path) {
        enqueue(
            tr("Saving %1…").arg(QFileInfo(path).fileName()), work, std::tuple(write, path),
            [this](const QString& saved) { emit done(tr("Saved %1").arg(saved)); }, failure);
    });
}

bool FileActions::attempt(const QString& title, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (...) {
        emit reported(title, causeOfThrow());
        return false;
    }
}

Job::Failed FileActions::reporting(const QString& title)
{
    return [this, title](const QString& cause) { emit reported(title, cause); };
}

void FileActions::newProject()
{
    afterQuestion([this] {
        Project project;
        applyPatch(project, addScenario(tr("Scenario").toStdString(), defaultRules()));
        adopt({std::move(project)});
    });
}

void FileActions::open()
{
    afterQuestion([this] {
        choose({tr("Open"), false, {}, kindsToOpen()}, [this](const QString& path) { startLoading(path); });
    });
}

bool FileActions::mayClose()
{
    m_document.commitDraft();
    if (m_closeAgreed || (!m_document.modified() && !m_job.running() && m_leavingWarning.isEmpty()))
        return true;
    afterQuestion([this] {
        m_closeAgreed = true;
        emit closeAgreed();
    });
    return false;
}

void FileActions::saveAndGoOn()
{
    // Whatever is edited while the save runs is asked about in turn.
    if (const Next next = std::exchange(m_afterQuestion, nullptr))
        saveThen([this, next] { afterUnsavedQuestion(next); });
}

void FileActions::discardAndGoOn()
{
    if (const Next next = std::exchange(m_afterQuestion, nullptr))
        next();
}

void FileActions::afterQuestion(Next next)
{
    if (m_leavingWarning.isEmpty()) {
        afterUnsavedQuestion(std::move(next));
        return;
    }
    m_afterQuestion = std::move(next);
    emit leavingQuestion(m_leavingWarning);
}

void FileActions::afterUnsavedQuestion(Next next)
{
    m_job.whenIdle([this, next = std::move(next)] {
        m_document.commitDraft();
        if (!m_document.modified()) {
            next();
            return;
        }
        m_afterQuestion = next;
        emit unsavedQuestion();
    });
}

void FileActions::saveThen(const Next& next, const QString& revisionName, IfReplaced ifReplaced)
{
    m_job.whenIdle([this, next, revisionName, ifReplaced] {
        if (m_path.isEmpty()) {
            saveAsThen(next, revisionName);
            return;
        }
        const auto write = [](const QString& path, const Saved& base, const QString& title, IfReplaced replaced,
                              const Project& project, const Progress& progress) {
            return saveProject(path, base.project, project,
                               {title, base.hash, progress, base.damagedNewest, base.lineage, replaced});
        };
        startSaving(m_path, {write, std::tuple(m_path, m_base, revisionName, ifReplaced)}, next);
    });
}

void FileActions::saveAsThen(const Next& next, const QString& revisionName)
{
    const QString stem = m_path.isEmpty() ? name() : QFileInfo(m_path).completeBaseName();
    choose({tr("Save As"), true, stem, {projectKind()}}, [this, next, revisionName](const QString& chosen) {
        // The dialog takes "Draft 1.2" to have an extension. It has then not asked about the file that is meant.
        const QString extension = u'.' + projectKind().extensions.front();
        const QString path = chosen.endsWith(extension, Qt::CaseInsensitive) ? chosen : chosen + extension;
        const QFileInfo file(path);
        if (!m_path.isEmpty() && isDatabaseFile(path) && file == QFileInfo(m_path)) {
            saveThen(next, revisionName); // which keeps what others have saved to it
            return;
        }
        const auto create = [](const QString& target, IfFileExists existing, const QString& origin,
                               const QStringList& lineage, const QString& title, const Project& project,
                               const Progress& progress) {
            return saveProjectAs(target, existing, origin, project,
                                 {.revisionName = title, .progress = progress, .lineage = lineage});
        };
        const IfFileExists existing = file.exists() && path == chosen ? IfFileExists::Replace : IfFileExists::Refuse;
        m_job.whenIdle([this, create, existing, next, revisionName, target = file.absoluteFilePath()] {
            startSaving(target, {create, std::tuple(target, existing, m_path, m_base.lineage, revisionName)}, next);
        });
    });
}

void FileActions::startSaving(const QString& path, Write write, const Next& next)
{
    m_document.commitDraft();
    const auto move = [from = m_path, path](Project& project) { moveLinks(project, from, path); };
    Project written = m_document.project();
    if (path != m_path)
        move(written);
    const auto arrive = [this, path, written, next, move](Saved saved) {
        const bool merged = saved.project != written;
        const bool clashes = openClashCount(saved.project) > openClashCount(written);
        if (path != m_path) {
            m_document.amendHistory(move);
            carryLinkConsent(m_path, path);
        }
        m_path = path;
        markSaved(written, std::move(saved));
        emit done(
            (merged ? tr("Saved %1, together with changes that others had saved to it") : tr("Saved %1")).arg(name()));
        // Going on, above all closing, would sweep the notices away unread.
        if (m_base.notices.empty() && !clashes)
            next();
        else
            report(tr("Saved, with remarks"), m_base.notices);
    };
    m_job.start(
        tr("Saving %1…").arg(QFileInfo(path).fileName()),
        [](const Write& save, const Project& project, const Progress& progress) { return save(project, progress); },
        std::tuple(std::move(write), written), arrive, reporting(tr("Could not save the project")));
}

void FileActions::markSaved(const Project& written, Saved saved)
{
    const bool editedSince = m_document.project() != written;
    if (takePlayedGames(written, saved)) {
        m_document.setModified(editedSince);
    } else {
        m_base = std::move(saved);
        const Project joined =
            editedSince ? mergeProjects(written, m_document.project(), m_base.project, m_base.notices) : m_base.project;
        m_document.markSaved(joined, editedSince);
    }
    emit pathChanged();
}

bool FileActions::takePlayedGames(const Project& known, const Saved& saved)
{
    Project theirs = known;
    theirs.playtests = saved.project.playtests;
    const std::vector<Playtest> arrived = playtestsWithout(*theirs.playtests, *known.playtests);
    if (theirs.playtests == known.playtests || !playtestsWithout(*known.playtests, *theirs.playtests).empty() ||
        std::ranges::any_of(arrived, &KeptReplay::empty, &Playtest::replay) || theirs != saved.project)
        return false;
    m_document.amendHistory([known, theirs](Project& project) {
        Notices unread;
        ClashLog mineStands;
        project.playtests =
            mergePlaytests(known, project, theirs, unread, Clashes(mineStands), AlikePlaytests::AreOneGame);
    });
    m_base = saved;
    m_base.project = theirs; // which shares its parts with the document
    emit gamesArrived();
    for (const Playtest& game : arrived)
        emit done(tr("A game of “%1” has ended, and is now among the playtests.").arg(qstring(game.scenario)));
    return true;
}

void FileActions::choose(FileRequest request, const std::function<void(const QString&)>& use)
{
    chooseAll(std::move(request), [use](const QStringList& paths) { use(paths.front()); });
}

void FileActions::chooseAll(FileRequest request, const std::function<void(const QStringList&)>& use)
{
    m_document.commitDraft();
    request.suggestion = QDir(m_folder).filePath(request.suggestion);
    m_chooser(request, [this, use](const QStringList& paths) {
        if (paths.value(0).isEmpty())
            return;
        m_folder = QFileInfo(paths.front()).absolutePath();
        use(paths);
    });
}

void FileActions::linkPictures(std::span<const PictureFile> pictures)
{
    std::vector<FileLink> links;
    std::ranges::transform(pictures, std::back_inserter(links), linkOfPicture);
    noteImported(m_path, links);
    m_document.amend([&](Project& project) { settleLinks(project, m_path, links, true); });
}

Picture FileActions::readLinkedPicture(const QString& path)
{
    Picture picture = readPictureFile(path);
    linkPictures(std::array{PictureFile{path, picture}});
    return picture;
}

void FileActions::report(const QString& title, const Notices& notices)
{
    QStringList lines;
    for (const Diagnostic& notice : notices)
        lines.append(translated(notice.message()));
    if (!lines.isEmpty())
        emit reported(title, lines.join(QStringLiteral("\n\n")));
}

} // namespace hexwright
