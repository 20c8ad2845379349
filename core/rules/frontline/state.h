#pragma once

#include "rules/frontline/definition.h"

namespace hexwright::frontline {

/// What a troop may still do in its side's turn.
enum class Readiness : std::uint8_t { Fresh, Moved, Done };

struct Unit {
    const Troop* troop = nullptr;
    int id = 0;
    int piece = none; ///< that it began as
    int seat = 0;
    int square = 0;
    int hp = 0;
    Readiness readiness = Readiness::Fresh;
};

struct Side {
    int hp = 0; ///< of its headquarters
    int ore = 0;
    int held = 0; ///< ore tiles
};

/// A game of turns. Copies share the definition and the forces.
struct State {
    enum class Stage : std::uint8_t { RoundOver, TurnOver, Acting };
    /// The headquarters are the tokens 1 and 2.
    static constexpr int firstUnitId = 3;

    State(const Definition& rules, std::array<Force, 2> chosen, int firstSeat);

    [[nodiscard]] const Ground& ground() const { return definition->ground; }
    [[nodiscard]] const Settings& settings() const { return definition->settings; }
    [[nodiscard]] const Force& force(int seat) const { return (*forces)[sideOf(seat)]; }
    [[nodiscard]] const Traits& traits(int seat) const { return force(seat).traits; }
    [[nodiscard]] const Side& side(int seat) const { return sides[sideOf(seat)]; }
    [[nodiscard]] Side& side(int seat) { return sides[sideOf(seat)]; }
    [[nodiscard]] int headquarters(int seat) const { return ground().headquarters[sideOf(seat)]; }
    [[nodiscard]] const Unit* unitOn(int square) const
    {
        return occupants[square] == none ? nullptr : &units[occupants[square]];
    }
    [[nodiscard]] bool isFree(int square) const { return ground()[square].cost > 0 && occupants[square] == none; }
    /// None for a square without ore, and 0 for ore that nobody holds.
    [[nodiscard]] int holderOf(int square) const
    {
        return ground()[square].ore == none ? none : oreOwners[ground()[square].ore];
    }

    [[nodiscard]] int stepsOf(const Troop& troop, int seat) const
    {
        return troop.stats.move == 0 ? 0 : troop.stats.move + traits(seat).march;
    }
    [[nodiscard]] int incomeOf(int seat) const
    {
        return settings().baseIncome + side(seat).held * (settings().oreIncome + traits(seat).mining);
    }
    /// What its headquarters would lose if its turn ended now.
    [[nodiscard]] int drainOf(int seat) const
    {
        return settings().drain * std::max(side(rivalOf(seat)).held - side(seat).held, 0);
    }
    /// Its ore, and the cost of its troops.
    [[nodiscard]] int wealthOf(int seat) const;

    void add(const Troop& troop, int seat, int square, Readiness readiness);
    /// Later units move up in `units`.
    void remove(int square);

    const Definition* definition;
    std::shared_ptr<const std::array<Force, 2>> forces;
    std::vector<Unit> units;
    std::vector<std::int16_t> occupants; ///< by square, a place in `units` or none
    std::vector<int> oreOwners;
    std::array<Side, 2> sides;
    Stage stage = Stage::RoundOver;
    int first; ///< the seat that begins each round
    int mover;
    int round = 0;
    int ordersLeft = 0;
    int nextId = firstUnitId;
    Outcome outcome;
};

/// Finds where a unit can go with one order. It keeps its memory from one unit to the next.
class Walker {
public:
    /// The squares on which it can stop, its own first, and the nearer before the farther on even ground.
    std::span<const int> reach(const State& state, const Unit& unit);

private:
    std::vector<int> m_spent;
    std::vector<int> m_passed;
};

} // namespace hexwright::frontline
