#pragma once

#include "edit/names.h"
#include "table/columns.h"

namespace hexwright {

/// What a table of playtests can hold. Some columns are known by their naming one of `scenarios`.
TableKind playtestTableKind(const NameSet& scenarios);

/// The field of one of several players: playerField("win", 2) is "win2". The others are "player" and "seat".
std::string playerField(std::string_view what, int player);

/// “h”, “min” or “s”, if the heading of the minutes says how to read them.
std::string lengthUnitOf(std::string_view heading);

/// The one of `names` that is meant, whatever the letter case. Null if there is none.
const std::string* findScenarioName(const NameSet& names, std::string_view typed);

} // namespace hexwright
