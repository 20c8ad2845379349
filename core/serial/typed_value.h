#pragma once

#include "model/option.h"

namespace hexwright {

// A designer's own values, as they are typed into a form.

/// Compact JSON for a number, true, false, null, a list, an object or quoted text. Anything else is taken as text.
std::string jsonOfTyped(std::string_view typed);

/// What to type to get this JSON: text goes without its quotes wherever it can.
std::string typedOfJson(std::string_view json);

/// A number, true or false, or else text.
OptionValue optionOfTyped(std::string_view typed);

} // namespace hexwright
