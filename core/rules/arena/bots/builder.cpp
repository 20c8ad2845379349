#include "rules/arena/bots/bots.h"

#include "rules/arena/bots/spending.h"
#include "rules/arena/bots/strength.h"
#include "rules/arena/bots/turn_taking.h"

namespace hexwright::arena {
namespace {

/// How far a unit goes out of its way for Rad or a shop.
constexpr int errandRange = 4;
static_assert(errandRange <= longestWayToRad);

/// The next action of one unit, from the most urgent concern down.
class BuilderPlan {
public:
    explicit BuilderPlan(const Tactics& tactics) : m_state(tactics.state()), m_unit(tactics.unit()), m_tactics(tactics)
    {
    }

    UnitAction next()
    {
        const Spending spending(m_state, m_unit, m_tactics);
        if (const UnitAction action = m_unit.hero ? spending.actionHere() : UnitAction{})
            return action;
        if (m_tactics.ap() == 0)
            return {};
        if (const UnitAction action = m_unit.hero ? helpTeamMate() : UnitAction{})
            return action;
        if (const UnitAction action = strike())
            return action;
        if (const Spawner* order = orderInDanger())
            return m_tactics.approach(std::array{order->origin.hex}, 1);
        if (guardWard() || meetWave(spending))
            return m_chosen;
        if (!isTimeToFight() && (m_unit.hero ? runErrand(spending) : escort()))
            return m_chosen;
        return pursueGoal();
    }

private:
    [[nodiscard]] int distanceTo(Hex hex) const { return m_state.graph().distance(m_unit.hex, hex); }
    [[nodiscard]] Goal goal() const { return m_state.settings().goal; }
    [[nodiscard]] const Appraisal& appraisal() const { return m_state.definition->appraisal; }

    /// A list of hexes that holds until the next call.
    static std::vector<Hex>& freshTargets()
    {
        thread_local std::vector<Hex> targets;
        targets.clear();
        return targets;
    }

    std::vector<Hex>& enemiesWhere(auto wanted) const
    {
        std::vector<Hex>& targets = freshTargets();
        for (const Unit& other : m_state.units) {
            if (wanted(other) && isTarget(m_unit, other))
                targets.push_back(other.hex);
        }
        return targets;
    }

    [[nodiscard]] std::vector<Hex>& enemyHeroes() const
    {
        std::vector<Hex>& targets = freshTargets();
        for (const int seat : m_state.seatOrder) {
            if (const Unit* hero = m_state.heroOf(seat); hero != nullptr && isTarget(m_unit, *hero))
                targets.push_back(hero->hex);
        }
        return targets;
    }

    /// Settles on walking to the targets, or on staying if it is there. False if there are none.
    bool headFor(std::span<const Hex> targets, int reach)
    {
        m_chosen = m_tactics.approach(targets, reach);
        return !targets.empty();
    }

    [[nodiscard]] UnitAction helpTeamMate() const
    {
        for (const int seat : m_state.seatOrder) {
            const Unit* mate = m_state.heroOf(seat);
            if (mate == nullptr || !mate->downed || m_state.enemies(seat, m_unit.seat))
                continue;
            const auto revival = m_tactics.attempt(Verb::Revive, mate->hex);
            return revival ? revival : m_tactics.approach(std::array{mate->hex}, 1);
        }
        return {};
    }

    /// At whatever does most harm for its health. One on whom the game turns, such as a hero, counts threefold.
    [[nodiscard]] UnitAction strike() const
    {
        const bool cooperative = goal() == Goal::Survive || goal() == Goal::DestroyBreeders;
        const UnitAction blow = m_tactics.attackBest([&](const Unit& enemy) {
            const Force force = forceOf(enemy);
            const bool isKey =
                enemy.hero || (appraisal().isDefence && enemy.route != none) || laneOf(m_state, enemy) != nullptr;
            const std::int64_t menace =
                (force.damage + 4) * (isKey ? 3 : 1) * 100 / std::max<std::int64_t>(force.health, 1);
            return cooperative && enemy.seat != wildSeat
                       ? 0
                       : 1 + static_cast<int>(std::min<std::int64_t>(menace, limits::number));
        });
        if (blow || !(cooperative || appraisal().mustClear))
            return blow;
        for (const Spawner& spawner : m_state.spawners) {
            if (const auto attack = spawner.isBreeder() ? m_tactics.attackOn(spawner.origin.hex) : UnitAction{})
                return attack;
        }
        return {};
    }

    /// An order of its seat that an enemy could reach, and that no other unit of its side guards.
    [[nodiscard]] const Spawner* orderInDanger() const
    {
        for (const Spawner& spawner : m_state.spawners) {
            if (spawner.payer != m_unit.seat || distanceTo(spawner.origin.hex) > m_tactics.ap() + 1)
                continue;
            bool threatened = false;
            bool guarded = false;
            for (const Unit& other : m_state.units) {
                if (!other.able() || &other == &m_unit)
                    continue;
                const int away = m_state.graph().distance(other.hex, spawner.origin.hex);
                const bool hostile = m_state.enemies(other.seat, m_unit.seat);
                threatened = threatened || (hostile && away <= other.profile.ap + 1);
                guarded = guarded || (!hostile && away <= 1);
            }
            if (threatened && !guarded)
                return &spawner;
        }
        return nullptr;
    }

