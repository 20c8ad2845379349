#pragma once

#include "sentences/glossary.h"

namespace hexwright {

// Lists as they stand in a cell: “bonus armour 2 rounds=3; message "Run!"” and “Cross anger=2 hp=1”.
// The readers throw an Error with the cause.

/// As a sentence, unless all of them have a short form.
std::string effectsText(const std::vector<Effect>& effects, const Glossary& glossary);
/// Only the short form.
std::vector<Effect> effectsOfText(std::string_view text);
/// It is not the short form, and is meant for a sentence.
bool isSentenceOfEffects(std::string_view text);

std::string tempersText(const std::vector<Temper>& tempers);
std::vector<Temper> tempersOfText(std::string_view text);

} // namespace hexwright
