#pragma once

#include "base/error.h"
#include "formats/tiled/map.h"

namespace hexwright::tiled {

/// Reads either syntax, with the tilesets and templates that it names from `path`. Images get their whole paths.
Map readMap(const QByteArray& bytes, const QString& path, Notices& notices);

// These write what exportMap() makes: a finite map, whose properties are texts, whole numbers and switches.
QByteArray writeTmx(const Map& map);
QByteArray writeTmj(const Map& map);

} // namespace hexwright::tiled
