#pragma once

#include "document/file_chooser.h"

namespace hexwright {

// What the file dialogs offer.

FileKind projectKind();
QList<FileKind> kindsToOpen();
QList<FileKind> kindsToImport();
QList<FileKind> kindsToExport();

} // namespace hexwright
