#include "store/file_header.h"

#include "qtbase/paths.h"
#include "store/database.h"

#include <QFileInfo>
#include <QtEndian>

namespace hexwright {
namespace {

// See "The Database Header" in SQLite's file format.
constexpr QByteArrayView sqliteMagic("SQLite format 3\0", 16);
constexpr int headerBytes = 100;
constexpr int pageSizeOffset = 16;
constexpr int pageCountOffset = 28;
constexpr int applicationIdOffset = 68;

QByteArray readHeader(const QString& path)
{
    auto file = std::make_unique<QFile>(path);
    openForReading(*file);
    QByteArray header = file->read(headerBytes);
    closeWithoutUnlocking(std::move(file));
    return header;
}

} // namespace

bool isDatabaseFile(const QString& path)
{
    try {
        return QFileInfo(path).isFile() && readHeader(path).startsWith(sqliteMagic);
    } catch (const Error&) {
        return false;
    }
}

void refuseToOverwriteProject(const QString& path)
{
    if (isProjectPath(path)) {
        throw Error(
            Message::tr("this command never writes a project or a database; “import” adds a scenario to a project"), {},
            path.toStdString());
    }
}

bool isProjectPath(const QString& path)
{
    return path.endsWith(".hexw", Qt::CaseInsensitive) || isDatabaseFile(path);
}

void checkProjectHeader(const QString& path)
{
    const QByteArray header = readHeader(path);
    if (header.isEmpty())
        throw Error(Message::tr("the file is empty, so it is not a Hexwright project"));
    if (!header.startsWith(sqliteMagic.first(std::min(header.size(), sqliteMagic.size()))))
        throw Error(Message::tr("this is not a Hexwright project"));
    if (header.size() < headerBytes)
        throw Error(Message::tr("the file is cut off after %1 bytes").arg(header.size()));
    if (qFromBigEndian<qint32>(header.constData() + applicationIdOffset) != projectApplicationId)
        throw Error(Message::tr("this is another program's database, not a Hexwright project"));

    const qint64 pageSize = qFromBigEndian<quint16>(header.constData() + pageSizeOffset);
    const qint64 wanted = pageSize * qFromBigEndian<quint32>(header.constData() + pageCountOffset);
    // With a journal, a save is under way or was interrupted, and SQLite will see to the length.
    const QFileInfo file(path);
    if (!QFile::exists(file.canonicalFilePath() + "-journal") && QFileInfo(path).size() < wanted)
        throw Error(Message::tr("the file is cut off: it has %1 of its %2 bytes").arg(file.size()).arg(wanted));
}

} // namespace hexwright
