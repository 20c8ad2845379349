#pragma once

#include "file_menu/file_chooser.h"

namespace hexwright {

constexpr QLatin1String replayExtension("replay.json");

inline bool isReplayPath(const QString& path)
{
    return path.endsWith(QStringLiteral(".") + replayExtension, Qt::CaseInsensitive);
}

// What the file dialogs offer.

FileKind projectKind();
QList<FileKind> kindsToOpen();
QList<FileKind> kindsToImport();
/// That format alone or, without one, each that an extension implies.
QList<FileKind> kindsToExport(const QString& format);

} // namespace hexwright
