#pragma once

#include "cli/command.h"

#include <QStringList>

namespace hexwright::cli {

/// Folders, pictures and tilesets, as the editor's Load Art would take them unasked.
ExitStatus importArt(const QStringList& paths, const Arguments& arguments);

} // namespace hexwright::cli
