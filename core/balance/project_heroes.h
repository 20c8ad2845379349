#pragma once

#include "model/project.h"

namespace hexwright::balance {

/// Gives a scenario of the project those of its heroes that `heroes` or a sweep's `vary` name, and that it does not
/// use itself. Returns whether there were any.
bool addNamedHeroes(Scenario& scenario, const Project& project, std::vector<std::string> heroes,
                    std::span<const std::string> vary = {});

} // namespace hexwright::balance
