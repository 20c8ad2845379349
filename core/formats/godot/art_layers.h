#pragma once

#include "formats/godot/cell_layout.h"

namespace hexwright::godot {

/// Adds the node "Art", with a tile map for the tiles' pictures and one for each decoration layer. Returns the picture
/// that they draw from, or no file if nothing was added.
WrittenScenario addArtLayers(SceneText& scene, const CellLayout& layout, const WriteRequest& request);

} // namespace hexwright::godot
