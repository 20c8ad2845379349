#pragma once

#include "model/game_type.h"

namespace hexwright {

/// Those of rules/rules_list.h, and last the layout.
std::span<const Rules> allRules();
std::vector<std::string_view> namesOfAllRules();
/// Of a new map, and of a file that names none.
Rules defaultRules();

/// In any letter case.
std::optional<Rules> findRules(std::string_view name);
/// Throws an Error that lists the names, for one that is none.
Rules rulesNamed(std::string_view name);

/// The titles of the rules that fit, with commas. `lastTwo` joins the last to those before it: "%1 or %2".
Message titlesOfRules(bool (*fits)(Rules), const Message& lastTwo);

} // namespace hexwright
