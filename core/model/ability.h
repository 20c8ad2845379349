#pragma once

#include "model/effect.h"

namespace hexwright {

/// When an ability fires.
enum class Occasion : std::uint8_t {
    Use,
    Always,
    Arrive,
    Update,
    TurnStart,
    TurnEnd,
    Enter,
    Approach,
    Merge,
    Attack,
    Defend,
    Harm,
    Hit,
    Struck,
    Kill,
    Death,
};

constexpr auto namesOf(Occasion /*tag*/)
{
    return std::to_array<std::string_view>({"use", "always", "arrive", "update", "turnStart", "turnEnd", "enter",
                                            "approach", "merge", "attack", "defend", "harm", "hit", "struck", "kill",
                                            "death"});
}

/// What a used ability is pointed at.
enum class Aiming { Self, Ally, Enemy, Free, Hex };

constexpr auto namesOf(Aiming /*tag*/)
{
    return std::to_array<std::string_view>({"self", "ally", "enemy", "free", "hex"});
}

/// ability_kinds.cpp declares the members, and which of them each occasion takes.
struct Ability {
    std::string name;
    Occasion on = Occasion::Use;
    std::vector<Effect> effects;
    std::vector<Condition> conditions; ///< "if" in files
    std::optional<UnitSet> watch;
    int chance = 100;
    int cooldown = 0;
    int uses = 0;
    int ap = 0;
    int rad = 0;
    Aiming aim = Aiming::Self;
    int range = 1;
    UnknownKeys unknown;

    bool operator==(const Ability&) const = default;
};

} // namespace hexwright
