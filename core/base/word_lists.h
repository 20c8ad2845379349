#pragma once

#include "base/enum_names.h"
#include "base/error.h"

#include <span>

namespace hexwright {

/// "a, b, c"
inline Message commaSeparated(std::span<const Message> items)
{
    if (items.size() < 2)
        return items.empty() ? Message() : items.front();
    // By halves, so that a long list does not nest deeply.
    const std::size_t half = items.size() / 2;
    return Message::tr("%1, %2").arg(commaSeparated(items.first(half))).arg(commaSeparated(items.subspan(half)));
}

/// Throws an Error that lists the enum's names, unless `word` is one of them.
template <typename Enum>
Enum keywordIn(std::string_view word, const Message& place = {})
{
    if (const std::optional<Enum> value = fromName<Enum>(word))
        return *value;
    throw Error(Message::tr("“%1” is not one of %2").arg(word).arg(joined(namesOf(Enum{}))), place);
}

} // namespace hexwright
