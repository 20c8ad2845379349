#pragma once

#include "model/scenario.h"

namespace hexwright {

enum class Severity { Error, Warning };

constexpr auto namesOf(Severity /*tag*/)
{
    return std::to_array<std::string_view>({"error", "warning"});
}

struct Finding {
    std::string_view check; ///< a stable id, such as "piece.off-map"
    Severity severity = Severity::Error;
    Message message;
    std::vector<Cell> at;
    bool stopsPlay = false; ///< the rules cannot start a game with it
};

/// The findings of every check that needs no game, in the checks' order.
std::vector<Finding> validate(const Scenario& scenario);

} // namespace hexwright
