#pragma once

#include "base/spelling.h"

#include <cstddef>
#include <optional>
#include <string_view>

namespace hexwright {

// An enum gets its names in files from a `namesOf(Enum)` beside it, which lists them in the enumerators' order.

template <typename Enum>
constexpr std::string_view nameOf(Enum value)
{
    return namesOf(Enum{})[static_cast<std::size_t>(value)];
}

template <typename Enum>
std::optional<Enum> fromName(std::string_view name)
{
    const auto names = namesOf(Enum{});
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (sameIgnoringCase(names[i], name))
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace hexwright
