#include "store/project_file.h"

#include "qtbase/text.h"
#include "store/merge.h"
#include "store/revisions.h"
#include "store/transaction.h"

#include <QFileInfo>

namespace hexwright {
namespace {

Saved writeAsFirstRevision(decltype(writeNew) write, const QString& path, const Project& project,
                           const Progress& progress)
{
    Saved saved{project};
    write(path, [&](Database& database) {
        saved.hash = appendRevision(database, project);
        progress.commit();
    });
    return saved;
}

} // namespace

Saved loadNewest(const QString& path)
{
    Saved saved;
    readFrom(path, [&](Database& database) {
        const Revision newest = newestRevision(database);
        saved = {selectProject(database, newest), newest.hash};
    });
    return saved;
}

Project loadProject(const QString& path)
{
    return loadNewest(path).project;
}

Saved createProject(const QString& path, const Project& project, const Progress& progress)
{
    return writeAsFirstRevision(writeNew, path, project, progress);
}

Saved replaceProject(const QString& path, const Project& project, const Progress& progress)
{
    return writeAsFirstRevision(writeOver, path, project, progress);
}

Saved saveProject(const QString& path, const Project& base, const Project& edited, const SaveOptions& options)
{
    if (!QFileInfo::exists(path))
        throw Error(Message::tr("the file has been moved or deleted since it was opened"), {}, path.toStdString());
    Saved saved;
    writeInto(path, [&](Database& database) {
        const Revision newest = newestRevision(database);
        const Project theirs = selectProject(database, newest);
        saved.project = newest.hash == options.baseHash ? edited : mergeProjects(base, edited, theirs, saved.notices);
        if (!options.baseHash.isEmpty() && selectRevisions(database, "WHERE hash = ?", {options.baseHash}).empty()) {
            const QString name = translated(Message::tr("Open in the editor when the file was replaced"));
            appendRevision(database, edited, name);
            saved.notices.push_back({Message::tr("the file had been replaced; your version is in its history as “%1”")
                                         .arg(name.toStdString())});
        }
        saved.hash = appendRevision(database, saved.project, options.revisionName);
        options.progress.commit();
    });
    return saved;
}

void updateProject(const QString& path, const Patch& patch)
{
    writeInto(path, [&](Database& database) {
        Project project = selectProject(database, newestRevision(database));
        applyPatch(project, patch);
        appendRevision(database, project);
    });
}

} // namespace hexwright
