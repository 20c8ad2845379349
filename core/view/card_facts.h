#pragma once

#include "sentences/glossary.h"

namespace hexwright {

/// "HP 20", "AP 4", "Damage 2–3": those that are not a plain card's, but for the cost.
std::vector<Message> numbersOf(const Card& card);

/// What it does, a line each, besides its own text. A line may lack its capital.
std::vector<Message> workingsOf(const Card& card, const Glossary& glossary);

} // namespace hexwright
