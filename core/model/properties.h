#pragma once

#include <functional>
#include <map>
#include <string>

namespace hexwright {

/// The designer's own data on a thing. Each value is compact JSON text, so that any type survives unchanged.
using Properties = std::map<std::string, std::string, std::less<>>;

} // namespace hexwright
