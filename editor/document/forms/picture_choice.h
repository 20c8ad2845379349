#pragma once

#include "file_menu/file_actions.h"

namespace hexwright {

/// Asks for a PNG or JPEG file, and links it, or reports what is wrong with it. `use` gets the picture and the file's
/// path.
void choosePictureFile(FileActions& files, const std::function<void(const Picture&, const QString&)>& use);

} // namespace hexwright
