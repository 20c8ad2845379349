#pragma once

#include "grid/cell.h"
#include "model/properties.h"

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

enum class Stat { Hp, Ap, Armour, Damage, Range };

constexpr auto namesOf(Stat /*tag*/)
{
    return std::to_array<std::string_view>({"hp", "ap", "armour", "damage", "range"});
}

/// What a card or a trigger does. effect_list.h declares the kinds, and which members each takes.
struct Effect {
    EffectKind kind = EffectKind::Message; ///< "do" in files
    int amount = 0;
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
    UnknownKeys unknown;

    bool operator==(const Effect&) const = default;
};

} // namespace hexwright
