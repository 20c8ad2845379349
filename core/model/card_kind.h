#pragma once

#include "base/enum_names.h"

#include <array>

namespace hexwright {

enum class CardKind { Hero, Drone, Critter, Breeder, Equipment, Item, Event, Trap, Loot, Status, Unit, Other };

constexpr auto namesOf(CardKind /*tag*/)
{
    return std::to_array<std::string_view>({"hero", "drone", "critter", "breeder", "equipment", "item", "event", "trap",
                                            "loot", "status", "unit", "other"});
}

constexpr bool isFigure(CardKind kind)
{
    return kind == CardKind::Hero || kind == CardKind::Drone || kind == CardKind::Critter;
}

} // namespace hexwright
