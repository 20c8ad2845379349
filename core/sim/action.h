#pragma once

#include "grid/cell.h"

#include <cstdint>

namespace hexwright {

/// One choice of one seat. The rule set gives its verbs their meaning.
struct Action {
    std::uint8_t verb = 0;
    std::uint8_t seat = 0;
    std::int16_t card = -1; ///< its place in the scenario's cards; -1 for none
    Cell by;                ///< where the acting unit stands
    Cell at;
    int extra = 0; ///< in the rule set's own terms

    bool operator==(const Action&) const = default;
};

} // namespace hexwright
