#pragma once

#include "rules/arena/definition.h"
#include "sim/event.h"

namespace hexwright::arena {

/// What happened and why, in a designer's words.
Message sentenceOf(const Definition& definition, const Event& event);

} // namespace hexwright::arena
