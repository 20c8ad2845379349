#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

namespace hexwright {

constexpr std::string_view withoutOuterBlanks(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Nothing unless all of `text` is a number that fits the type.
template <typename Integer>
std::optional<Integer> parseInteger(std::string_view text, int base = 10)
{
    Integer number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace hexwright
