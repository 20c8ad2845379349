#include "document/file_actions.h"

#include "edit/scenario_edits.h"
#include "exchange/formats.h"
#include "exchange/samples.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "store/file_header.h"
#include "store/project_file.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace hexwright {
namespace {

FileKind projectKind()
{
    return {FileActions::tr("Hexwright project"), {QStringLiteral("hexw")}};
}

template <typename Function>
QList<FileKind> kindsThatCan(Function Format::* function)
{
    QList<FileKind> kinds;
    for (const Format& format : formats()) {
        if (format.*function != nullptr)
            kinds.append({translated(format.title), format.extensions});
    }
    return kinds;
}

QList<FileKind> withUnion(QList<FileKind> kinds)
{
    FileKind all{FileActions::tr("All that Hexwright reads")};
    for (const FileKind& kind : kinds)
        all.extensions += kind.extensions;
    kinds.prepend(all);
    return kinds;
}

/// A limit that only the whole project breaks is still reported against the file.
Project withImported(Project project, Scenario scenario, const QString& path)
{
    namingFile(path, [&] { applyPatch(project, importScenario(std::move(scenario))); });
    return project;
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
    const QFileInfo file(path);
    if (!isProjectPath(path)) {
        ReadScenario read = readScenarioFile(path);
        adopt(withImported({}, std::move(read.scenario), path), {}, true);
        report(tr("Opened, with remarks"), read.notices);
    } else {
        adopt(loadProject(path), file.absoluteFilePath(), false);
    }
    m_folder = file.absolutePath();
}

void FileActions::loadSamples()
{
    adopt(sampleProject(), {}, false);
}

bool FileActions::attempt(const QString& title, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        emit reported(title, error.diagnostic().file.empty() ? sentence(error.message()) : translated(error.message()));
    } catch (const std::bad_alloc&) {
        emit reported(title, tr("There is not enough memory."));
    }
    return false;
}

void FileActions::newProject()
{
    afterQuestion([this] {
        Project project;
        applyPatch(project, addScenario(tr("Scenario").toStdString()));
        adopt(std::move(project), {}, false);
    });
}

void FileActions::open()
{
    afterQuestion([this] {
        choose({tr("Open"), false, {}, withUnion(QList{projectKind()} + kindsThatCan(&Format::read))},
               [this](const QString& path) { attempt(tr("Could not open the file"), [&] { load(path); }); });
    });
}

void FileActions::openSamples()
{
    afterQuestion([this] { loadSamples(); });
}

void FileActions::save()
{
    saveThen([] {});
}

void FileActions::saveAs()
{
    saveAsThen([] {});
}

void FileActions::importScenario()
{
    choose({tr("Import Scenario"), false, {}, withUnion(kindsThatCan(&Format::read))}, [this](const QString& path) {
        attempt(tr("Could not import the file"), [&] {
            ReadScenario read = readScenarioFile(path);
            const std::string name = read.scenario.name;
            const bool replaces = m_document.project().findScenario(name) != nullptr;
            const Project imported = withImported(m_document.project(), std::move(read.scenario), path);
            m_document.apply(
                {Message::tr("Import “%1”").arg(name), [imported](Project& project) { project = imported; }}, {name});
            m_document.show({name});
            emit done((replaces ? tr("Replaced “%1”. Undo brings the earlier one back.") : tr("Imported “%1”"))
                          .arg(qstring(name)));
            report(tr("Imported, with remarks"), read.notices);
        });
    });
}

void FileActions::exportScenario()
{
    m_document.commitDraft();
    choose({tr("Export Scenario"), true, fileNameFor(m_document.scenario().name), kindsThatCan(&Format::write)},
           [this](const QString& path) {
               attempt(tr("Could not export the scenario"), [&] {
                   report(tr("Exported, but not all of it"), writeScenarioFile(m_document.scenario(), path));
                   emit done(tr("Exported %1").arg(QFileInfo(path).fileName()));
               });
           });
}

bool FileActions::mayClose()
{
    m_document.commitDraft();
    if (m_closeAgreed || !m_document.modified())
        return true;
    afterQuestion([this] {
        m_closeAgreed = true;
        emit closeAgreed();
    });
    return false;
}

void FileActions::saveAndGoOn()
{
    if (const Next next = std::exchange(m_afterQuestion, nullptr))
        saveThen(next);
}

void FileActions::discardAndGoOn()
{
    if (const Next next = std::exchange(m_afterQuestion, nullptr))
        next();
}

void FileActions::afterQuestion(Next next)
{
    m_document.commitDraft();
    if (!m_document.modified()) {
        next();
        return;
    }
    m_afterQuestion = std::move(next);
    emit unsavedQuestion();
}

void FileActions::adopt(Project project, const QString& path, bool modified)
{
    m_base = project;
    m_path = path;
    m_document.reset(std::move(project), modified);
    emit pathChanged();
}

void FileActions::saveThen(const Next& next)
{
    if (m_path.isEmpty()) {
        saveAsThen(next);
        return;
    }
    m_document.commitDraft();
    Saved saved;
    if (!attempt(tr("Could not save the project"), [&] { saved = saveProject(m_path, m_base, m_document.project()); }))
        return;
    const bool merged = saved.project != m_document.project();
    markSaved(m_path, saved.project);
    if (merged)
        emit done(tr("Saved %1, together with changes that others had saved to it").arg(name()));
    // Going on, above all closing, would sweep the notices away unread.
    if (saved.notices.empty())
        next();
    report(tr("Saved, with both versions kept"), saved.notices);
}

void FileActions::saveAsThen(const Next& next)
{
    const QString stem = m_path.isEmpty() ? name() : QFileInfo(m_path).completeBaseName();
    choose({tr("Save As"), true, stem, {projectKind()}}, [this, next](const QString& chosen) {
        // The dialog takes "Draft 1.2" to have an extension. It has then not asked about the file that is meant.
        const QString extension = u'.' + projectKind().extensions.front();
        const QString path = chosen.endsWith(extension, Qt::CaseInsensitive) ? chosen : chosen + extension;
        const QFileInfo file(path);
        if (!m_path.isEmpty() && file.exists() && file == QFileInfo(m_path)) {
            saveThen(next); // which keeps the file's history
            return;
        }
        const auto write = file.exists() && path == chosen ? replaceProject : createProject;
        if (!attempt(tr("Could not save the project"), [&] { write(path, m_document.project()); }))
            return;
        markSaved(file.absoluteFilePath(), m_document.project());
        next();
    });
}

void FileActions::markSaved(const QString& path, const Project& saved)
{
    m_base = saved;
    m_path = path;
    m_document.markSaved(m_base);
    emit pathChanged();
    emit done(tr("Saved %1").arg(name()));
}

void FileActions::choose(FileRequest request, const std::function<void(const QString&)>& use)
{
    m_document.commitDraft();
    request.suggestion = QDir(m_folder).filePath(request.suggestion);
    m_chooser(request, [this, use](const QString& path) {
        if (path.isEmpty())
            return;
        m_folder = QFileInfo(path).absolutePath();
        use(path);
    });
}

void FileActions::report(const QString& title, const Notices& notices)
{
    QStringList lines;
    for (const Diagnostic& notice : notices)
        lines.append(translated(notice.message()));
    if (!lines.isEmpty())
        emit reported(title, lines.join(u'\n'));
}

} // namespace hexwright
