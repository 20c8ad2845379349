#pragma once

#include "model/limits.h"
#include "rules/arena/ability_rules.h"
#include "sim/event.h"

#include <limits>

namespace hexwright::arena {

// The parts of a game's state that abilities add.

/// A unit, which it follows as that moves; a breeder; or a hex, which stands for whoever is on it. `Spot{}` is nothing.
struct Spot {
    int unit = none;
    int spawner = none;
    Hex hex = noHex;     ///< unless it is a unit
    bool vacant = false; ///< the hex where somebody last stood, and nobody

    [[nodiscard]] bool isSomebody() const { return unit != none || spawner != none; }
    bool operator==(const Spot&) const = default;
};

/// What the words of an ability or an effect refer to.
struct Scope {
    Spot self;
    Spot other;
    int seat = none; ///< of `self`, even once that has gone. `none` where there never was one
    int dealt = 0;

    [[nodiscard]] const Spot& party(Party which) const { return which == Party::Self ? self : other; }
};

/// Names a bearer from round to round: a unit's id, minus a hero's seat, or firstBreederId less a spawner's index.
using BearerId = int;

constexpr BearerId noBearer = 0;
constexpr BearerId firstBreederId = -limits::seats - 1;

constexpr bool isHeroId(BearerId id)
{
    return id < 0 && id > firstBreederId;
}

/// Something that lies on a unit or a breeder.
struct Mark {
    enum class Kind : std::uint8_t {
        Status,   ///< `subject` is its card
        Counter,  ///< `subject` is the counter, and `value` its count
        Used,     ///< `subject` is the ability, `value` how often it has fired, and it cools down through `lastRound`
        Borrowed, ///< it goes back to the seat `value`
    };
    static constexpr int forGood = std::numeric_limits<int>::max();

    BearerId bearer = noBearer;
    Kind kind = Kind::Status;
    int subject = none;
    int value = 0;
    int lastRound = forGood; ///< it runs out in the update after
};

/// The hexes that lie in each of a disc, a line and an area, as far as those are given.
struct Shape {
    Hex centre = noHex;
    int radius = anyDistance;
    bool withCentre = true;
    Hex lineStart = noHex; ///< not itself on the line
    int direction = none;
    int length = 0;
    int area = none;
};

/// Who is behind an effect.
struct Author {
    int ability = none; ///< `none` for the effects of a card or a trigger
    BearerId bearer = noBearer;
    Actor actor;
    CardIndex card = none; ///< that is being played
};

/// An effect with `after`, until it falls.
struct DelayedEffect {
    const EffectRule* effect = nullptr; ///< in the definition
    int round = 0;                      ///< in whose update it falls
    int amount = 0;
    Shape shape;                 ///< has no hexes if the effect falls on none
    bool filtered = false;       ///< its set has yet to say who in the shape is meant
    bool sharesWithLast = false; ///< one effect has set both, and falls on nobody twice
    Author author;
    Hex from = noHex; ///< where the bearer stood
    int seat = none;
};

/// A disc that holds all that has changed since the auras were last worked out.
struct Stir {
    Hex centre = noHex;
    int radius = none;
};

} // namespace hexwright::arena
