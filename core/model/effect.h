#pragma once

#include "grid/cell.h"
#include "model/properties.h"

#include <optional>
#include <string>

namespace hexwright {

enum class EffectKind { Damage, Heal, Rad, Bonus, Spawn, Breeder, Evolve, Tile, Message, Win };

constexpr auto namesOf(EffectKind /*tag*/)
{
    return std::to_array<std::string_view>(
        {"damage", "heal", "rad", "bonus", "spawn", "breeder", "evolve", "tile", "message", "win"});
}

enum class Stat { Hp, Ap, Armour, Damage, Range };

constexpr auto namesOf(Stat /*tag*/)
{
    return std::to_array<std::string_view>({"hp", "ap", "armour", "damage", "range"});
}

/// What a card or a trigger does. Each member says which kinds use it.
struct Effect {
    EffectKind kind = EffectKind::Message; ///< "do" in files
    int amount = 0;                        ///< damage, heal, rad, bonus
    Stat stat = Stat::Hp;                  ///< bonus
    int rounds = 0;                        ///< bonus; 0 lasts for good
    std::string card;                      ///< spawn, breeder, evolve
    std::string point;                     ///< spawn, breeder
    std::string lane;                      ///< spawn, breeder
    std::string genus;                     ///< evolve
    std::optional<int> count;              ///< spawn (one without it), evolve (all without it)
    std::optional<Cell> at;                ///< tile; without it, the hex of the unit that set it off
    std::string type;                      ///< tile
    std::string text;                      ///< message
    UnknownKeys unknown;

    bool operator==(const Effect&) const = default;
};

} // namespace hexwright
