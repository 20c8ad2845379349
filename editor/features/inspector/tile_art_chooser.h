#pragma once

#include "edit/art_edits.h"
#include "file_menu/file_actions.h"

namespace hexwright {

/// Asks for pictures, and gives them to one tile type as variants or as its edges.
void chooseTileArt(Document& document, FileActions& files, const TileTypeVersion& type, bool asEdges);

} // namespace hexwright
