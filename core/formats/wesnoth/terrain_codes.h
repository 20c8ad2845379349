#pragma once

#include "model/tile_type.h"

namespace hexwright::wesnoth {

constexpr std::string_view offMapCode = "_off^_usr";

/// A base and perhaps an overlay, as in "Gg^Fp".
bool isTerrainCode(std::string_view text);

/// Whether the game or one of its campaigns has it, so that typeOfCode() need not guess.
bool isKnownCode(std::string_view code);

/// Its id is the code.
TileType typeOfCode(std::string_view code);

/// Whether its id is a code, and not a short word such as "Ice".
bool standsForCode(const TileType& type);

/// The terrain that is most like such a tile to walk on and to look across.
std::string_view codeOf(Terrain terrain, const TileBehaviour& behaviour);

} // namespace hexwright::wesnoth
