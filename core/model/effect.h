#pragma once

#include "grid/cell.h"
#include "model/reading.h"

#include <optional>
#include <string>

namespace hexwright {

enum class EffectKind {
#define HEXWRIGHT_EFFECT(Enumerator, ...) Enumerator,
#include "model/effect_list.h"
};

constexpr auto namesOf(EffectKind /*tag*/)
{
    return std::to_array<std::string_view>({
#define HEXWRIGHT_EFFECT(Enumerator, id, ...) id,
#include "model/effect_list.h"
    });
}

enum class Stat { Hp, Ap, Armour, Damage, Range, AttackAp, Cost };

constexpr auto namesOf(Stat /*tag*/)
{
    return std::to_array<std::string_view>({"hp", "ap", "armour", "damage", "range", "attackAp", "cost"});
}

enum class Trait { Flies, Lobs, Pierces, Stunned, Rooted, Disarmed, Immune, Steady, Hidden, Taunts, Holds };

constexpr auto namesOf(Trait /*tag*/)
{
    return std::to_array<std::string_view>(
        {"flies", "lobs", "pierces", "stunned", "rooted", "disarmed", "immune", "steady", "hidden", "taunts", "holds"});
}

/// What a card, a trigger or an ability does. effect_list.h declares the kinds, and which members each takes.
struct Effect {
    EffectKind kind = EffectKind::Message; ///< "do" in files
    Amount amount = 0;                     ///< see newEffect()
    Stat stat = Stat::Hp;
    int rounds = 0;
    std::string card;
    std::string point;
    std::string lane;
    std::string genus;
    std::optional<int> count;
    std::optional<Cell> at;
    std::string type;
    std::string text;
    std::string deck;
    std::string name; ///< of a counter
    std::optional<Party> whose;
    Trait trait = Trait::Flies;
    int collide = 0;
    Recipients to = Party::Self;
    int after = 0;
    UnknownKeys unknown;

    bool operator==(const Effect&) const = default;
};

} // namespace hexwright
