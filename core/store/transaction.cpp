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

void transact(const QString& path, const DatabaseWork& work)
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

/// Writes a whole project beside `path`, and has `moveIntoPlace` rename it.
void writeBeside(const QString& path, const DatabaseWork& work, const std::function<void(QFile&)>& moveIntoPlace)
{
    checkFolderOf(path);
    const QString draftPath =
        QFileInfo(path).dir().filePath(".hexwright-" + QUuid::createUuid().toString(QUuid::Id128));
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draftPath); });
    QFile draft(draftPath);
    if (!draft.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw cannotWrite(path, draft.errorString());
    draft.close();
    transact(draftPath, work);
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
        transact(path, work);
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
