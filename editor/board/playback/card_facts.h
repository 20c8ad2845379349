#pragma once

#include "model/card.h"

#include <QString>

namespace hexwright {

/// "HP 20 · AP 4 · Damage 2–3", and below that the card's text.
QString cardFacts(const Card& card);

} // namespace hexwright
