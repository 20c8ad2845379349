#pragma once

#include "formats/tiled/map.h"

namespace hexwright::tiled {

/// Exactly `count` tiles, or an Error without a place. It never unpacks more than those need.
std::vector<Gid> decodeTiles(std::string_view data, std::string_view encoding, std::string_view compression,
                             std::size_t count);

/// With commas between, and a line for each row.
std::string encodeTiles(const Chunk& chunk);

} // namespace hexwright::tiled
