#pragma once

#include "model/card.h"
#include "model/option_table.h"

namespace hexwright::frontline {

/// The icon of a troop without a picture.
enum class Figure : std::uint8_t {
    Pikes,
    Riders,
    Archers,
    Catapult,
    Crossbows,
    HorseArchers,
    Rangers,
    Axes,
    Guards,
    Swords,
    Militia,
};

constexpr auto namesOf(Figure /*tag*/)
{
    return std::to_array<std::string_view>({"pikes", "riders", "archers", "catapult", "crossbows", "horseArchers",
                                            "rangers", "axes", "guards", "swords", "militia"});
}

/// What a troop's card has besides `cost`, `hp`, `armour`, `range` and `speed`.
struct TroopStats {
    int attack = 4;
    int move = 2;
    std::string beats;
    std::string countsAs;
    int siege = 100;
    bool setsUp = false;
    std::string nation;
    Figure figure = Figure::Pikes;
    int reload = 20;
};

/// The stats of a nation's card. The defaults are those of a side without a nation.
struct Traits {
    int mining = 0;
    int march = 0;
    int mending = 0;
    int plunder = 0;
    int cover = 0;
    int flanking = 0;
    bool outposts = false;
    int morale = 100;
    int drill = 100;
};

const OwnKind& troopKind();
const OwnKind& nationKind();
const OptionTable<TroopStats>& troopStats();
const OptionTable<Traits>& nationStats();

constexpr std::string_view headquartersEmblem = "frontline-headquarters";

inline Message headquartersTitle()
{
    return Message::tr("Headquarters");
}

} // namespace hexwright::frontline
