#pragma once

#include "serial/json_value.h"

namespace hexwright {

/// What a person has typed, without blanks at its ends, control characters, and those that turn the direction of
/// writing. Throws an Error if it is no text, or longer than `mostCharacters`.
std::string readPlayerText(const JsonValue& value, int mostCharacters, bool severalLines);

} // namespace hexwright
