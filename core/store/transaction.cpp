#include "store/transaction.h"

#include "qtbase/paths.h"
#include "store/file_header.h"
#include "store/schema.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

namespace hexwright {
namespace {

/// Has `fill` write a file beside `path`, and `moveIntoPlace` rename it.
void throughDraft(const QString& path, const std::function<void(const QString&)>& fill,
                  const std::function<void(QFile&)>& moveIntoPlace)
{
    checkFolderOf(path);
    const QString draftPath =
        QFileInfo(path).dir().filePath(".hexwright-" + QUuid::createUuid().toString(QUuid::Id128));
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draftPath); });
    QFile draft(draftPath);
    if (!draft.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw cannotWrite(path, draft.errorString());
    draft.close();
    fill(draftPath);
    moveIntoPlace(draft);
}

/// Copies “game.hexw” to “game.v1-backup.hexw”, or to the next such name that is free.
void backUp(const QString& path, int version)
{
    const QFileInfo file(path);
    const QString stem = file.dir().filePath(file.completeBaseName()) + QStringLiteral(".v%1-backup").arg(version);
    QString backup = stem + ".hexw";
    for (int number = 2; QFileInfo::exists(backup); ++number)
        backup = stem + QStringLiteral("-%1.hexw").arg(number);
    const auto copy = [&](const QString& draftPath) {
        QFile::setPermissions(draftPath, file.permissions());
        Database(path).run("VACUUM INTO ?", {QFileInfo(draftPath).absoluteFilePath()});
    };
    throughDraft(backup, copy, [&](QFile& draft) {
        if (!draft.rename(backup))
            throw cannotWrite(backup, draft.errorString());
    });
}

void transact(const QString& path, const DatabaseWork& work)
{
    Database database(path);
    schemaVersionOf(database); // refuses a newer file before a pragma can touch it
    // With a rollback journal the project is always one file, which can be mailed or synced.
    for (const char* pragma :
         {"journal_mode = DELETE", "synchronous = EXTRA", "cache_spill = OFF", "foreign_keys = ON"})
        database.run(QStringLiteral("PRAGMA ") + pragma);
    database.run("BEGIN IMMEDIATE");
    if (const int version = schemaVersionOf(database); version > 0 && version < newestSchemaVersion())
        backUp(path, version);
    migrate(database);
    work(database);
    database.run("COMMIT");
}

/// SQLite would play an interrupted save's journal into whatever file has this name next.
void settleJournal(const QString& path)
{
    const QString journal = path + "-journal";
    if (!QFile::exists(journal))
        return;
    try {
        Database(path).run("BEGIN IMMEDIATE"); // waits for a writer, or rolls back what a dead one has left
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the file is missing or damaged, and about to be replaced
    }
    QFile::remove(journal);
}

void writeBeside(const QString& path, const DatabaseWork& work, const std::function<void(QFile&)>& moveIntoPlace)
{
    const auto fill = [&](const QString& draftPath) {
        transact(draftPath, work);
        settleJournal(path);
    };
    throughDraft(path, fill, moveIntoPlace);
}

/// A sync tool renames its copy over the file without minding SQLite's locks. A save then commits to a file that is
/// gone.
void checkArrival(const QString& path, const QVariant& revisionId)
{
    if (!QFileInfo::exists(path) ||
        !Database(path).value("SELECT 1 FROM revisions WHERE id = ?", {revisionId}).isValid())
        throw replacedDuringSave();
}

void refuseExisting(const QString& path)
{
    if (const QFileInfo file(path); file.exists() || file.isSymLink())
        throw Error(Message::tr("a file of this name exists already"));
}

} // namespace

void readFrom(const QString& path, const DatabaseWork& work)
{
    namingFile(path, [&] {
        checkProjectHeader(path);
        Database database(path);
        database.run("BEGIN");
        migrateForReading(database);
        work(database);
    });
}

void writeInto(const QString& path, const DatabaseWork& work)
{
    namingFile(path, [&] {
        checkProjectHeader(path);
        QVariant newest;
        transact(path, [&](Database& database) {
            work(database);
            newest = database.value("SELECT id FROM revisions ORDER BY number DESC LIMIT 1");
        });
        checkArrival(path, newest);
    });
}

void writeNew(const QString& path, const DatabaseWork& work)
{
    namingFile(path, [&] {
        refuseExisting(path);
        writeBeside(path, work, [&](QFile& draft) {
            if (draft.rename(path)) // never over a file
                return;
            refuseExisting(path);
            throw cannotWrite(path, draft.errorString());
        });
    });
}

void writeOver(const QString& path, const DatabaseWork& work)
{
    namingFile(path, [&] {
        const QFileInfo old(path);
        if (old.isFile() && !old.isWritable())
            throw Error(Message::tr("the file or its folder is read-only"));
        const QString target = old.exists() ? old.canonicalFilePath() : path;
        writeBeside(target, work, [&](QFile& draft) {
            if (old.exists())
                draft.setPermissions(old.permissions());
            std::error_code failure;
            std::filesystem::rename(draft.filesystemFileName(), QFile(target).filesystemFileName(), failure);
            if (failure)
                throw cannotWrite(path, QString::fromStdString(failure.message()));
        });
    });
}

} // namespace hexwright
