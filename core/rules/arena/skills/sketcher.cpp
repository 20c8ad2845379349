#include "rules/arena/skills/sketcher.h"

#include "rules/arena/ability_uses.h"
#include "rules/arena/bots/tactics.h"
#include "rules/arena/targeting.h"

namespace hexwright::arena::skills {
namespace {

/// Of a large army, only so many are planned for each command point.
constexpr std::size_t mostCandidates = 6;

/// How far from its user an ability can touch somebody else.
int reachOfUse(const State& state, const AbilityRule& ability)
{
    if (ability.aim != Aiming::Self)
        return ability.range;
    int reach = 0;
    for (const EffectRule& effect : ability.effects) {
        if (effect.set != none && state.set(effect.set).radius() != anyDistance)
            reach = std::max(reach, state.set(effect.set).radius());
    }
    return reach;
}

} // namespace

std::vector<Plan>& Sketcher::sketch(const State& state, const Whims& whims, int count, std::vector<Plan>* approaches)
{
    m_scene.set(state);
    m_whims = whims;
    m_noise = static_cast<int>(std::clamp<Points>(percent(m_scene.valuation().blow(), whims.noise), 2, 1 << 30));
    m_plans.clear();
    if (state.turn.unit != none) {
        sketchFor(state.turn.unit, count, approaches);
        return m_plans;
    }
    boost::container::small_vector<std::pair<int, int>, mostCandidates> ready;
    for (const int index : state.playerUnits) {
        if (state.units[index].readyFor(state.turn.seat))
            ready.emplace_back(0, index);
    }
    if (ready.size() > mostCandidates) {
        for (auto& [rank, index] : ready) {
            const Unit& unit = state.units[index];
            const bool hasMission = m_scene.valuation().stakes().hasMission(unit);
            rank = hasMission ? 0 : (unit.profile.ap == 0 ? limits::number : distanceToEnemy(state, unit, unit.hex));
        }
        std::ranges::partial_sort(ready, ready.begin() + mostCandidates);
        ready.resize(mostCandidates);
    }
    for (const auto& [rank, index] : ready)
        sketchFor(index, count, approaches);
    // To pass is the same for each of them.
    std::erase_if(m_plans, [](const Plan& plan) { return plan.actions.empty(); });
    m_plans.push_back({.whim = m_noise / 2});
    putBestFirst(m_plans, count);
    m_plans.resize(std::min<std::size_t>(m_plans.size(), count));
    return m_plans;
}

void Sketcher::sketchFor(int index, int count, std::vector<Plan>* approaches)
{
    const State& state = m_scene.state();
    const Unit& unit = state.units[index];
    m_scene.focusOn(unit.hex);
    Fighter& fighter = m_scene.fighterOf(index);
    const int turn = std::exchange(fighter.turn, fighter.turn % phasesOfARound + phasesOfARound);
    m_fighter = &fighter;
    m_ap = apOf(state, unit);
    m_offers.clear();
    if (unit.hero)
        listOffers(state, m_scene.valuation(), unit, m_offers);
    const int steps = stepRefusal(state, unit) == Refusal::None ? std::min(m_ap, Footwork::longestWalk) : 0;
    m_bearings =
        steps == 0 && approaches == nullptr ? Bearings{} : bearingsOf(m_scene, fighter, m_ap, m_offers, m_random);
    m_standing.prepare(m_scene, fighter, steps, m_bearings);
    m_footwork.explore(m_scene, fighter, steps, m_standing, m_random);

    m_options.clear();
    const std::span<const Footwork::Walk> walks = m_footwork.walks();
    for (int number = 0; number < std::ssize(walks); ++number) {
        const Footwork::Walk& walk = walks[number];
        add({.walk = number, .merit = walk.gain + m_footwork.standingAfter(walk)});
        if (unit.hero)
            addErrands(number);
    }
    for (const Standing::Foe& foe : m_standing.foes()) {
        for (const Weapon& weapon : fighter.arms()) {
            if (!weapon.isSpell)
                addAttacks(foe, weapon);
        }
    }
    keepBest(count);
    if (approaches != nullptr)
        addApproaches(*approaches);
    fighter.turn = turn;
}

void Sketcher::add(const Option& option)
{
    m_options.push_back(option);
    // No whim sends it walking for nothing.
    const bool isIdle = option.walk == 0 && option.verb == Verb::End;
    const int steps = m_footwork.walks()[option.walk].spent;
    m_options.back().whim += option.verb == Verb::End
                                 ? (isIdle ? m_noise / 2 : m_random.below(m_noise) - m_noise / 2 - steps)
                                 : m_noise / 2 + m_random.below(m_noise) - steps;
}

bool Sketcher::canAttack(Hex from, const Fighter& victim, int range) const
{
    const State& state = m_scene.state();
    const Unit& unit = state.units[m_fighter->unit];
    const auto isInReach = [&](const Fighter& other) {
        return reachRefusal(state, unit, from, occupantAt(state, other.hex), range) == Refusal::None;
    };
    const auto taunts = [&](const Fighter& other) {
        return auraOf(state, occupantAt(state, other.hex)).has(Trait::Taunts);
    };
    if (!isInReach(victim))
        return false;
    return !state.anyoneCan(Trait::Taunts) || taunts(victim) ||
           std::ranges::none_of(m_standing.foes(), [&](const Standing::Foe& foe) {
               return taunts(*foe.fighter) && isInReach(*foe.fighter);
           });
}

Points Sketcher::afterKill(const Footwork::Walk& walk, const Standing::Foe& slain, int ap)
{
    Fighter tired = *m_fighter;
    tired.ap = ap;
    Points more = 0;
    for (const Standing::Foe& foe : ap == 0 ? std::span<const Standing::Foe>() : m_standing.foes()) {
        const int distance = m_scene.state().graph().distance(walk.hex, foe.fighter->hex);
        if (&foe != &slain && distance < ap + tired.range)
            more = std::max(more, foe.fighter->lossBy(volleyOf(tired, *foe.fighter, distance)));
    }
    return std::max(m_standing.at(walk.hex, &slain) + more, m_footwork.restAfter(walk, ap) + slain.menace);
}

void Sketcher::addAttacks(const Standing::Foe& foe, const Weapon& weapon)
{
    constexpr int mostBlows = 12;
    const State& state = m_scene.state();
    const Fighter& victim = *foe.fighter;
    const Volley blow = blowOf(*m_fighter, weapon, victim);
    // A unit on a breeder shields it.
    if (state.graph().distance(m_fighter->hex, victim.hex) > m_ap - weapon.ap + weapon.range ||
        (blow.mean == 0 && state.occasions == 0) || (victim.unit == none && state.places[victim.hex].unit != none))
        return;
    const Points spoils = m_scene.valuation().ofDrop(state, victim.hex, victim.bounty) +
                          (m_fighter->hero ? percent(m_scene.valuation().blow(), m_scene.weights().anger) : 0);
    // A blow that throws its victim out of range is the last.
    const int push =
        weapon.card == none ? state.units[m_fighter->unit].profile.attack.push : state.card(weapon.card).attack.push;
    const bool throws =
        push > 0 && weapon.range == 1 && victim.unit != none && !state.units[victim.unit].aura.has(Trait::Steady);
    const std::span<const Footwork::Walk> walks = m_footwork.walks();
    for (int number = 0; number < std::ssize(walks); ++number) {
        const Footwork::Walk& walk = walks[number];
        const int most = std::min((m_ap - walk.spent) / weapon.ap, mostBlows);
        if (most == 0 || state.graph().distance(walk.hex, victim.hex) > weapon.range ||
            !canAttack(walk.hex, victim, weapon.range))
            continue;
        const bool staysInRange =
            !throws || !state
                            .places[state.graph().hexAt(state.cellOf(victim.hex) + state.cellOf(victim.hex) -
                                                        state.cellOf(walk.hex))]
                            .free;
        Option best{number, Verb::Attack, victim.hex, weapon.card, 0, std::numeric_limits<Points>::min()};
        std::int64_t odds = 0;
        for (int times = 1; times <= (staysInRange ? most : 1) && odds < 256; ++times) {
            const Volley volley{blow.mean * times, blow.spread * times};
            const int left = m_ap - walk.spent - times * weapon.ap;
            odds = victim.oddsOfDeath(volley);
            Points merit = walk.gain + victim.lossBy(volley) + m_footwork.restAfter(walk, left) * (256 - odds) / 256;
            if (odds > 0)
                merit += (spoils + afterKill(walk, foe, left)) * odds / 256;
            if (merit > best.merit) {
                best.merit = merit;
                best.times = times;
            }
        }
        add(best);
    }
}

void Sketcher::addErrands(int index)
{
    const State& state = m_scene.state();
    const Footwork::Walk& walk = m_footwork.walks()[index];
    const int ap = m_ap - walk.spent;
    // It plans again with what it has found.
    if (walk.before != none && walk.gain > m_footwork.walks()[walk.before].gain && ap > 0)
        add({.walk = index, .verb = Verb::Move, .at = walk.hex, .merit = walk.gain + m_footwork.restAfter(walk, ap)});
    forEachNeighbour(state, walk.hex, state.places[walk.hex].spawnerDirections, [&](Hex hex) {
        const Spawner& spawner = *state.spawnerAt(hex);
        for (const Offer& offer : spawner.order == none ? std::span(m_offers) : std::span<Offer>()) {
            const std::optional<Points> profit = profitOf(m_scene, offer, spawner);
            if (!profit || offer.price > state.seats[m_fighter->seat].rad || offer.ap() > ap)
                continue;
            Points rest = m_footwork.restAfter(walk, ap - offer.ap());
            if (offer.verb == Verb::Order)
                rest = std::max(m_footwork.standingAfter(walk),
                                rest - percent(offer.gain, m_scene.riskOfOrder(hex, m_fighter)));
            const int taste = Random(deriveSeed(m_whims.tastes, offer.card)).between(-m_whims.taste, m_whims.taste);
            add({index, offer.verb, hex, offer.card, 1, walk.gain + *profit + rest, percent(offer.gain, taste)});
        }
    });
    if (state.settings().recovery != Recovery::Ally || ap < reviveAp)
        return;
    forEachNeighbour(state, walk.hex, occupiedDirections(state, walk.hex), [&](Hex hex) {
        if (const Unit& other = *state.unitAt(hex); other.downed && !state.enemies(other.seat, m_fighter->seat))
            add({index, Verb::Revive, hex, none, 1,
                 walk.gain + worthOfReviving(m_scene, other) + m_footwork.restAfter(walk, ap - reviveAp)});
    });
}

/// To where the ability has somebody in reach: as many as it can, and with AP for as many uses. 0 is to stay.
int Sketcher::walkFor(const AbilityRule& ability, int reach)
{
    const State& state = m_scene.state();
    const auto subjectsFrom = [&](Hex hex) {
        return std::ranges::count_if(m_scene.near(), [&](const Fighter& other) {
            const bool suits = ability.aim == Aiming::Ally ? other.side == Side::Ours && &other != m_fighter
                                                           : other.side != Side::Ours;
            return suits && state.graph().distance(hex, other.hex) <= reach &&
                   (ability.aim == Aiming::Self || inReach(state, hex, other.hex, reach));
        });
    };
    const bool repeats = ability.ap > 0 && ability.cooldown == 0 && ability.uses != 1;
    BestOf<int, std::tuple<int, int, Points>> best(m_random);
    const std::span<const Footwork::Walk> walks = m_footwork.walks();
    for (int number = 0; number < std::ssize(walks); ++number) {
        const Footwork::Walk& walk = walks[number];
        const int left = m_ap - walk.spent - ability.ap;
        if (const auto subjects = left < 0 ? 0 : subjectsFrom(walk.hex); subjects > 0)
            best.offer(number, {ability.aim == Aiming::Self ? subjects : 1, repeats ? left / ability.ap : 0,
                                walk.gain + m_footwork.restAfter(walk, left)});
    }
    return best.item().value_or(0);
}

void Sketcher::addApproaches(std::vector<Plan>& approaches)
{
    const State& state = m_scene.state();
    const Unit& unit = state.units[m_fighter->unit];
    approaches.push_back(planOf({}));
    forEachAbility(state, unitSpot(m_fighter->unit), ownBit(Occasion::Use), [&](int ability, int /*copies*/) {
        const AbilityRule& rule = state.ability(ability);
        const int reach = reachOfUse(state, rule);
        if (reach == 0 || rule.aim == Aiming::Free || !judgeReadiness(state, unit, ability).allowed())
            return;
        if (const int walk = walkFor(rule, reach); walk != 0) {
            approaches.push_back(planOf({.walk = walk}));
            approaches.back().ability = ability;
        }
    });
}

/// No more than two for one deed, and three walks.
void Sketcher::keepBest(int count)
{
    const Points idle = m_options.front().merit;
    const auto scoreOf = [](const Option& option) { return option.merit + option.whim; };
    auto kept = m_options.begin();
    while (kept != m_options.end() && kept - m_options.begin() < count) {
        std::iter_swap(kept, std::ranges::max_element(kept, m_options.end(), {}, scoreOf));
        const Option best = *kept++;
        m_plans.push_back(planOf(best));
        m_plans.back().merit -= idle;
        const auto isAlike = [&](const Option& other) {
            return other.verb == best.verb && other.at == best.at && other.card == best.card;
        };
        if (count > 1 && std::count_if(m_options.begin(), kept, isAlike) ==
                             (best.verb == Verb::End ? 3 : (best.verb == Verb::Attack ? 2 : 1)))
            m_options.erase(std::remove_if(kept, m_options.end(), isAlike), m_options.end());
    }
}

Plan Sketcher::planOf(const Option& option) const
{
    const State& state = m_scene.state();
    const Footwork::Walk& walk = m_footwork.walks()[option.walk];
    Plan plan{.unit = m_fighter->unit, .merit = option.merit, .whim = option.whim, .bearings = m_bearings};
    m_footwork.addSteps(walk, plan);
    Action deed = actionOf(state, state.units[plan.unit], option.verb, option.at, option.card);
    deed.by = state.cellOf(walk.hex);
    plan.actions.insert(plan.actions.end(), option.times, deed);
    const bool mayDoMore =
        state.anyoneHeeds(Occasion::Use) || (m_fighter->hero && state.places[walk.hex].spawnerDirections != 0);
    if (option.verb == Verb::End && walk.gain == 0 && m_ap <= Footwork::longestWalk && !mayDoMore)
        plan.apAtEnd = m_ap - walk.spent;
    else if (!mayDoMore)
        plan.apAtEnd = 0;
    return plan;
}

} // namespace hexwright::arena::skills
