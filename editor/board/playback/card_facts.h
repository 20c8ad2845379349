#pragma once

#include "sentences/glossary.h"

#include <QString>

namespace hexwright {

/// "HP 20 · AP 4 · Damage 2–3", and below that the card's abilities and its text.
QString cardFacts(const Card& card, const Glossary& glossary);

} // namespace hexwright
