#include "files/files.h"

#include "model/limits.h"
#include "qtbase/paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

#include <filesystem>
#include <list>

namespace hexwright {
namespace {

/// A file's new bytes on the disk and, if it may have to be put back, its old ones: both without a name yet.
class Replacement {
public:
    Replacement(const NamedBytes& file, bool undoable) : m_name(file.name), m_new(realPath(file.name))
    {
        checkFolderOf(m_name);
        QFile old(m_new.fileName());
        m_existed = old.exists();
        open(m_new);
        write(m_new, file.bytes);
        if (undoable && m_existed)
            keepOld(old, file.bytes);
    }

    [[nodiscard]] const QString& name() const { return m_name; }

    void commit()
    {
        if (!m_new.commit())
            throw cannotWrite(m_name, m_new.errorString());
    }

    bool undo() { return m_existed ? !m_old.isOpen() || m_old.commit() : QFile::remove(m_new.fileName()); }

private:
    void open(QSaveFile& draft) const
    {
        if (!draft.open(QIODevice::WriteOnly))
            throw cannotWrite(m_name, draft.errorString());
    }

    void write(QSaveFile& draft, const QByteArray& bytes) const
    {
        // On a full disk commit() can succeed with nothing written, and errorString() may not know why.
        if (draft.write(bytes) != bytes.size() || !draft.flush()) {
            throw Error(Message::tr("the file cannot be written to its end; the disk may be full"), {},
                        m_name.toStdString());
        }
    }

    void keepOld(QFile& old, const QByteArray& bytes)
    {
        openForReading(old);
        if (old.size() == bytes.size() && old.readAll() == bytes)
            return;
        old.seek(0);
        m_old.setFileName(old.fileName());
        open(m_old);
        constexpr qint64 block = 1 << 20;
        for (QByteArray more; !(more = old.read(block)).isEmpty();)
            write(m_old, more);
        if (old.error() != QFile::NoError)
            throw cannotRead(old);
    }

    QString m_name;
    QSaveFile m_new;
    QSaveFile m_old;
    bool m_existed = false;
};

/// Files that are named by their hashes harm nobody by being there early, and can be too many to hold open together.
class EarlyFiles {
public:
    void write(const NamedBytes& file)
    {
        const QFileInfo info(file.name);
        if (info.isFile() && info.size() == file.bytes.size() && readFile(file.name) == file.bytes)
            return;
        std::error_code error;
        if (std::filesystem::create_directory(info.path().toStdU16String(), error))
            m_folders << info.path();
        else if (error)
            throw cannotWrite(file.name, QString::fromLocal8Bit(error.message()));
        const bool existed = info.exists();
        Replacement(file, false).commit();
        if (!existed)
            m_files << realPath(file.name);
    }

    void takeBack() const
    {
        for (const QString& file : m_files)
            QFile::remove(file);
        for (const QString& folder : m_folders)
            QDir().rmdir(folder);
    }

private:
    QStringList m_files;
    QStringList m_folders;
};

void replaceTogether(std::span<const NamedBytes> files)
{
    std::list<Replacement> replacements;
    auto left = std::ranges::count(files, false, &NamedBytes::namedByHash);
    for (const NamedBytes& file : files) {
        if (!file.namedByHash)
            replacements.emplace_back(file, --left > 0);
    }
    for (auto next = replacements.begin(); next != replacements.end(); ++next) {
        try {
            next->commit();
        } catch (const Error& error) {
            Message cause = error.diagnostic().cause;
            for (auto done = replacements.begin(); done != next; ++done) {
                if (!done->undo())
                    cause = Message::tr("%1; %2 could not be put back").arg(cause).arg(done->name().toStdString());
            }
            throw Error(cause, {}, error.diagnostic().file);
        }
    }
}

std::string encodingName(const QByteArray& bytes, const QString& encoding)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    return encoding.isEmpty() ? "UTF-8" : encoding.toStdString();
}

Error notTextIn(const std::string& encoding, qsizetype linesBefore)
{
    return Error(Message::tr("this is not text in %1; save it as UTF-8, or name its encoding, as in --encoding "
                             "windows-1252")
                     .arg(encoding),
                 Message::tr("line %1").arg(linesBefore + 1));
}

} // namespace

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

QString realPath(const QString& path)
{
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40;
    std::error_code error;
    fs::path real = fs::absolute(path.toStdU16String(), error);
    for (int links = 0; links < mostLinks; ++links) {
        // A name that the system refuses is left for the write to report.
        if (fs::path folder = fs::weakly_canonical(real.parent_path(), error); !error)
            real = (folder / real.filename()).lexically_normal();
        const fs::path target = fs::read_symlink(real, error);
        if (error)
            return QDir::cleanPath(QString::fromStdU16String(real.generic_u16string()));
        real = real.parent_path() / target;
    }
    throw Error(Message::tr("this link leads round in a circle"), {}, path.toStdString());
}

void writeFiles(std::span<const NamedBytes> files)
{
    EarlyFiles early;
    try {
        for (const NamedBytes& file : files) {
            if (file.namedByHash)
                early.write(file);
        }
        replaceTogether(files);
    } catch (const Error&) {
        early.takeBack();
        throw;
    }
}

QByteArray utf8Text(const QByteArray& bytes, const QString& encoding)
{
    constexpr int mostMiB = 64;
    const std::string name = encodingName(bytes, encoding);
    if (name == "UTF-8")
        return bytes;
    QStringDecoder decoder(name.c_str());
    if (!decoder.isValid())
        throw Error(Message::tr("--encoding knows no “%1”; try one such as windows-1252").arg(name));
    if (bytes.size() > mostMiB << 20)
        throw Error(Message::tr("the file is past the limit of %1 MiB for text in %2; save it as UTF-8")
                        .arg(mostMiB)
                        .arg(name));
    QString text = decoder(bytes);
    // The decoder holds back a letter that is cut off, until more follows.
    text += QString(decoder(QByteArray(4, '\0'))).remove(QChar::Null);
    // For one bad byte in Shift_JIS and its like, ICU puts the control character SUB.
    if (const qsizetype bad = text.indexOf(QRegularExpression(R"([\x{FFFD}\x1A])")); bad >= 0 && decoder.hasError())
        throw notTextIn(name, QStringView(text).first(bad).count(u'\n'));
    return text.toUtf8();
}

QByteArray checkedUtf8Text(const QByteArray& bytes, const QString& encoding)
{
    const QByteArray text = utf8Text(bytes, encoding);
    const auto isText = [](QByteArrayView part) { return part.isValidUtf8() && !part.contains('\0'); };
    if (isText(text))
        return text.startsWith("\xEF\xBB\xBF") ? text.sliced(3) : text;
    qsizetype lines = 0;
    for (const QLatin1String line : QLatin1String(text.constData(), text.size()).tokenize(u'\n')) {
        if (!isText(line))
            break;
        ++lines;
    }
    throw notTextIn(encodingName(bytes, encoding), lines);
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
