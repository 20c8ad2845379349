#pragma once

#include "sim/rule_set.h"
#include "sitting/page_language.h"
#include "sitting/terms.h"

namespace hexwright {

/// The About of web/protocol.d.ts. It tells nothing of the decks.
std::string aboutJson(const RuleSet& rules, const SittingTerms& terms, const PageLanguage& language);

} // namespace hexwright
