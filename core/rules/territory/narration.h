#pragma once

#include "rules/territory/definition.h"

namespace hexwright::territory {

Message sentenceOf(const Settings& settings, const Event& event);

} // namespace hexwright::territory
