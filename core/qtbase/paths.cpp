#include "qtbase/paths.h"

#include <QDir>
#include <QFileInfo>

namespace hexwright {
namespace {

void refuseFolder(const QString& path)
{
    if (QFileInfo(path).isDir())
        throw Error(Message::tr("this is a folder, not a file"), {}, path.toStdString());
}

} // namespace

void openForReading(QFile& file)
{
    refuseFolder(file.fileName());
    if (!file.exists())
        throw Error(Message::tr("there is no such file"), {}, file.fileName().toStdString());
    if (!file.open(QIODevice::ReadOnly))
        throw cannotRead(file);
}

void checkFolderOf(const QString& path)
{
    refuseFolder(path);
    // Files are written by renaming a draft over them, which would do away with a pipe or a device.
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        throw Error(Message::tr("this is not an ordinary file"), {}, path.toStdString());
    if (const QDir folder = QFileInfo(path).dir(); !folder.exists())
        throw Error(Message::tr("there is no folder “%1”").arg(folder.path().toStdString()), {}, path.toStdString());
}

Error cannotRead(const QFile& file)
{
    return Error(Message::tr("the file cannot be read (%1)").arg(file.errorString().toStdString()), {},
                 file.fileName().toStdString());
}

Error cannotWrite(const QString& path, const QString& reason)
{
    return Error(Message::tr("the file cannot be written (%1)").arg(reason.toStdString()), {}, path.toStdString());
}

} // namespace hexwright
