#pragma once

#include "model/scenario.h"
#include "rules/frontline/cards.h"

namespace hexwright::frontline {

constexpr int none = -1;
constexpr int longestRange = 8;

/// A troop's card, resolved. Other cards are named by their places in the scenario's cards.
struct Troop {
    int card = none;
    int cost = 0;
    int hp = 1;
    int armour = 0;
    int range = 1;
    int speed = 100;
    TroopStats stats;
    int countsAs = none;
    int prey = none;
    std::string_view emblem;

    [[nodiscard]] bool beats(const Troop& other) const
    {
        return prey != none && (prey == other.card || prey == other.countsAs);
    }
    /// In turns, how far from where it stood it may attack.
    [[nodiscard]] int charge() const { return stats.setsUp ? 0 : stats.move; }
    [[nodiscard]] int siegeDamage() const { return stats.attack * stats.siege / 100; }
};

/// What one seat plays with.
struct Force {
    int nation = none; ///< its place in the scenario's cards
    Traits traits;
    std::vector<int> builds; ///< places in Army::troops
};

/// A scenario's troops. A stat that is out of range counts as its default.
struct Army {
    Army(const Scenario& scenario, int counterPercent);

    /// Its place in `troops`, or none.
    [[nodiscard]] int find(std::string_view cardId) const;
    /// `edge` is the attacker's flanking less the target's cover, where they apply.
    [[nodiscard]] int damage(const Troop& attacker, const Troop& target, int edge = 0) const
    {
        const int blow = attacker.stats.attack * (attacker.beats(target) ? 100 + counterBonus : 100) / 100;
        return blow == 0 ? 0 : std::max(blow + edge - target.armour, 1);
    }

    std::vector<Troop> troops; ///< in the order of their cards
    std::map<std::string, int, std::less<>> troopsById;
    int counterBonus = 0;
};

/// `nation` is a card's id, or empty. It heeds the scenario's bans.
Force forceOf(const Scenario& scenario, const Army& army, int seat, std::string_view nation);

} // namespace hexwright::frontline
