#pragma once

#include <QStringList>

#include <functional>

namespace hexwright {

struct FileKind {
    QString title;
    QStringList extensions; ///< without the dot; the first is the default
};

struct FileRequest {
    enum class Wants { File, Files, Folder };

    QString title;
    bool saving = false;
    QString suggestion; ///< a folder, or for saving a path without its extension
    QList<FileKind> kinds;
    Wants wants = Wants::File;
};

/// Asks for paths, and calls back with them or, if the user cancels, with none. For saving, it adds the default
/// extension and has asked before it names an existing file.
using FileChooser = std::function<void(const FileRequest&, std::function<void(const QStringList& paths)>)>;

} // namespace hexwright
