#pragma once

#include "model/card.h"
#include "rules/gladius/options.h"

namespace hexwright::gladius {

/// What can be chosen for a beat.
enum class Choice : std::uint8_t { Advance, Retreat, Strike, Heavy, Guard, Dodge, Special };

constexpr auto namesOf(Choice /*tag*/)
{
    return std::to_array<std::string_view>({"advance", "retreat", "strike", "heavy", "guard", "dodge", "special"});
}

inline constexpr std::array allChoices{Choice::Advance, Choice::Retreat, Choice::Strike, Choice::Heavy,
                                       Choice::Guard,   Choice::Dodge,   Choice::Special};

constexpr bool isStep(Choice choice)
{
    return choice <= Choice::Retreat;
}

std::string_view iconOf(Choice choice);

/// What a choice does. A gladiator's own is made of the same parts as the others, so one rule resolves them all.
struct Move {
    int cost = 0;
    int rest = 0;  ///< stamina that comes back, unless a blow hits
    int steps = 0; ///< in a straight line
    int reach = 0; ///< 0 for a move that is no blow
    int damage = 0;
    int push = 0;       ///< below 0 it pulls
    bool quick = false; ///< it lands before the steps, and stops a slow blow
    bool breaksGuard = false;
    bool unbalances = false;
    bool guards = false;
    bool dodges = false;

    [[nodiscard]] bool isBlow() const { return reach > 0; }
};

const OwnKind& gladiatorKind();

/// A card of that kind, ready for play.
struct Gladiator {
    /// A stat that cannot be used keeps its default.
    Gladiator(const Card& card, const Settings& settings);

    [[nodiscard]] const Move& operator[](Choice choice) const { return moves[static_cast<int>(choice)]; }
    [[nodiscard]] Message titleOf(Choice choice) const;

    int health = 1;
    int stamina = 0;
    std::array<Move, allChoices.size()> moves;
    std::string moveName;
};

/// Throws an Error for a value that a stat refuses.
void refuseBadStats(const Card& card);

} // namespace hexwright::gladius
