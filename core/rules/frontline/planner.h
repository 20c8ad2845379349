#pragma once

#include "rules/frontline/turn.h"

namespace hexwright::frontline {

/// How a bot weighs things, each in per cent. Those of one action are of an average troop's worth.
struct Temperament {
    int caution = 36;    ///< of what the enemy could destroy in its next turn
    int ore = 40;        ///< taking a tile
    int siege = 600;     ///< a whole headquarters
    int advance = 11;    ///< each step towards ore or the enemy
    int building = 60;   ///< of the new troop's worth
    int matching = 85;   ///< how far it heeds what beats what when it builds
    int whim = 12;       ///< the most that chance adds to an action
    int taste = 25;      ///< the most that chance adds to a troop that it might build
    int overlooking = 0; ///< how often it forgets one of its troops
};

/// Scores each action by itself: what it gains at once, and where it leaves the troop.
class Planner {
public:
    struct Scored {
        Command command;
        std::int64_t score = 0;
    };

    Planner(const State& state, const Temperament& temperament);

    /// The mover's actions that are worth a thought, with the end of the turn at 0.
    std::vector<Scored>& scored(const State& state, Random& random);
    Command best(const State& state, Random& random);
    /// How far the seat is ahead, where an average troop is worth `standard`.
    [[nodiscard]] std::int64_t leadOf(const State& state, int seat) const;

    static constexpr std::int64_t standard = 1000;

private:
    /// The way to the ore that a side lacks, as long as the ore has these owners.
    struct OreWays {
        std::vector<int> owners;
        std::vector<int> walks;
    };

    void survey(const State& state);
    void markThreatOf(const State& state, const Unit& foe, std::uint64_t bit);
    [[nodiscard]] std::int64_t worthOf(const Troop& troop) const;
    [[nodiscard]] std::int64_t lossOf(const Troop& troop, int hp, int damage) const;
    [[nodiscard]] std::int64_t siegeOf(const State& state, int seat, int damage) const;
    [[nodiscard]] int walkToWork(const State& state, const Troop& troop, int square) const;
    /// `slain` is a foe that will no longer be there.
    [[nodiscard]] std::int64_t placeOf(const State& state, const Troop& troop, int hp, int square,
                                       const Unit* slain) const;
    [[nodiscard]] std::int64_t gainOf(const State& state, const Unit& unit, const Command& command) const;
    [[nodiscard]] std::int64_t useOf(const State& state, const Troop& troop) const;
    void addBuilding(const State& state, Random& random);

    const Army* m_army;
    Temperament m_temperament;
    std::vector<std::int64_t> m_worths; ///< of each troop
    std::int64_t m_meanCost = 1;
    std::array<std::vector<int>, 2> m_toEnemy; ///< by side
    std::array<OreWays, 2> m_toOre;
    // Of the position last surveyed.
    std::vector<const Unit*> m_foes;
    std::vector<const Unit*> m_raiders;   ///< the foes that are near the mover's headquarters
    std::vector<std::uint64_t> m_threats; ///< by square, a bit for each foe that could strike there; bits repeat
    Walker m_walker;
    std::vector<Command> m_commands;
    std::vector<Scored> m_scored;
};

} // namespace hexwright::frontline
