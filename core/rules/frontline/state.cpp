#include "rules/frontline/state.h"

#include <limits>

namespace hexwright::frontline {

State::State(const Definition& rules, std::array<Force, 2> chosen, int firstSeat)
    : definition(&rules), forces(std::make_shared<const std::array<Force, 2>>(std::move(chosen))),
      occupants(rules.ground.squares.size(), none), oreOwners(rules.ground.oreOwners), first(firstSeat),
      mover(firstSeat)
{
    for (const Posted& posted : rules.posted) {
        add(rules.army.troops[posted.troop], posted.seat, posted.square, Readiness::Fresh);
        units.back().piece = posted.piece;
        if (const int ore = ground()[posted.square].ore; ore != none)
            oreOwners[ore] = posted.seat;
    }
    for (const int seat : {1, 2}) {
        const int ore = settings().startingOre + (seat == first ? 0 : settings().secondOre);
        side(seat) = {settings().headquartersHp, ore, static_cast<int>(std::ranges::count(oreOwners, seat))};
    }
}

int State::wealthOf(int seat) const
{
    std::int64_t wealth = side(seat).ore;
    for (const Unit& unit : units)
        wealth += unit.seat == seat ? unit.troop->cost : 0;
    return static_cast<int>(std::min<std::int64_t>(wealth, std::numeric_limits<int>::max()));
}

void State::add(const Troop& troop, int seat, int square, Readiness readiness)
{
    occupants[square] = static_cast<std::int16_t>(units.size());
    units.push_back({&troop, nextId++, none, seat, square, troop.hp, readiness});
}

void State::remove(int square)
{
    for (auto later = units.erase(units.begin() + occupants[square]); later != units.end(); ++later)
        --occupants[later->square];
    occupants[square] = none;
}

std::span<const int> Walker::reach(const State& state, const Unit& unit)
{
    const Ground& ground = state.ground();
    const int steps = state.stepsOf(*unit.troop, unit.seat);
    m_spent.resize(ground.squares.size(), Ground::unreachable);
    m_passed.assign(1, unit.square);
    m_spent[unit.square] = 0;
    for (std::size_t next = 0; next < m_passed.size(); ++next) {
        const int from = m_passed[next];
        if (m_spent[from] >= steps)
            continue;
        for (const int step : ground.steps) {
            const int to = from + step;
            const Unit* there = state.unitOn(to);
            const int spent = m_spent[from] + ground[to].cost;
            // No ground is too slow for a single step.
            const bool affordable = spent <= steps || next == 0;
            if (ground[to].cost == 0 || !affordable || spent >= m_spent[to] ||
                (there != nullptr && there->seat != unit.seat))
                continue;
            m_spent[to] = spent;
            m_passed.push_back(to);
        }
    }
    // A square is listed again for each cheaper way to it.
    std::size_t kept = 0;
    for (const int square : m_passed) {
        const bool isNew = std::exchange(m_spent[square], Ground::unreachable) != Ground::unreachable;
        if (isNew && (square == unit.square || state.isFree(square)))
            m_passed[kept++] = square;
    }
    return std::span(m_passed).first(kept);
}

} // namespace hexwright::frontline
