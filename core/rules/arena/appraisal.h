#pragma once

#include "rules/arena/ability_rules.h"

namespace hexwright::arena {

struct Definition;

/// How good something is, in quarters of a point of health. What harms is negative.
using Worth = std::int64_t;

constexpr Worth worthOfHp = 4;
constexpr Worth worthOfRad = 3;
constexpr Worth worthOfGame = 100 * worthOfHp;

/// What a player makes of a scenario by reading its cards, before the game begins. Only bots go by it.
struct Appraisal {
    std::vector<Worth> abilities; ///< of one firing, to the bearer
    std::vector<Worth> cards;     ///< of its effects and of a round of its abilities, to whoever has it
    std::vector<Worth> tiles;     ///< by TileTypeIndex, to whoever stands there
    std::vector<Worth> piles;     ///< of the mean card
    std::vector<Worth> counters;  ///< of one more on the game's, to the seats
    std::vector<int> escorted;    ///< the pieces that are a seat's units, and have a lane to walk
    bool isDefence = false;       ///< a counter loses the game
    bool mustClear = false;       ///< something waits for the map to be cleared

    [[nodiscard]] bool hurts(TileTypeIndex tile) const { return tiles[tile] <= -worthOfHp; }
};

/// Fills in the definition's appraisal, once all else is there.
void appraise(Definition& definition);

/// To a usual unit that it falls on.
Worth usualWorth(const Definition& definition, const EffectRule& effect, int amount);

} // namespace hexwright::arena
