#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace hexwright {

/// Empty if there is no such file.
inline QByteArray bytesOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A file of the source tree.
inline QString sourcePath(const QString& relative)
{
    return HEXWRIGHT_SOURCE_DIR "/" + relative;
}

/// JSON that is written with ' for ".
inline QByteArray requoted(QByteArray json)
{
    return json.replace('\'', '"');
}

/// The same for a scenario, given what comes after its header.
inline QByteArray scenarioWith(const QByteArray& fields)
{
    return requoted("{'format': 'hexwright', 'version': 1, " + fields + "}");
}

/// A folder for one test's files.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    [[nodiscard]] QStringList names() const { return QDir(path()).entryList(QDir::Files | QDir::Hidden); }

    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace hexwright
