#pragma once

#include "view/board_view.h"

namespace hexwright {

/// About.tiles of web/protocol.d.ts.
std::string allTilesJson(const TileMap& tiles);

/// A Board, with those tiles that differ from `designed`.
std::string boardJson(const BoardView& board, const TileMap& designed);

} // namespace hexwright
