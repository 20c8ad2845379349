#pragma once

#include "file_menu/file_actions.h"

namespace hexwright {

/// Merges a copy of the open project into its file, after saving. Any other project gives its scenarios and their
/// playtests, as one undo step.
void importProject(const QString& path, Document& document, FileActions& files);

} // namespace hexwright
