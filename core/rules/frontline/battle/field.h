#pragma once

#include "rules/frontline/battle/options.h"
#include "rules/frontline/battle/ways.h"
#include "rules/frontline/definition.h"

namespace hexwright::frontline::battle {

// In squares, as isWithin() measures them.
constexpr int mineRadius = 2;  ///< troops so near a mine take or keep it
constexpr int yardRadius = 3;  ///< troops appear and heal so near their headquarters
constexpr int sightRadius = 6; ///< a troop goes for enemies so near it
constexpr int guardRadius = 8; ///< once it has arrived, only for those so near its goal

constexpr int retreatPercent = 150; ///< of its speed
constexpr int marchPercent = 20;    ///< more speed for each step of the trait
constexpr int healSeconds = 20;     ///< from nothing to full health

constexpr int squaredDistance(Cell a, Cell b)
{
    const Cell apart = a - b;
    return apart.q * apart.q + apart.r * apart.r;
}

/// As the crow flies, rounded. All eight neighbours are within 1.
constexpr bool isWithin(Cell a, Cell b, int radius)
{
    return squaredDistance(a, b) <= radius * (radius + 1);
}

/// Ore tiles that touch, and change hands together.
struct Mine {
    std::vector<int> squares;
    std::array<int, 2> middle{}; ///< by sideOf()
    int firstOwner = 0;

    [[nodiscard]] int size() const { return static_cast<int>(squares.size()); }
};

/// A scenario made ready for battle. Every tie between squares or directions is settled as a seat sees them from its
/// headquarters, so that on a point-symmetric field neither seat has the better of it.
struct Battlefield : Definition {
    /// Throws an Error for what cannot be played.
    explicit Battlefield(const Scenario& source);

    [[nodiscard]] Cell cellOf(int square) const { return ground[square].cell; }
    [[nodiscard]] int homeOf(int seat) const { return ground.headquarters[sideOf(seat)]; }
    /// Lower for what lies farther ahead, and then farther to one hand.
    [[nodiscard]] std::pair<int, int> rankOf(int seat, Cell offset) const;
    /// In the order that a unit tries them. Every other unit prefers the other hand.
    [[nodiscard]] const std::array<int, 8>& directionsFor(int seat, int serial = 0) const
    {
        return directions[sideOf(seat)][serial % 2];
    }
    /// No wall that blocks the sight lies on the straight line.
    [[nodiscard]] bool hasClearShot(Cell from, Cell to) const;
    /// The square nearest to `wanted` that can be walked to from `from`, or else that headquarters.
    [[nodiscard]] int goalNear(int seat, int from, int wanted) const;
    /// The squares of a shortest walk, both ends included.
    [[nodiscard]] std::vector<Cell> route(int seat, int from, int goal) const;

    BattleSettings battle;
    Ways ways;
    Troop headquarters; ///< how one fights
    std::vector<Mine> mines;
    std::vector<std::vector<int>> minesAt; ///< by square: those within mineRadius
    std::array<std::array<std::array<int, 8>, 2>, 2> directions{};
};

/// That a seat begins with more troops than any battle may have, if so.
std::optional<Message> tooManyTroopsOf(const ScenarioBody& scenario, int seat);

} // namespace hexwright::frontline::battle
