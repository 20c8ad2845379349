#pragma once

#include "model/scenario.h"

#include <QString>

namespace hexwright {

/// "HP 20 · AP 4 · Damage 2–3", and below that the card's abilities and its text.
QString cardFacts(const Card& card, const Scenario& scenario);

} // namespace hexwright
