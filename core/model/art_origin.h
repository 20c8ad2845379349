#pragma once

#include "model/tile_art.h"

namespace hexwright {

/// Begins the origin of a sprite that was loaded from a plain picture, by which loading that again finds it.
constexpr std::string_view fileOriginPrefix = "file:";

inline bool isFromTileset(const Sprite& sprite)
{
    return !sprite.origin.empty() && !sprite.origin.starts_with(fileOriginPrefix);
}

} // namespace hexwright
