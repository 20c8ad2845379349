#pragma once

#include "rules/arena/definition.h"

namespace hexwright::arena {

/// Of a definition whose cards, sets and abilities are compiled.
AbilitySurvey surveyAbilities(const Definition& definition);

} // namespace hexwright::arena
