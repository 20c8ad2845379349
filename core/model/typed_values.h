#pragma once

#include "base/typed_numbers.h"
#include "model/option.h"
#include "model/targets.h"

namespace hexwright {

/// What its title or else its help says that it counts.
TypedUnit unitOfOption(const OptionSpec& option);

/// As OptionSpec::parse(), for what a person has typed. A word that has a `min` below its `max` is a number with a
/// fraction, and comes back in plain figures.
OptionValue readTypedOption(const OptionSpec& option, std::string_view text);

/// A target such as "30-60", from 0 to `max`. One number stands for a tenth either way. Throws an Error for anything
/// else.
Band readBand(std::string_view text, int max, TypedUnit unit);
/// "30–60"
std::string shownBand(Band band);

} // namespace hexwright
