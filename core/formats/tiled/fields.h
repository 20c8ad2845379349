#pragma once

#include "model/tile_type.h"

#include <array>
#include <span>

namespace hexwright::tiled {

constexpr const char* tilesLayer = "Tiles";
constexpr const char* lanesLayer = "Lanes";
constexpr const char* areasLayer = "Areas";
constexpr const char* detailsLayer = "Tile details";
constexpr const char* piecesLayer = "Pieces";
constexpr std::array ourLayers{tilesLayer, lanesLayer, areasLayer, detailsLayer, piecesLayer};

// Our own properties of a map, and of the layer that shows the client's tiles.
constexpr std::string_view scenarioProperty = "hexwright:scenario";
constexpr std::string_view originQProperty = "hexwright:originQ";
constexpr std::string_view originRProperty = "hexwright:originR";
constexpr std::string_view revisionProperty = "hexwright:revision";
constexpr std::string_view sentencesProperty = "hexwright:sentences";
constexpr std::string_view artProperty = "hexwright:art";

/// Without the characters that XML cannot hold, or that Tiled would change.
std::string plainText(std::string_view text);

/// The fields of an object of our JSON.
Properties fieldsOfJson(std::string_view json);

/// Tiled's properties for our fields. Those under "properties" stand beside the others, unless their names are among
/// the `known`. What Tiled has no type for becomes JSON text, under its name with ":json" added.
Properties propertiesFor(Properties fields, std::span<const std::string_view> known = {});

/// The way back: whatever is not `known` goes under "properties".
Properties fieldsFrom(const Properties& properties, std::span<const std::string_view> known);

/// The fields that tell a client what a tile of this type does. They follow from the scenario, and are not read.
Properties behaviourFields(std::span<const TileType> custom, TileTypeIndex type);

constexpr auto pieceFields = std::to_array<std::string_view>(
    {"name", "seat", "team", "card", "rad", "facing", "count", "flipped", "lane", "heroes", "loadout"});
constexpr auto detailFields = std::to_array<std::string_view>({"rule", "config", "stockpile", "garrison"});
constexpr auto regionFields = std::to_array<std::string_view>({"name", "axis", "width", "waypoints", "hexes"});
constexpr auto tileFields = std::to_array<std::string_view>({"tileType", "behavesAs", "level", "owner", "asset"});
constexpr std::array mapFields{scenarioProperty, originQProperty, originRProperty, revisionProperty, sentencesProperty};

} // namespace hexwright::tiled
