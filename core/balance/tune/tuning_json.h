#pragma once

#include "balance/tune/tune.h"

namespace hexwright::balance {

/// The answer for programs. `file` took the scenario of that name, or is empty.
std::string tuningJson(const Tuning& tuning, const std::string& scenario, const std::string& file);

} // namespace hexwright::balance
