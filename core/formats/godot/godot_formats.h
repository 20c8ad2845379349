#pragma once

#include "formats/format.h"

namespace hexwright {

// A scene with its tile set, and the picture that it draws from.

Format godot4Format();
Format godot3Format();

} // namespace hexwright
