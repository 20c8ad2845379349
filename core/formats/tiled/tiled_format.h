#pragma once

#include "formats/format.h"

namespace hexwright {

/// Tiled's maps, as XML and as JSON.
Format tmxFormat();
Format tmjFormat();

} // namespace hexwright
