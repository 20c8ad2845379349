#pragma once

#include "formats/format.h"
#include "formats/godot/scene_text.h"

namespace hexwright::godot {

/// `cell` is the size of the box round a hex or a square, in pixels.
WrittenScenario writeScene(const WriteRequest& request, Version version, QSize cell);

} // namespace hexwright::godot
