#pragma once

#include "base/error.h"

#include <QByteArray>
#include <QString>

#include <span>

namespace hexwright {

struct NamedBytes {
    QString name; ///< a format gives it without the folder of the export
    QByteArray bytes;
    /// Its name is the hash of its bytes, so other exports may share it. It may lie in a folder, which is made.
    bool namedByHash = false;
};

// These throw an Error that names the file and the cause.

/// Refuses a file past the limit before reading it.
QByteArray readFile(const QString& path);

/// Where a write to `path` lands: absolute, and with every link followed, even one to a file that is not there yet.
QString realPath(const QString& path);

/// Writes all of them, or leaves all as they were.
void writeFiles(std::span<const NamedBytes> files);

/// Text in UTF-8, from bytes in the encoding that their byte order mark names, or else in `encoding`. UTF-8, the
/// default, is handed on as it is, for a parser to judge. Any other has a lower limit, since it is held in both forms.
QByteArray utf8Text(const QByteArray& bytes, const QString& encoding = {});
/// The same without a mark. Throws an Error with the line of bytes that are no text.
QByteArray checkedUtf8Text(const QByteArray& bytes, const QString& encoding);

inline std::string_view stringView(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Runs `read` on a file's bytes, and names the file in its Error and in the notices that it adds.
void readFileWith(const QString& path, Notices& notices, const std::function<void(const QByteArray&)>& read);

} // namespace hexwright
