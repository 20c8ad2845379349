#pragma once

#include "base/message.h"

#include <span>

namespace hexwright {

/// "a · b · c"
inline Message factLine(std::span<const Message> facts)
{
    if (facts.size() < 2)
        return facts.empty() ? Message() : facts.front();
    const std::size_t half = facts.size() / 2;
    return Message::tr("%1 · %2").arg(factLine(facts.first(half))).arg(factLine(facts.subspan(half)));
}

} // namespace hexwright
