#pragma once

#include "rules/arena/skills/knacks.h"
#include "rules/arena/skills/stakes.h"
#include "rules/arena/skills/weights.h"

namespace hexwright::arena::skills {

/// Under the other goals, every team that is still in wins.
inline bool areRivals(const State& state, int seat, int other)
{
    const Goal goal = state.settings().goal;
    return state.enemies(seat, other) && (goal == Goal::LastStanding || goal == Goal::HoldNexus);
}

inline bool hasRivals(const State& state, int seat)
{
    return std::ranges::any_of(state.seatOrder, [&](int other) { return areRivals(state, seat, other); });
}

/// A single Rad may be worth far less than a point, so its rate is in these.
constexpr Points grainsOfARadRate = 1 << 16;

/// Wild units that have come, or taken another form, since Valuation::noteWildUnits(). Where plans are compared they
/// count little, or a bot would put off for ever whatever brings them.
enum class Newcomers : std::uint8_t { Count, CountLittle };

/// What units, cards and Rad are worth to one seat's team. It keeps the rates of the state that it last took stock of,
/// so that it measures all that could follow from there alike.
class Valuation {
public:
    Valuation(const Weights& weights, const Knacks& knacks, int seat)
        : m_weights(weights), m_knacks(knacks), m_seat(seat)
    {
    }

    /// `boredom` adds to the impatience, and to what a quarry is worth.
    void takeStock(const State& state, int boredom);
    void noteWildUnits(const State& state);
    /// Rad beyond what is `useful` is worth less.
    void setRadRate(Points each, int useful);
    void raiseRadRate(Points each, int useful);

    [[nodiscard]] const Weights& weights() const { return m_weights; }
    [[nodiscard]] const Knacks& knacks() const { return m_knacks; }
    [[nodiscard]] int seat() const { return m_seat; }
    [[nodiscard]] const Stakes& stakes() const { return m_stakes; }
    [[nodiscard]] Stakes& stakes() { return m_stakes; }
    [[nodiscard]] Side sideOf(const State& state, int seat) const;
    /// A mean hit.
    [[nodiscard]] Points blow() const { return m_knacks.usualHit * (pointsOfHp / wholeHp); }
    [[nodiscard]] Points game() const { return m_game; }
    /// Over the strongest rival, from -100 to 100.
    [[nodiscard]] int lead() const { return m_lead; }
    /// The square of the share of the rounds that have gone, in hundredths. Patience ends before a far limit does.
    /// Boredom adds to it.
    [[nodiscard]] int impatience() const { return m_lateness + m_boredom; }

    /// Lists all who can be fought, and returns what the team has less what the others have.
    Points muster(const State& state, std::vector<Fighter>& fighters, Newcomers newcomers) const;
    /// How far the counts have come that lead to something.
    [[nodiscard]] Points progress(const State& state) const;

    /// By itself: whatever its side, its place in an army and the goal. A hero may have one more piece of `gear`.
    [[nodiscard]] Fighter fighterOf(const State& state, const Unit& unit, CardIndex gear = none) const;
    [[nodiscard]] Points ofFresh(const State& state, CardIndex card, int seat, bool hero = false) const;
    [[nodiscard]] Points ofOrder(const State& state, const Spawner& spawner) const;
    [[nodiscard]] Points ofItem(const State& state, CardIndex card) const;
    [[nodiscard]] Points ofRad(std::int64_t rad) const;
    /// To the team of the nearest hero.
    [[nodiscard]] Points ofDrop(const State& state, Hex hex, int rad) const;
    /// Of the seat's hero ending this round on the nexus.
    [[nodiscard]] Points ofHolding(const State& state, int seat) const;
    /// What is left of the seat's hero once it is downed, as a team-mate may revive it.
    [[nodiscard]] Points ofFallen(const State& state, int seat) const;
    [[nodiscard]] int shareOf(Side side) const;

private:
    /// What a side is up against.
    struct Opposition {
        Health hit = wholeHp;
        Health armour = 0;
    };

    [[nodiscard]] Health damageOf(const Fighter& fighter, const Opposition& opposition) const;
    [[nodiscard]] Fighter mightOf(const State& state, const Unit& unit, CardIndex gear) const;
    [[nodiscard]] Fighter lastingMightOf(const State& state, const Unit& unit, CardIndex gear) const;
    [[nodiscard]] Fighter fighterOf(const State& state, const Spawner& breeder) const;
    [[nodiscard]] bool isNewcomer(const Unit& wild) const;
    void markReserves(const State& state, std::vector<Fighter>& fighters) const;
    void weighInGame(const State& state, Fighter& fighter, Newcomers newcomers) const;
    void addStakes(const State& state, Fighter& fighter) const;
    [[nodiscard]] Points ofSeat(const State& state, int number) const;

    const Weights& m_weights;
    const Knacks& m_knacks;
    int m_seat;
    Stakes m_stakes;
    std::array<Opposition, 2> m_opposition;             ///< of ours, and of all others
    std::vector<std::pair<int, CardIndex>> m_wildUnits; ///< by id
    int m_nextUnitId = 0;
    int m_rivals = 0;
    int m_lead = 0;
    int m_lateness = 0;
    int m_boredom = 0;
    Points m_game = 0;
    Points m_perRad = 0;
    int m_usefulRad = 0;
};

} // namespace hexwright::arena::skills
