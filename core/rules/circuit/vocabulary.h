#pragma once

#include "rules/board/narration.h"

namespace hexwright::circuit {

constexpr board::Verb placeVerb{"place", 1};
constexpr board::Verb swapVerb{"swap"};
inline constexpr std::array allVerbs{placeVerb, swapVerb};

/// The Event::reason of a Place is the stone's colour.
enum class CircuitEvent : std::uint8_t { Place = board::firstGameEvent, Swap };

constexpr board::Refusal noSwap = board::ownRefusal(0);

} // namespace hexwright::circuit
