#pragma once

#include "base/error.h"
#include "sim/script.h"

namespace hexwright {

/// Throws an Error that names the place. The rule set judges the verbs.
Script readScript(std::string_view json, Notices& notices);

} // namespace hexwright
