#pragma once

#include <string_view>

namespace hexwright {

/// Completes the text and reads it as abilities, or else as effects. Throws an Error if it is neither, and a
/// std::logic_error if what it says is not printed so as to read back.
void exerciseSentences(std::string_view text);

} // namespace hexwright