    /// When it is far ahead, when time is running out, or when another team is about to win on the nexus.
    [[nodiscard]] bool isTimeToFight() const
    {
        constexpr int roundsToBuild = 10;
        if (goal() == Goal::Survive)
            return false;
        if (m_state.round > std::min(roundsToBuild, m_state.settings().roundLimit / 3) || m_state.nexusTeam != 0)
            return true;
        const auto [ours, theirs] = forcesOfSides(m_state, m_unit.seat);
        return theirs.power() > 0 && ours.power() > 2 * theirs.power();
    }

    bool fetchRad(int range)
    {
        m_chosen = m_tactics.follow(wayToRad(m_state, m_unit.hex, m_tactics.gait(), range));
        return static_cast<bool>(m_chosen);
    }

    bool goShopping(const Spending& spending)
    {
        std::vector<Hex>& shops = freshTargets();
        for (const Spawner& spawner : m_state.spawners) {
            const int range = spawner.isBreeder() ? errandRange : 2 * errandRange;
            if (distanceTo(spawner.origin.hex) <= range && spending.worthVisiting(spawner))
                shops.push_back(spawner.origin.hex);
        }
        return headFor(shops, 1);
    }

    bool huntBounty()
    {
        const std::int64_t ownPower = m_unit.hero ? forceOf(m_unit).power() : 0;
        const int inOneTurn = m_unit.profile.ap + m_tactics.range() - 1;
        const int wildRange = m_unit.hero ? errandRange : inOneTurn;
        const auto isPrey = [&](const Unit& other) {
            return distanceTo(other.hex) <= (other.seat == wildSeat ? wildRange : inOneTurn) &&
                   (!m_unit.hero || forceOf(other).power() < ownPower);
        };
        return headFor(enemiesWhere(isPrey), m_tactics.range());
    }

    bool runErrand(const Spending& spending)
    {
        if (fetchRad(1) || goShopping(spending) || fetchRad(errandRange) || huntBounty())
            return true;
        m_chosen = {};
        // Waiting pays only while there is an army to raise and income to raise it with.
        return goal() == Goal::Survive || m_state.round == 1 ||
               (m_state.settings().income > 0 && !spending.armyIsFull()) ||
               std::ranges::find(m_state.spawners, m_unit.seat, &Spawner::payer) != m_state.spawners.end();
    }

    bool escort()
    {
        const Unit* hero = m_state.heroOf(m_unit.seat);
        if (huntBounty())
            return true;
        // Its own next order would land on it.
        if (m_state.places[m_unit.hex].solid) {
            m_chosen = m_tactics.follow({freeDirections(m_state, m_unit.hex)});
            return true;
        }
        return hero != nullptr && headFor(std::array{hero->hex}, 2);
    }

    /// It fights whatever comes near an escorted unit, and otherwise walks with it.
    bool guardWard()
    {
        constexpr int alarmRange = 8;
        const Unit* ward = wardOf(m_state, m_unit.seat);
        if (ward == nullptr || ward == &m_unit)
            return false;
        const auto isNear = [&](const Unit& other) {
            return m_state.graph().distance(other.hex, ward->hex) <= alarmRange;
        };
        if (!headFor(enemiesWhere(isNear), m_tactics.range()) && !(m_unit.hero && fetchRad(1)))
            m_chosen = keepBeside(m_tactics, *ward);
        return true;
    }

    /// It runs errands only while the wave has far to go.
    bool meetWave(const Spending& spending)
    {
        constexpr int safeSteps = 8;
        if (!appraisal().isDefence)
            return false;
        const Unit* foremost = foremostOfWave(m_tactics);
        const bool hasTime = m_unit.hero && (foremost == nullptr || foremost->stepsToEnd > safeSteps);
        return (hasTime && (fetchRad(2) || goShopping(spending))) ||
               (foremost != nullptr && headFor(std::array{foremost->hex}, m_tactics.range()));
    }

    UnitAction pursueGoal()
    {
        if (m_unit.hero && fetchRad(1))
            return m_chosen;
        if (goal() == Goal::HoldNexus && m_unit.hero) {
            const auto isNexus = [&](Hex hex) { return m_state.tileAt(hex).objective; };
            if (isNexus(m_unit.hex))
                return {};
            if (const Way way = m_tactics.wayTo(isNexus); way.firstSteps != 0)
                return m_tactics.follow(way);
        }
        if (goal() == Goal::DestroyBreeders || appraisal().mustClear) {
            std::vector<Hex>& breeders = freshTargets();
            for (const Spawner& spawner : m_state.spawners) {
                if (spawner.isBreeder())
                    breeders.push_back(spawner.origin.hex);
            }
            if (headFor(breeders, m_tactics.range()))
                return m_chosen;
        }
        if (!headFor(enemyHeroes(), m_tactics.range()))
            headFor(enemiesWhere([](const Unit& /*other*/) { return true; }), m_tactics.range());
        return m_chosen;
    }

    const State& m_state;
    const Unit& m_unit;
    const Tactics& m_tactics;
    UnitAction m_chosen;
};

} // namespace

Action builderAction(const State& state, Random& random)
{
    return actOrEnd(state, random, Purse::Open, [](const Tactics& tactics) { return BuilderPlan(tactics).next(); });
}

} // namespace hexwright::arena
