#pragma once

#include "grid/cell.h"
#include "model/asset.h"
#include "model/properties.h"

#include <vector>

namespace hexwright {

struct SourceFile {
    std::string name; ///< as the map names it: a path from the map's folder
    Asset content;
    UnknownKeys unknown;

    bool operator==(const SourceFile&) const = default;
};

/// The files of another program that a scenario was read from. An export for that program changes them only where the
/// scenario differs, so that nothing is lost for which Hexwright has no place.
struct MapSource {
    std::string format;            ///< "tiled" or "wesnoth"; empty for none
    std::vector<SourceFile> files; ///< the map first
    Cell shift;                    ///< how far the whole map has been moved since
    UnknownKeys unknown;

    bool operator==(const MapSource&) const = default;
};

} // namespace hexwright
