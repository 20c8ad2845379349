#pragma once

#include "model/card.h"

namespace hexwright {

// Lists as they stand in a cell: “bonus armour 2 rounds=3; message "Run!"” and “Cross anger=2 hp=1”.
// The readers throw an Error with the cause.

std::string effectsText(const std::vector<Effect>& effects);
std::vector<Effect> effectsOfText(std::string_view text);

std::string tempersText(const std::vector<Temper>& tempers);
std::vector<Temper> tempersOfText(std::string_view text);

} // namespace hexwright
