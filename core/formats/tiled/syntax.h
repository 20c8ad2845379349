#pragma once

#include "formats/tiled/element.h"
#include "serial/read_budget.h"

#include <QByteArray>

namespace hexwright::tiled {

/// Reads XML or JSON: a map, a tileset or a template.
Element parseElement(const QByteArray& bytes, ReadBudget& budget);
Element parseJsonElement(std::string_view text, ReadBudget& budget);

// Each lays its text out as Tiled does, so that a file which Tiled saved differs only where its elements do.
QByteArray writeXml(const Element& root);
QByteArray writeJson(const Element& root);

inline QByteArray writeElement(const Element& root, MapSyntax syntax)
{
    return syntax == MapSyntax::Json ? writeJson(root) : writeXml(root);
}

/// Elements that JSON has as a list.
struct JsonListName {
    std::string_view key;
    std::string_view item;
    std::string_view wrapper; ///< the element that TMX has round them, if any
};

inline constexpr auto jsonListNames = std::to_array<JsonListName>({{"tilesets", "tileset"},
                                                                   {"tiles", "tile"},
                                                                   {"objects", "object"},
                                                                   {"chunks", "chunk"},
                                                                   {"colors", "wangcolor"},
                                                                   {"cornercolors", "wangcornercolor"},
                                                                   {"edgecolors", "wangedgecolor"},
                                                                   {"wangtiles", "wangtile"},
                                                                   {"animation", "frame", "animation"},
                                                                   {"wangsets", "wangset", "wangsets"},
                                                                   {"terrains", "terrain", "terraintypes"}});

/// Elements that JSON has as an object under their own name.
inline constexpr auto jsonObjectNames = std::to_array<std::string_view>(
    {"tileoffset", "grid", "transformations", "editorsettings", "chunksize", "export", "text"});

/// Empty elements that JSON has as a switch.
inline constexpr auto jsonShapeNames = std::to_array<std::string_view>({"ellipse", "capsule", "point"});

/// The attributes of an image, and the keys that JSON has for them in what holds it.
inline constexpr auto jsonImageKeys = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"source", "image"}, {"trans", "transparentcolor"}, {"width", "imagewidth"}, {"height", "imageheight"}});

} // namespace hexwright::tiled
