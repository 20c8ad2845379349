#include "rules/arena/arena_match.h"
#include "rules/arena/presenter.h"
#include "rules/arena/queries.h"
#include "rules/arena/sets.h"
#include "rules/arena/targeting.h"

#include <set>

namespace hexwright::arena {
namespace {

/// Each walk lists all its steps, so those of a unit with hundreds of AP would fill megabytes.
constexpr int mostStepsOfAWalk = 12;

/// The end of a walk. The better of two comes first.
struct WalkEnd {
    int harms = 0;
    int ap = 0;
    int gambles = 0; ///< tiles that draw a card, after which a person would want to think again
    int steps = 0;
    Hex hex = noHex;
    int before = none; ///< among the ends that are kept

    auto operator<=>(const WalkEnd&) const = default;
};

class WalkOfferer {
public:
    WalkOfferer(const State& state, const Unit& unit) : m_state(state), m_unit(unit) {}

    std::vector<OfferedWalk> walks()
    {
        std::vector<OfferedWalk> walks;
        std::map<Hex, int> leastAp;
        m_open.insert({.hex = m_unit.hex});
        while (!m_open.empty()) {
            const WalkEnd end = m_open.extract(m_open.begin()).value();
            // A walk with more harm is still worth going on with if it is cheaper, since it may get further.
            const auto [least, first] = leastAp.try_emplace(end.hex, end.ap);
            if (!first && end.ap >= least->second)
                continue;
            least->second = end.ap;
            m_kept.push_back(end);
            if (first && end.steps > 0)
                walks.push_back(walkTo(end));
            if (end.steps == 0 || (end.steps < mostStepsOfAWalk && !stopsAt(end.hex)))
                goOnFrom(end);
        }
        const std::vector<CardIndex> weapons = weaponsByStrength();
        for (const Hex target : targetsOf(weapons)) {
            if (std::optional<OfferedWalk> walk = attackOn(target, weapons))
                walks.push_back(std::move(*walk));
        }
        return walks;
    }

private:
    /// Its equipment that has an attack, and `none` for its own. The strongest comes first.
    [[nodiscard]] std::vector<CardIndex> weaponsByStrength() const
    {
        std::vector<CardIndex> weapons{none};
        for (const Holding& held : holdingsOf(m_state, m_unit.seat)) {
            if (m_unit.hero && m_state.card(held.card).kind == CardKind::Equipment)
                weapons.push_back(held.card);
        }
        std::erase_if(weapons, [this](CardIndex weapon) {
            return !mayAttack(m_unit) || !attackOf(m_state, m_unit, weapon).exists();
        });
        std::ranges::sort(weapons, {}, [this](CardIndex weapon) {
            const Attack attack = attackOf(m_state, m_unit, weapon);
            return std::tuple(-attack.minDamage - attack.maxDamage, attack.ap, weapon);
        });
        return weapons;
    }

    [[nodiscard]] std::set<Hex> targetsOf(std::span<const CardIndex> weapons) const
    {
        int range = 0;
        for (const CardIndex weapon : weapons)
            range = std::max(range, attackOf(m_state, m_unit, weapon).range);
        std::set<Hex> targets;
        for (const Spot& other :
             everyoneNear(m_state, m_unit.hex, std::min(range, anyDistance) + mostStepsOfAWalk, true)) {
            const Hex hex = hexOf(m_state, other);
            if (const Spot there = occupantAt(m_state, hex);
                there.isSomebody() && m_state.enemies(m_unit.seat, seatOf(m_state, there)))
                targets.insert(hex);
        }
        return targets;
    }

    /// From the best hex that leaves enough AP. Nothing if that is where it stands.
    [[nodiscard]] std::optional<OfferedWalk> attackOn(Hex target, std::span<const CardIndex> weapons) const
    {
        Unit there = m_unit;
        for (const WalkEnd& end : m_kept) {
            there.hex = end.hex;
            for (const CardIndex weapon : weapons) {
                const Attack attack = attackOf(m_state, m_unit, weapon);
                if ((end.steps > 0 && !m_state.places[end.hex].free) || end.ap + attack.ap > apOf(m_state, m_unit) ||
                    attackRefusal(m_state, there, occupantAt(m_state, target), attack.range) != Refusal::None)
                    continue;
                if (end.steps == 0)
                    return std::nullopt;
                OfferedWalk walk = walkTo(end);
                walk.steps.push_back(actionOf(m_state, there, Verb::Attack, target, weapon));
                walk.apCost += attack.ap;
                walk.apLeft -= attack.ap;
                walk.attacks = true;
                return walk;
            }
        }
        return std::nullopt;
    }

    /// It merges there, or is held.
    [[nodiscard]] bool stopsAt(Hex hex) const
    {
        const auto holds = [&](Hex neighbour) {
            const Spot other = occupantAt(m_state, neighbour);
            return canBear(m_state, other) && auraOf(m_state, other).has(Trait::Holds) &&
                   m_state.enemies(m_unit.seat, seatOf(m_state, other));
        };
        return !m_state.places[hex].free ||
               (m_state.anyoneCan(Trait::Holds) && std::ranges::any_of(m_state.graph().neighbours(hex), holds));
    }

    [[nodiscard]] bool mayStep(const WalkEnd& from, Hex to) const
    {
        if (to == noHex)
            return false;
        if (from.steps == 0)
            return judge(m_state, actionOf(m_state, m_unit, Verb::Move, to)).allowed();
        const Unit* other = m_state.unitAt(to);
        return (m_state.places[to].free || (other != nullptr && canJoin(m_state, m_unit, *other))) &&
               from.ap + stepAp(m_state, m_unit, to) <= apOf(m_state, m_unit);
    }

    void goOnFrom(const WalkEnd& from)
    {
        for (const Hex to : m_state.graph().neighbours(from.hex)) {
            if (!mayStep(from, to))
                continue;
            const TileBehaviour& tile = m_state.tileAt(to);
            const bool affected = m_unit.profile.affectedByTiles;
            m_open.insert({from.harms + (m_state.places[to].harmful && (affected || tile.hasAbilities) ? 1 : 0),
                           from.ap + stepAp(m_state, m_unit, to), from.gambles + (affected && tile.drawsFrom ? 1 : 0),
                           from.steps + 1, to, static_cast<int>(m_kept.size()) - 1});
        }
    }

    [[nodiscard]] OfferedWalk walkTo(const WalkEnd& end) const
    {
        OfferedWalk walk{std::vector<Action>(end.steps), end.ap, end.harms > 0, apOf(m_state, m_unit) - end.ap};
        for (const WalkEnd* stop = &end; stop->before != none; stop = &m_kept[stop->before]) {
            Action& step = walk.steps[stop->steps - 1] = actionOf(m_state, m_unit, Verb::Move, stop->hex);
            step.by = m_state.cellOf(m_kept[stop->before].hex);
        }
        return walk;
    }

    const State& m_state;
    const Unit& m_unit;
    std::set<WalkEnd> m_open;
    std::vector<WalkEnd> m_kept;
};

} // namespace

std::vector<OfferedWalk> ArenaPresenter::walksFrom(const Match& match, int seat, Cell by) const
{
    const State& state = ArenaMatch::stateOf(match);
    const Unit* unit = state.unitAt(state.graph().hexAt(by));
    return unit == nullptr || unit->seat != seat ? std::vector<OfferedWalk>() : WalkOfferer(state, *unit).walks();
}

} // namespace hexwright::arena
