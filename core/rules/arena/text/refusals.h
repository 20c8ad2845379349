#pragma once

#include "rules/arena/definition.h"
#include "sim/event.h"

namespace hexwright::arena {

/// "seat 1's Warden cannot step to 3,4: it is a wall", for a refusalEvent().
Message refusalText(const Definition& definition, const Event& event);

} // namespace hexwright::arena
