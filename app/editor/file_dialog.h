#pragma once

#include "file_menu/file_chooser.h"

namespace hexwright {

/// The FileChooser that users meet. It is Qt Widgets' dialog, or the desktop's own, because Qt Quick's stand-in says
/// "Open" when saving and overwrites without asking.
void showFileDialog(const FileRequest& request, const std::function<void(const QStringList&)>& answer);

} // namespace hexwright
