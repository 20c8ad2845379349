#pragma once

#include "formats/format.h"

namespace hexwright {

/// In a mapping, in place of a type: there is no tile.
constexpr std::string_view noTileWord = "none";

/// In a mapping, before a built-in type: the tile keeps its own type and looks, and behaves as that one.
constexpr std::string_view behavesAsPrefix = "as ";

/// A JSON object of texts or whole numbers. Throws an Error that names the file, the place and the cause.
TileMapping readTileMapping(const QString& path);

/// Turns those of the scenario's own types that `mapping` names into built-in types, into others of its own, or into
/// no tile. A key may hold * and ?, and then counts only for types that no plain key names; of several, the longest.
/// No art is lost: sprites become variants of the type that takes their tiles, and what is no tile stays as decoration.
/// In a map from Tiled a key may name a pile, and a higher layer's tile gives its hex a new behaviour. See
/// tile_piles.h. Returns a notice for each key that names nothing. Throws an Error for a value that is no type.
Notices mapTileTypes(Scenario& scenario, const TileMapping& mapping);

/// The id of the type that mapTileTypes() has turned each of a source's types into; empty for no tile. By it an export
/// tells a mapped tile from an edited one.
TileMapping mappedTypes(const MapSource& source);
/// The last of the source's files has this name if it holds them.
constexpr std::string_view mappedTypesFile = "mapped-types.json";

} // namespace hexwright
