#pragma once

#include "base/error.h"

#include <QFile>

namespace hexwright {

/// Runs `work`, and makes any Error that it throws name the file.
template <typename Work>
auto namingFile(const QString& path, Work work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw error.inFile(path.toStdString());
    }
}

/// Throws an Error that says why not: it is missing, a folder, or not ours to read.
void openForReading(QFile& file);

/// Throws an Error unless `path` could be a file in a folder that exists.
void checkFolderOf(const QString& path);

Error cannotRead(const QFile& file);
Error cannotWrite(const QString& path, const QString& reason);

} // namespace hexwright
