#include "store/project_file.h"

#include "qtbase/paths.h"
#include "store/file_header.h"
#include "store/merge.h"
#include "store/revisions.h"
#include "store/schema.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

namespace hexwright {
namespace {

/// Runs `work` while other writers wait, and commits all of it or nothing.
void writeInto(const QString& path, const std::function<void(Database&)>& work)
{
    Database database(path);
    checkSchemaVersion(database);
    // With a rollback journal the project is always one file, which can be mailed or synced.
    for (const char* pragma :
         {"journal_mode = DELETE", "synchronous = EXTRA", "cache_spill = OFF", "foreign_keys = ON"})
        database.run(QStringLiteral("PRAGMA ") + pragma);
    database.run("BEGIN IMMEDIATE");
    migrate(database);
    work(database);
    database.run("COMMIT");
}

void appendToProject(const QString& path, const QString& revisionName, const std::function<Project(Project)>& change)
{
    namingFile(path, [&] {
        checkProjectHeader(path);
        writeInto(path, [&](Database& database) {
            appendRevision(database, change(selectNewestRevision(database)), revisionName);
        });
    });
}

/// Writes a whole project beside `path`, and has `moveIntoPlace` rename it.
void writeNewProject(const QString& path, const Project& project, const std::function<void(QFile&)>& moveIntoPlace)
{
    checkFolderOf(path);
    const QString draftPath =
        QFileInfo(path).dir().filePath(".hexwright-" + QUuid::createUuid().toString(QUuid::Id128));
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draftPath); });
    QFile draft(draftPath);
    if (!draft.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw cannotWrite(path, draft.errorString());
    draft.close();
    writeInto(draftPath, [&](Database& database) { appendRevision(database, project); });
    moveIntoPlace(draft);
    // SQLite would play an earlier file's journal into this one.
    QFile::remove(path + "-journal");
}

void refuseExisting(const QString& path)
{
    if (const QFileInfo file(path); file.exists() || file.isSymLink())
        throw Error(Message::tr("a file of this name exists already"));
}

} // namespace

Project loadProject(const QString& path)
{
    return namingFile(path, [&] {
        checkProjectHeader(path);
        Database database(path);
        database.run("BEGIN");
        checkSchemaVersion(database);
        return selectNewestRevision(database);
    });
}

void createProject(const QString& path, const Project& project)
{
    namingFile(path, [&] {
        refuseExisting(path);
        writeNewProject(path, project, [&](QFile& draft) {
            if (draft.rename(path)) // never over a file
                return;
            refuseExisting(path);
            throw cannotWrite(path, draft.errorString());
        });
    });
}

void replaceProject(const QString& path, const Project& project)
{
    namingFile(path, [&] {
        const QFileInfo old(path);
        if (old.isFile() && !old.isWritable())
            throw Error(Message::tr("the file or its folder is read-only"));
        const QString target = old.exists() ? old.canonicalFilePath() : path;
        writeNewProject(target, project, [&](QFile& draft) {
            if (old.exists())
                draft.setPermissions(old.permissions());
            std::error_code failure;
            std::filesystem::rename(draft.filesystemFileName(), QFile(target).filesystemFileName(), failure);
            if (failure)
                throw cannotWrite(path, QString::fromStdString(failure.message()));
        });
    });
}

Saved saveProject(const QString& path, const Project& base, const Project& edited, const QString& revisionName)
{
    if (!QFileInfo::exists(path))
        throw Error(Message::tr("the file has been moved or deleted since it was opened"), {}, path.toStdString());
    Saved saved;
    appendToProject(path, revisionName, [&](const Project& newest) {
        return saved.project = mergeProjects(base, edited, newest, saved.notices);
    });
    return saved;
}

void updateProject(const QString& path, const Patch& patch)
{
    appendToProject(path, {}, [&](Project project) {
        applyPatch(project, patch);
        return project;
    });
}

} // namespace hexwright
