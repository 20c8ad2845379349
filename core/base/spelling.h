#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hexwright {

constexpr char lowered(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Compares as people type keywords: ASCII letter case does not count.
bool sameIgnoringCase(std::string_view a, std::string_view b);

/// The known name that `typed` is most likely a slip for, if any is close.
std::optional<std::string_view> nearestName(std::string_view typed, std::span<const std::string_view> known);

/// "a, b, c"
std::string joined(std::span<const std::string_view> names);

} // namespace hexwright
