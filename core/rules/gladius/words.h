#pragma once

#include "rules/gladius/gladiator.h"
#include "sim/presenter.h"
#include "view/rulebook.h"

namespace hexwright::gladius {

/// "−2 stamina · 3 damage · reach 1"
Facts termsOf(const Move& move);
/// What a choice beats and what beats it, in a line or two.
Message textOf(const Gladiator& gladiator, Choice choice);

/// The whole rules, in a scenario's own numbers.
void addTableRules(Rulebook& book, const Scenario& scenario);

} // namespace hexwright::gladius
