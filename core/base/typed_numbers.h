#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Numbers as people type them into a field or after an option, in English or German. Files have stricter readers.

namespace hexwright {

/// What a bare number counts. 1:30 is an hour and a half in Minutes, and a minute and a half in the next two.
enum class TypedUnit { None, Percent, Minutes, MinutesARound, Seconds, Millimetres };

/// By an English label, such as "Opacity (%)" or "Mean minutes". So a field takes the unit that it names.
TypedUnit unitNamedIn(std::string_view label);

// These three return nothing for what is no number. They throw an Error for a unit that does not fit, and for a time
// that could be one of two.

/// "0,5", "1.500" for one and a half, "90 s".
std::optional<double> typedDecimal(std::string_view text, TypedUnit unit = TypedUnit::None);
/// "+3", "1,000" or "1.000" for a thousand, "45 %", "0.45" for 45 percent, "1h30".
std::optional<int> typedWhole(std::string_view text, TypedUnit unit = TypedUnit::None);
/// "40-60", "40..60", "40 to 60 %", "1-2 h". It may fall.
std::optional<std::pair<int, int>> typedRange(std::string_view text, TypedUnit unit = TypedUnit::None);

/// Any that fits 64 bits, such as a seed.
std::optional<std::uint64_t> typedLargeNumber(std::string_view text);
/// "40x30", "40 × 30", "40 by 30".
std::optional<std::pair<int, int>> typedSize(std::string_view text);
/// The range and the step of "10..50:10" or "10 to 50 by 10". Without a step, the text and "1".
std::pair<std::string, std::string> rangeAndStep(std::string_view text);
/// What stands between commas or semicolons, without the empty ones. The comma of "1,000" parts nothing.
std::vector<std::string> typedList(std::string_view text);

// These throw an Error that names the cause.
int readWhole(std::string_view text, int min, int max, TypedUnit unit = TypedUnit::None);
double readDecimal(std::string_view text, double min, double max, TypedUnit unit = TypedUnit::None);

/// As a field shows it, and typedDecimal() reads it.
std::string shownDecimal(double number);

} // namespace hexwright
