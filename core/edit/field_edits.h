#pragma once

#include "edit/patch.h"
#include "grid/symmetry.h"

namespace hexwright {

// Changes to what is on the map that a form makes, and that are more than setting a member.

/// Twins change alike, but that they get a facing, a lane and a unit's seat as copies would, and that a start's seat
/// and team are its own.
Patch changePieces(std::string scenario, std::vector<int> pieces, Message title, std::function<void(Piece&)> change,
                   Symmetry symmetry);

/// It keeps its hex, name, facing, picture and properties, and is otherwise as a new piece of that kind.
Patch changePieceKind(std::string scenario, int piece, PieceKind kind);

/// Moves a piece to another place in the list, which decides the age of units.
Patch reorderPiece(std::string scenario, int piece, int place);

/// Triggers follow.
Patch renameArea(std::string scenario, int area, std::string name);

/// Coordinates stay as they are. Refuses if the map is then past its size limit.
Patch changeGrid(std::string scenario, GridKind grid);

// `cells` is sorted and has a tile at each cell.

/// The tiles that are on these cells, each value once.
std::vector<Tile> distinctTiles(const TileMap& tiles, std::span<const Cell> cells);
/// The details of those that have any, and the default once if some have none.
std::vector<const TileDetails*> detailsAt(const TileMap& tiles, std::span<const Cell> cells);

void changeTiles(TileMap& tiles, std::span<const Cell> cells, const std::function<void(Tile&)>& change);
void changeDetails(TileMap& tiles, std::span<const Cell> cells, const std::function<void(TileDetails&)>& change);

} // namespace hexwright
