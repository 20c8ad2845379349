#include "exchange/files.h"

#include "model/limits.h"
#include "qtbase/paths.h"

#include <QSaveFile>
#include <QStringDecoder>

#include <list>

namespace hexwright {

QByteArray readFile(const QString& path)
{
    return namingFile(path, [&] {
        QFile file(path);
        openForReading(file);
        checkFileSize(file.size());
        // A pipe has no size, so the limit is watched while reading too.
        constexpr qint64 block = 1 << 20;
        QByteArray bytes = file.read(file.size());
        for (QByteArray more; !(more = file.read(block)).isEmpty(); bytes += more)
            checkFileSize(bytes.size() + more.size());
        if (file.error() != QFile::NoError)
            throw cannotRead(file);
        return bytes;
    });
}

void writeFiles(std::span<const NamedBytes> files)
{
    std::list<QSaveFile> drafts;
    for (const NamedBytes& file : files) {
        QSaveFile& draft = drafts.emplace_back(file.name);
        checkFolderOf(draft.fileName());
        if (!draft.open(QIODevice::WriteOnly))
            throw cannotWrite(draft.fileName(), draft.errorString());
        // On a full disk commit() can succeed with nothing written, and errorString() may not know why.
        if (draft.write(file.bytes) != file.bytes.size() || !draft.flush()) {
            throw Error(Message::tr("the file cannot be written to its end; the disk may be full"), {},
                        draft.fileName().toStdString());
        }
    }
    for (QSaveFile& draft : drafts) {
        if (!draft.commit())
            throw cannotWrite(draft.fileName(), draft.errorString());
    }
}

QByteArray utf8Text(const QByteArray& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    return encoding == QStringConverter::Utf8 ? bytes : QString(QStringDecoder(encoding)(bytes)).toUtf8();
}

void readFileWith(const QString& path, Notices& notices, const std::function<void(const QByteArray&)>& read)
{
    try {
        namingFile(path, [&] { read(readFile(path)); });
    } catch (const std::bad_alloc&) {
        throw Error(Message::tr("there is not enough memory")).inFile(path.toStdString());
    }
    for (Diagnostic& notice : notices) {
        if (notice.file.empty())
            notice.file = path.toStdString();
    }
}

} // namespace hexwright
