#pragma once

#include "formats/format.h"

namespace hexwright {

ReadScenario readWesnothMap(const ReadRequest& request);
WrittenScenario writeWesnothMap(const WriteRequest& request);

inline Format wesnothFormat()
{
    return {.id = "wesnoth",
            .title = Message::tr("Wesnoth map"),
            .extensions = {"map"},
            .read = readWesnothMap,
            .write = writeWesnothMap,
            .assetHelp = Message::tr("A terrain code, such as Gg or Hh^Fp")};
}

} // namespace hexwright
