#pragma once

#include "base/message.h"
#include "model/scenario.h"

namespace hexwright {

/// A number of a card or a tile type, at any depth of its effects and abilities.
struct NamedNumber {
    /// "warden.hp", "warden.mend.cooldown", "warden.mend.heal.amount", "boss.second-phase.if.atMost", "bog.moveCost"
    std::string path;
    std::string_view id; ///< of its parameter
    Message title;       ///< within its card, tile type or ability: "Cooldown", "Heal, Amount"
    Message help;
    int value = 0;
    int min = 0;
    int max = 0;
    int minOffered = 0;
    bool isLeftOut = false; ///< it has the value that stands for "none" or "as it is", so that lists pass it over
    int holder = 0;         ///< counted through the cards, and then the tile types
    int index = 0;          ///< among its holder's numbers. No change of a number moves it
    int ability = -1;       ///< its place among its holder's
    bool isField = false;   ///< of the holder itself
};

inline int holderCount(const Scenario& scenario)
{
    return static_cast<int>(scenario.cards.size() + scenario.tileTypes.size());
}

std::vector<NamedNumber> numbersOf(const Scenario& scenario, int holder);

/// In any letter case, and however an ability's name is spaced or hyphenated. Throws an Error with the nearest path.
NamedNumber numberAt(const Scenario& scenario, std::string_view path);

void setNumber(Scenario& scenario, const NamedNumber& number, int value);

std::string holderTitleOf(const Scenario& scenario, const NamedNumber& number);
/// Null for a number outside any.
const Ability* abilityOf(const Scenario& scenario, const NamedNumber& number);

} // namespace hexwright
