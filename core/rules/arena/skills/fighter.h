#pragma once

#include "base/whole_root.h"
#include "rules/arena/queries.h"

namespace hexwright::arena::skills {

/// How good something is for a team. They grow with a scenario's health and damage, whatever the scale of those.
using Points = std::int64_t;
/// In sixteenths, for means.
using Health = std::int64_t;

constexpr Health wholeHp = 16;
constexpr Points pointsOfHp = 256;
/// Heroes act, then commanded units, then wild ones.
constexpr int phasesOfARound = 3;

constexpr std::int64_t percent(std::int64_t whole, std::int64_t hundredths)
{
    return whole * hundredths / 100;
}

constexpr Points pointsOf(Worth worth)
{
    return worth * (pointsOfHp / worthOfHp);
}

/// Sixteen times the square root.
inline std::int64_t fineRoot(std::int64_t value)
{
    return wholeRoot(value * 256);
}

/// So that the products of a few such numbers fit.
constexpr int tamed(int number)
{
    return std::min(number, limits::number);
}

struct Weapon {
    int least = 0;
    int most = 0;
    int range = 0;
    int ap = 1;
    CardIndex card = none; ///< the equipment
    std::int16_t mostBlows = mostAp;
    bool isSpell = false; ///< an ability, which armour does not stop, and which only a trial can use
};

/// The damage of some blows.
struct Volley {
    Health mean = 0;
    Health spread = 0; ///< to either side
};

enum class Side : std::uint8_t { Ours, Rival, Wild };

/// A unit or a breeder, as one team sees it.
struct Fighter {
    int unit = none; ///< `none` for a breeder
    Hex hex = noHex;
    int seat = wildSeat;
    int team = 0;
    Side side = Side::Wild;
    bool hero = false;
    bool walks = false;
    bool slowed = false;
    bool pierces = false;
    bool hidden = false;
    bool taunts = false;
    int ap = 0;
    int armour = 0;
    int figureHp = 0;
    int bounty = 0;
    int turn = 0;       ///< the phase of its next turn, counted on into the next round
    int presence = 100; ///< how likely it is to get that turn, in hundredths
    int weaponCount = 0;
    int range = 0;                 ///< of its longest weapon
    int reach = 0;                 ///< with the walk before it
    std::array<Weapon, 3> weapons; ///< its own, its best gear and its best spell, as far as it has them
    Health health = 0;

    // What it is worth to keep, if it is ours, and else to destroy.
    Points perRoot = 0;
    Points perHp = 0;
    Points alive = 0;
    Points worth = 0; ///< as it is
    Points stake = 0; ///< what its death does for the team's goal

    [[nodiscard]] std::span<const Weapon> arms() const { return std::span(weapons).first(weaponCount); }
    [[nodiscard]] Points worthWith(Health left) const
    {
        return (perRoot * fineRoot(left) + perHp * left) / wholeHp + alive;
    }

    /// In 256ths.
    [[nodiscard]] std::int64_t oddsOfDeath(const Volley& volley) const
    {
        const Health excess = volley.mean + volley.spread - health + wholeHp;
        return excess <= 0 ? 0 : std::min<std::int64_t>(excess * 256 / (2 * volley.spread + wholeHp), 256);
    }

    [[nodiscard]] Points lossBy(const Volley& volley) const
    {
        const std::int64_t odds = oddsOfDeath(volley);
        return worth - worthWith(std::max(health - volley.mean, wholeHp)) * (256 - odds) / 256;
    }

    void scale(std::int64_t hundredths)
    {
        perRoot = percent(perRoot, hundredths);
        perHp = percent(perHp, hundredths);
        alive = percent(alive, hundredths);
    }
};

/// Of one blow.
inline Volley blowOf(const Fighter& attacker, const Weapon& weapon, const Fighter& victim)
{
    const int armour = attacker.pierces || weapon.isSpell ? 0 : victim.armour;
    const Health least = std::clamp(weapon.least - armour, 0, victim.figureHp) * wholeHp;
    const Health most = std::clamp(weapon.most - armour, 0, victim.figureHp) * wholeHp;
    Health mean = (least + most) / 2;
    if (weapon.least < armour && most > 0)
        mean = mean * (weapon.most - armour + 1) / (weapon.most - weapon.least + 1);
    return {mean, (most - least) / 2};
}

/// The most that it can deal in one turn to a victim so far away.
inline Volley volleyOf(const Fighter& attacker, const Fighter& victim, int distance)
{
    Volley best;
    for (const Weapon& weapon : attacker.arms()) {
        const int steps = std::max(distance - (victim.hidden ? 1 : weapon.range), 0);
        if (attacker.ap - steps < weapon.ap || (steps > 0 && !attacker.walks))
            continue;
        const int blows = std::min<int>((attacker.ap - steps) / weapon.ap, weapon.mostBlows);
        if (const Volley blow = blowOf(attacker, weapon, victim); blow.mean * blows > best.mean)
            best = {blow.mean * blows, blow.spread * blows};
    }
    return best;
}

} // namespace hexwright::arena::skills
