#pragma once

#include "model/picture.h"

namespace hexwright {

/// By which a view names a portrait of the kit. Empty for no picture.
inline std::string pictureName(const Picture& picture)
{
    if (picture.empty())
        return {};
    std::string name(picture.key().substr(0, 16));
    for (const int part : {picture.framing.x, picture.framing.y, picture.framing.zoom})
        name.append("-").append(std::to_string(part));
    return name;
}

} // namespace hexwright
