#pragma once

#include <QStringList>

#include <functional>

namespace hexwright {

struct FileKind {
    QString title;
    QStringList extensions; ///< without the dot; the first is the default
};

struct FileRequest {
    QString title;
    bool saving = false;
    QString suggestion; ///< a folder, or for saving a path without its extension
    QList<FileKind> kinds;
};

/// Asks for a path, and calls back with it or, if the user cancels, with an empty one. For saving, it adds the default
/// extension and has asked before it names an existing file.
using FileChooser = std::function<void(const FileRequest&, std::function<void(const QString& path)>)>;

} // namespace hexwright
