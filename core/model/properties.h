#pragma once

#include <functional>
#include <map>
#include <string>

namespace hexwright {

/// The designer's own data on a thing. Each value is compact JSON text, so that any type survives unchanged.
using Properties = std::map<std::string, std::string, std::less<>>;

/// What a thing's JSON had besides the keys that Hexwright knows. It goes where the thing goes, and is written again.
using UnknownKeys = Properties;

} // namespace hexwright
