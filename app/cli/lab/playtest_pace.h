#pragma once

#include "cli/lab/options.h"

namespace hexwright::cli {

/// The subject has a project.
inline std::optional<balance::Pace> playtestPace(const Subject& /*subject*/)
{
    return std::nullopt;
}

} // namespace hexwright::cli
