#pragma once

#include "edit/names.h"
#include "edit/patch.h"

namespace hexwright {

/// Puts a name into the designer's language.
using Wording = std::function<std::string(const Message&)>;

// What to call a new one until namingByCompass() has seen where it lies.
Message unplacedLaneName();
Message unplacedAreaName();

/// After the patch, each new lane or area that has a name like "North road" or "East zone 2" is called after the part
/// of the map where it lies. So are the lanes from `firstUnfinished` on, which are still being drawn.
Patch namingByCompass(Patch patch, std::string scenario, const Wording& wording,
                      std::optional<int> firstUnfinished = std::nullopt);

} // namespace hexwright
