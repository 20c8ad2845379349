#include "rules/frontline/battle/fray.h"

namespace hexwright::frontline::battle {
namespace {

constexpr int opposite(int direction)
{
    return (direction + 4) % 8;
}

/// Steps come in waves. In each, both sides claim free squares, and then all claims are settled.
class Marching {
public:
    explicit Marching(Fray& fray) : m_fray(fray), m_ways(fray.field.ways), m_marks(fray.field.ground.size())
    {
        for (Side& side : fray.state.sides) {
            for (Unit& unit : side.units) {
                m_marks[unit.square].holder = holderOf(unit);
                if (isReady(unit))
                    m_ready.push_back(&unit);
            }
        }
    }

    void run()
    {
        do {
            for (Unit* unit : m_ready)
                claimStep(*unit);
        } while (settleClaims());
        for (Unit* unit : m_ready) {
            if (isStuck(*unit) && !pushThrough(*unit))
                sidestep(*unit);
        }
        settleClaims();
    }

private:
    struct Mark {
        std::uint8_t holder = 0;               ///< see holderOf()
        std::array<std::uint8_t, 2> claimed{}; ///< by each side: a claim's place from 1, or 0
    };
    struct Claim {
        Unit* unit = nullptr;
        int direction = 0;
        int square = 0;
        int stride = 0;           ///< the unit's, before any of this wave's steps
        Unit* follower = nullptr; ///< it takes the unit's place
        int followerDirection = 0;
    };
    static_assert(2 * troopLimit + 2 <= 0xff);

    [[nodiscard]] std::uint8_t holderOf(const Unit& unit) const
    {
        return static_cast<std::uint8_t>(2 * (&unit - m_fray.state.side(unit.seat).units.data()) + unit.seat);
    }
    [[nodiscard]] Unit* friendAt(int seat, int square) const
    {
        const int holder = m_marks[square].holder;
        return holder != 0 && (holder - seat) % 2 == 0 ? &m_fray.state.side(seat).units[(holder - seat) / 2] : nullptr;
    }
    [[nodiscard]] bool isReady(const Unit& unit) const
    {
        return !unit.isHeadquarters() && unit.stride <= 0 && !m_fray.purposeOf(unit).strikes;
    }
    [[nodiscard]] bool isStuck(const Unit& unit) const { return isReady(unit) && !m_fray.purposeOf(unit).hasStepped; }
    [[nodiscard]] bool isFree(const Unit& unit, int direction) const
    {
        const Mark& mark = m_marks[m_ways.neighbour(unit.square, direction)];
        return m_ways.canStep(unit.square, direction) && mark.holder == 0 && mark.claimed[sideOf(unit.seat)] == 0;
    }
    [[nodiscard]] const std::array<int, 8>& directionsOf(const Unit& unit) const
    {
        return m_fray.field.directionsFor(unit.seat, unit.serial);
    }

    /// The free step on the shortest way, among those that leave it less than `limit` to go.
    [[nodiscard]] int bestStep(const Unit& unit, int limit) const
    {
        const Purpose& purpose = m_fray.purposeOf(unit);
        int best = none;
        int shortest = 2 * Ways::noWay;
        for (const int direction : directionsOf(unit)) {
            const int to = m_ways.neighbour(unit.square, direction);
            if (purpose.way[to] >= limit || !isFree(unit, direction) || (purpose.foe != nullptr && to == unit.cameFrom))
                continue;
            if (const int length = purpose.way[to] + m_ways.lengthOf(unit.square, direction); length < shortest) {
                shortest = length;
                best = direction;
            }
        }
        return best;
    }

    void claim(Unit& unit, int direction, Unit* follower = nullptr, int followerDirection = 0)
    {
        if (direction == none)
            return;
        const int square = m_ways.neighbour(unit.square, direction);
        m_claims.push_back({&unit, direction, square, unit.stride, follower, followerDirection});
        m_marks[square].claimed[sideOf(unit.seat)] = static_cast<std::uint8_t>(m_claims.size());
        m_fray.purposeOf(unit).hasStepped = true;
        if (follower != nullptr)
            m_fray.purposeOf(*follower).hasStepped = true;
    }

    void claimStep(Unit& unit)
    {
        if (isReady(unit))
            claim(unit, bestStep(unit, m_fray.purposeOf(unit).way[unit.square]));
    }

