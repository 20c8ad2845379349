#pragma once

#include "model/piece.h"
#include "model/tile_type.h"

#include <array>
#include <span>

namespace hexwright::tiled {

constexpr const char* tilesLayer = "Tiles";
constexpr const char* lanesLayer = "Lanes";
constexpr const char* areasLayer = "Areas";
constexpr const char* detailsLayer = "Tile details";
constexpr const char* piecesLayer = "Pieces";
inline constexpr std::array ourLayers{tilesLayer, lanesLayer, areasLayer, detailsLayer, piecesLayer};

/// Of our own tilesets, of which the later ones add a number.
constexpr std::string_view ownTilesetName = "hexwright";
constexpr std::string_view jsonSuffix = ":json";

// Our own properties of a map.
constexpr std::string_view scenarioProperty = "hexwright:scenario";
constexpr std::string_view originQProperty = "hexwright:originQ";
constexpr std::string_view originRProperty = "hexwright:originR";
constexpr std::string_view revisionProperty = "hexwright:revision";
constexpr std::string_view sentencesProperty = "hexwright:sentences";
/// The ids of the objects, where the scenario has them in another order than their layers do.
constexpr std::string_view orderProperty = "hexwright:order";

// Each marks a layer: of the client's tiles, of pictures that the rules ignore, and of what hexes are where their
// pictures say otherwise.
constexpr std::string_view artProperty = "hexwright:art";
constexpr std::string_view decorationProperty = "hexwright:decoration";
constexpr std::string_view rulesProperty = "hexwright:rules";

/// Of a piece. Another game's objects may well have a "picture" of their own.
constexpr std::string_view pictureProperty = "hexwright:picture";

/// Without the characters that XML cannot hold, or that Tiled would change.
std::string plainText(std::string_view text);

/// The fields of an object of our JSON.
Properties fieldsOfJson(std::string_view json);

/// Tiled's properties for our fields. Those under "properties" stand beside the others, unless their names are among
/// the `known`. What Tiled has no type for becomes JSON text, under its name with ":json" added.
Properties propertiesFor(Properties fields, std::span<const std::string_view> known = {});

/// The way back: whatever is not `known` goes under "properties".
Properties fieldsFrom(const Properties& properties, std::span<const std::string_view> known);

/// The same where none is known.
Properties designersProperties(const Properties& properties);

/// All but its kind and its cell.
Properties fieldsOfPiece(const Piece& piece);
/// Throws an Error if a field does not fit.
Piece pieceOfFields(Properties fields, PieceKind kind, Cell at);

/// The fields that tell a client what a tile of this type does. They follow from the scenario, and are not read.
Properties behaviourFields(std::span<const TileType> custom, TileTypeIndex type);

inline constexpr auto pieceFields =
    std::to_array<std::string_view>({"name", "seat", "team", "card", "rad", "facing", "count", "flipped", "lane",
                                     "heroes", "loadout", pictureProperty});
inline constexpr auto detailFields = std::to_array<std::string_view>({"rule", "config", "stockpile", "garrison"});
inline constexpr auto regionFields = std::to_array<std::string_view>({"name", "axis", "width", "waypoints", "hexes"});
inline constexpr auto tileFields = std::to_array<std::string_view>(
    {"tileType", "behavesAs", "level", "owner", "asset", "moveCost", "blocksSight", "hexwright:variant",
     "hexwright:bare", "hexwright:turn", "hexwright:chanceVariant", "hexwright:chanceTurn", "hexwright:onColor",
     "hexwright:over", "hexwright:noTile"});
inline constexpr std::array mapFields{scenarioProperty, originQProperty,   originRProperty,
                                      revisionProperty, sentencesProperty, orderProperty};

} // namespace hexwright::tiled
