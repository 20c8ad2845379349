#pragma once

#include "model/targets.h"

namespace hexwright {

class JsonValue;

Targets readTargets(const JsonValue& value);
std::string targetsJson(const Targets& targets);

} // namespace hexwright