    /// One that cannot get at its foe works round the crowd.
    void sidestep(Unit& unit)
    {
        const Purpose& purpose = m_fray.purposeOf(unit);
        if (purpose.foe != nullptr)
            claim(unit, bestStep(unit, purpose.way[unit.square] + Ways::plainStep + 1));
        unit.cameFrom = none;
    }

    /// What a step adds to the square of the way that it has left.
    [[nodiscard]] std::int64_t lossOf(const Unit& unit, int direction) const
    {
        const Way way = m_fray.purposeOf(unit).way;
        const std::int64_t before = way[unit.square];
        const std::int64_t after = way[m_ways.neighbour(unit.square, direction)];
        return after * after - before * before;
    }

    /// A friend steps aside or changes places, if the unit gains more than that loses. Losses are in squares, so
    /// whoever has farther to go has the right of way, and since their sum only falls, a crowd comes to rest.
    bool pushThrough(Unit& unit)
    {
        for (const int direction : directionsOf(unit)) {
            Unit* const other = friendAt(unit.seat, m_ways.neighbour(unit.square, direction));
            if (other == nullptr || !m_ways.canStep(unit.square, direction) || lossOf(unit, direction) >= 0)
                continue;
            const int way = wayOutFor(*other, unit, direction);
            if (way == none)
                continue;
            if (way == opposite(direction))
                changePlaces(unit, *other, direction);
            else
                claim(*other, way, &unit, direction);
            return true;
        }
        return false;
    }

    [[nodiscard]] int wayOutFor(const Unit& other, const Unit& unit, int direction) const
    {
        const Purpose& purpose = m_fray.purposeOf(other);
        if (purpose.strikes && !purpose.hasStepped) {
            const bool yields = m_fray.state.isFleeing(unit) || unit.troop->range < other.troop->range;
            return yields ? opposite(direction) : none;
        }
        if (!isStuck(other))
            return none;
        int best = none;
        std::int64_t least = -lossOf(unit, direction);
        for (const int way : directionsOf(other)) {
            if ((way == opposite(direction) || isFree(other, way)) && lossOf(other, way) < least) {
                least = lossOf(other, way);
                best = way;
            }
        }
        return best;
    }

    void changePlaces(Unit& unit, Unit& other, int direction)
    {
        step(unit, direction);
        step(other, opposite(direction));
    }

    void step(Unit& unit, int direction)
    {
        constexpr int hundredthsATenth = 10;
        Event event = eventAt(EventType::Step, unit);
        if (m_marks[unit.square].holder == holderOf(unit))
            m_marks[unit.square].holder = 0;
        unit.stride += m_ways.lengthOf(unit.square, direction) * hundredthsATenth * m_fray.field.battle.ticksASecond;
        unit.cameFrom = std::exchange(unit.square, m_ways.neighbour(unit.square, direction));
        event.at = unit.cell = m_fray.field.cellOf(unit.square);
        m_marks[unit.square].holder = holderOf(unit);
        m_fray.purposeOf(unit).hasStepped = true;
        tell(m_fray.sink, event);
    }

    /// Of two enemies the one that set out earlier gets the square. If neither did, they come to blows across it.
    bool settleClaims()
    {
        bool anyStep = false;
        for (const Claim& own : m_claims) {
            Unit& unit = *own.unit;
            const int place = m_marks[own.square].claimed[sideOf(rivalOf(unit.seat))];
            const Claim* const rival = place == 0 ? nullptr : &m_claims[place - 1];
            if (rival == nullptr || own.stride < rival->stride) {
                step(unit, own.direction);
                if (own.follower != nullptr)
                    step(*own.follower, own.followerDirection);
                anyStep = true;
            } else if (own.stride == rival->stride && !m_fray.state.isFleeing(unit)) {
                m_fray.purposeOf(unit).foe = rival->unit;
                m_fray.purposeOf(unit).strikes = true;
            }
        }
        for (const Claim& own : m_claims)
            m_marks[own.square].claimed = {};
        m_claims.clear();
        return anyStep;
    }

    Fray& m_fray;
    const Ways& m_ways;
    std::vector<Mark> m_marks; ///< by square
    std::vector<Unit*> m_ready;
    std::vector<Claim> m_claims;
};

} // namespace

void march(Fray& fray)
{
    Marching(fray).run();
    for (Side& side : fray.state.sides) {
        for (Unit& unit : side.units) {
            const int speed = fray.state.isFleeing(unit) ? unit.speed * retreatPercent / 100 : unit.speed;
            unit.stride = unit.stride <= 0 ? 0 : unit.stride - speed;
        }
    }
}

} // namespace hexwright::frontline::battle
