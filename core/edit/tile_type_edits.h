#pragma once

#include "edit/patch.h"

namespace hexwright {

// `type` is an index into the scenario's own tile types.

/// With a free id, and `name` or a free name like it.
Patch addTileType(std::string scenario, std::string name);

/// Changes its id. Effects follow.
Patch renameTileType(std::string scenario, int type, std::string id);

/// Its tiles, and effects that lay it, get the built-in type that it behaves as.
Patch deleteTileType(std::string scenario, int type);

} // namespace hexwright
