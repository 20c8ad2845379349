#include "rules/arena/skills/trials.h"

#include "rules/arena/ability_uses.h"
#include "rules/arena/bots/forecast.h"
#include "rules/arena/bots/tactics.h"

namespace hexwright::arena::skills {
namespace {

constexpr int leastSketchesTried = 2;
constexpr int mostSketchesTried = 8;
constexpr std::size_t mostAims = 6;
constexpr int mostRepeats = 4;
constexpr int futuresOfARoll = 3;
constexpr int futuresOfALot = 16;
/// Abilities can give back their AP.
constexpr int mostActionsWithUses = 40;
constexpr Points hopeless = std::numeric_limits<Points>::min() / 4;

bool isUse(const Action& action)
{
    const Verb verb = verbOf(action);
    return verb == Verb::Ability || verb == Verb::Use || verb == Verb::Evolve;
}

/// Those of one ability, item or critter lie together.
void listUses(const State& state, int index, int onlyAbility, std::vector<Action>& uses)
{
    const Unit& unit = state.units[index];
    uses.clear();
    forEachAbility(state, unitSpot(index), ownBit(Occasion::Use), [&](int ability, int /*copies*/) {
        if (onlyAbility == none || ability == onlyAbility) {
            for (const Spot& aim : aimsOf(state, unit, ability))
                uses.push_back(useOf(state, unit, ability, aim.hex));
        }
    });
    if (!unit.hero || onlyAbility != none)
        return;
    const auto offer = [&](Verb verb, Hex at, CardIndex card) {
        if (judgeFor(state, unit, verb, at, card).allowed())
            uses.push_back(actionOf(state, unit, verb, at, card));
    };
    for (const Holding& held : holdingsOf(state, unit.seat))
        offer(Verb::Use, unit.hex, held.card);
    for (const int other : state.playerUnits)
        offer(Verb::Evolve, state.units[other].hex, none);
}

/// Null for a use of no ability, or of a tile's.
const AbilityRule* ruleOf(const State& state, const Action& use)
{
    if (verbOf(use) != Verb::Ability || use.card == none)
        return nullptr;
    const AbilityList& list = state.card(use.card).abilities;
    const auto rules = std::span(state.definition->abilities).subspan(list.first, list.count);
    const auto found = std::ranges::find(rules, use.extra, &AbilityRule::label);
    return found == rules.end() ? nullptr : &*found;
}

bool prepares(const AbilityRule& ability)
{
    return std::ranges::any_of(ability.effects, [](const EffectRule& effect) {
        return effect.kind == EffectKind::Status || effect.kind == EffectKind::Count ||
               effect.kind == EffectKind::Bonus;
    });
}

/// Whether a use that has just been tried could be better than it looks, for what the turn can do after it, or by luck.
bool opensChances(const State& before, const Sandbox& tried, int index, const Action& use)
{
    const State& after = tried.state();
    const Unit& was = before.units[index];
    const Unit& is = after.units[index];
    const AbilityRule* rule = ruleOf(before, use);
    if (tried.hasDrawn() || tried.hasRolled() || is.hex != was.hex || (rule != nullptr && prepares(*rule)))
        return true;
    constexpr int longRange = 4;
    return is.able() && (after.turn.ap > apOf(before, was) || is.profile.attack != was.profile.attack) &&
           distanceToEnemy(after, is, is.hex) < after.turn.ap + std::max(is.profile.attack.range, longRange);
}

} // namespace

bool Trials::sketchMayErr() const
{
    const State& state = *m_state;
    const auto throws = [&](int index) {
        const Unit& unit = state.units[index];
        return unit.profile.attack.push != 0 &&
               (index == state.turn.unit || (state.turn.unit == none && unit.readyFor(state.turn.seat)));
    };
    return state.occasions != 0 || !state.triggers.empty() || std::ranges::any_of(state.playerUnits, throws);
}

std::vector<Plan>& Trials::plan(const State& state, const Whims& whims, int count)
{
    m_state = &state;
    m_idling.clear();
    m_approaches.clear();
    bool mayUse = state.anyoneHeeds(Occasion::Use);
    if (!mayUse && state.turn.unit != none) {
        listUses(state, state.turn.unit, none, m_uses);
        mayUse = !m_uses.empty();
    }
    mayUse = mayUse && state.turn.actions < mostActionsWithUses;
    const bool mayErr = sketchMayErr();
    m_plans = m_mind.sketcher().sketch(state, whims, mayErr ? std::max(count, mostSketchesTried) : count,
                                       mayUse ? &m_approaches : nullptr);
    if (!mayErr && !mayUse)
        return m_plans;
    if (mayErr)
        trySketches();
    const std::size_t sketches = m_plans.size();
    for (const Plan& approach : m_approaches)
        tryUses(approach);
    if (!mayErr && m_plans.size() > sketches) {
        // Uses are weighed against the best sketch, so a trial of that is the measure.
        Plan best = m_plans.front();
        tryOut(best);
        const Points error = best.merit - m_plans.front().merit;
        for (Plan& sketch : std::span(m_plans).first(sketches))
            sketch.merit += error;
    }
    // No whim makes it use what does less than its best sketch.
    const Points whim = std::ranges::max(std::span(m_plans).first(sketches), {}, &Plan::score).whim;
    for (Plan& use : std::span(m_plans).subspan(sketches))
        use.whim = use.merit > 0 ? whim : 0;
    putBestFirst(m_plans);
    doubtLuck();
    return m_plans;
}

/// From the best down, until none is left that could do better than one that has been tried.
void Trials::trySketches()
{
    Points best = hopeless;
    const int least = m_state->occasions == 0 && m_state->triggers.empty() ? 1 : leastSketchesTried;
    int tried = 0;
    for (Plan& plan : m_plans) {
        if (++tried <= least || plan.score() > best)
            tryOut(plan);
        else
            plan.merit -= std::max<Points>(plan.score() - best + 1, 0);
        best = std::max(best, plan.score());
    }
    if (best < 0 && std::ranges::none_of(m_plans, [](const Plan& plan) { return plan.actions.empty(); }))
        m_plans.emplace_back();
}

void Trials::tryUses(const Plan& approach)
try {
    const State* there = m_state;
    if (!approach.actions.empty()) {
        m_station.copy(*m_state);
        there = &m_station.state();
        const bool arrives =
            std::ranges::all_of(approach.actions, [&](const Action& step) { return m_station.perform(step); });
        if (!arrives || there->turn.unit != approach.unit)
            return;
    }
    listUses(*there, approach.unit, approach.ability, m_uses);
    if (m_uses.empty())
        return;
    m_sandbox.copy(*there);
    if (there->turn.unit == none)
        beginCommand(approach.unit);
    const Points worthThere = worthOfSandbox(approach);
    const Unit& unit = there->units[approach.unit];
    const auto guessOf = [&](const Action& use) {
        const Hex at = there->graph().hexAt(use.at);
        const Forecast guess = forecastOf(*there, unit, there->ability(abilityOf(*there, unit, use)).effects,
                                          scopeOfUse(*there, unit, at));
        return pointsOf(guess.worth) +
               approach.bearings.at(there->graph(), guess.landing == noHex ? unit.hex : guess.landing);
    };
    std::vector<std::pair<Points, std::size_t>> ranks;
    std::vector<Action> chosen;
    const std::vector<Action> uses = m_uses;
    for (auto first = uses.begin(); first != uses.end();) {
        const auto last = std::find_if(first, uses.end(), [&](const Action& use) {
            return use.verb != first->verb || use.card != first->card || use.extra != first->extra;
        });
        chosen.assign(first, last);
        m_random.shuffle(chosen.begin(), chosen.end());
        if (chosen.size() > mostAims && verbOf(*first) == Verb::Ability) {
            // A guess picks half of the aims that are tried, and chance the rest.
            ranks.clear();
            for (std::size_t index = 0; index < chosen.size(); ++index)
                ranks.emplace_back(-guessOf(chosen[index]), index);
            std::ranges::partial_sort(ranks, ranks.begin() + mostAims / 2);
            for (const auto& [guess, index] : std::span(ranks).first(mostAims / 2))
                chosen.push_back(Action(chosen[index]));
        }
        tryAims(approach, *there, std::span(chosen).last(std::min(chosen.size(), mostAims)), worthThere);
        first = last;
    }
} catch (const Error&) {
    // The rules give up on the walk itself.
    return;
}

/// Finds the best aim by what it does at once, and plays the whole turn only with that.
void Trials::tryAims(const Plan& approach, const State& there, std::span<const Action> uses, Points worthThere)
{
    BestOf<Action, Points> best(m_random);
    for (const Action& use : uses) {
        try {
            m_sandbox.copy(there);
            m_sandbox.perform(use);
            const bool mayPayLater = opensChances(there, m_sandbox, approach.unit, use);
            if (const Points worth = worthOfSandbox(approach); worth > worthThere || mayPayLater)
                best.offer(use, worth);
        } catch (const Error&) {
            continue;
        }
    }
    if (!best.item())
        return;
    Plan plan = approach;
    plan.apAtEnd = Plan::goesOn;
    plan.actions.push_back(*best.item());
    tryOut(plan);
    m_plans.push_back(plan);
    tryFollowUps(plan);
}

/// The same use again and, after one that leaves a status, a bonus or a count, any other with the same aim or none.
void Trials::tryFollowUps(const Plan& first)
try {
    const State& state = *m_state;
    const Action use = first.actions.back();
    if (ruleOf(state, use) == nullptr)
        return;
    const AbilityRule& rule = *ruleOf(state, use);
    const bool isPreparing = prepares(rule);
    if (!isPreparing && (rule.cooldown > 0 || rule.ap == 0))
        return;
    m_sandbox.copy(state);
    for (const Action& action : first.actions)
        m_sandbox.perform(action);
    if (m_sandbox.state().turn.unit != first.unit)
        return;
    listUses(m_sandbox.state(), first.unit, none, m_uses);
    const int apLeft = m_sandbox.state().turn.ap;
    for (const Action& next : m_uses) {
        if (verbOf(next) != Verb::Ability ||
            (next != use && !(isPreparing && (next.at == use.at || next.at == next.by))))
            continue;
        Plan plan = first;
        const int times = next == use ? std::clamp(apLeft / std::max(rule.ap, 1), 1, mostRepeats) : 1;
        plan.actions.insert(plan.actions.end(), times, next);
        tryOut(plan);
        m_plans.push_back(plan);
    }
} catch (const Error&) {
    return;
}

/// A gamble must be the best in the mean of several futures.
void Trials::doubtLuck()
{
    constexpr int mostDoubted = 4;
    for (int doubted = 0; doubted < mostDoubted && m_plans.front().futuresOwed > 0; ++doubted) {
        Plan& best = m_plans.front();
        const int futures = best.futuresOwed;
        Points mean = best.merit / futures;
        for (int future = 1; future < futures; ++future) {
            tryOut(best, m_random.next() | 1U);
            mean += best.merit / futures;
        }
        best.merit = mean;
        best.futuresOwed = 0;
        putBestFirst(m_plans);
    }
    // What is still in doubt is not done.
    while (m_plans.size() > 1 && m_plans.front().futuresOwed > futuresOfARoll)
        m_plans.erase(m_plans.begin());
}

/// Something, so that what does nothing is never used, and more for what it cannot soon use again.
Points Trials::priceOf(const AbilityRule* rule) const
{
    const Points blow = m_mind.valuation().blow();
    if (rule == nullptr || rule->spendsItem)
        return blow / 16;
    const Definition& definition = *m_state->definition;
    const Points usual =
        std::clamp<Points>(pointsOf(definition.appraisal.abilities[rule - definition.abilities.data()]), 0, 8 * blow);
    return blow / 16 + (rule->uses > 0 ? usual / 4 : (rule->cooldown > 1 ? usual / 8 : 0));
}

void Trials::tryOut(Plan& plan, std::uint64_t future)
try {
    if (plan.actions.empty()) {
        plan.merit = 0;
        return;
    }
    const Points idling = worthOfIdling(plan);
    m_sandbox.copy(*m_state, future);
    m_mind.playTurn(m_sandbox, plan);
    plan.futuresOwed = m_sandbox.hasDrawn() ? futuresOfALot : 0;
    plan.merit = worthOfSandbox(plan) - idling;
    for (const Action& action : plan.actions) {
        if (!isUse(action))
            continue;
        const AbilityRule* rule = ruleOf(*m_state, action);
        plan.merit -= priceOf(rule);
        if (m_sandbox.hasRolled())
            plan.futuresOwed =
                std::max(plan.futuresOwed, rule != nullptr && rule->chance < 100 ? futuresOfALot : futuresOfARoll);
    }
} catch (const Error&) {
    plan.merit = hopeless;
}

void Trials::beginCommand(int unit)
{
    m_sandbox.force([](Game& game) { --game.state.seats[game.state.turn.seat].commandPoints; });
    m_sandbox.giveTurnTo(unit);
}

Points Trials::worthOfIdling(const Plan& plan)
{
    const auto known = std::ranges::find(m_idling, plan.unit, &std::pair<int, Points>::first);
    if (known != m_idling.end())
        return known->second;
    m_sandbox.copy(*m_state);
    if (m_state->turn.unit == none)
        beginCommand(plan.unit);
    m_sandbox.perform(endOfTurn(m_state->turn.seat));
    return m_idling.emplace_back(plan.unit, worthOfSandbox(plan)).second;
}

/// The threats as they are now, and the holdings once the next update has done its work.
Points Trials::worthOfSandbox(const Plan& plan)
{
    const State& tried = m_sandbox.state();
    const Unit& unit = tried.units[plan.unit];
    const Hex hex = unit.onBoard() ? unit.hex : unit.lastHex;
    Points holdings = m_mind.holdings(tried);
    Points worth = m_mind.pressureNear(hex) + plan.bearings.at(tried.graph(), hex);
    for (const Landmark& place : m_mind.valuation().stakes().landmarks)
        worth += place.isFor(unit) && place.holds(tried, hex) ? place.staying / 2 : 0;
    const bool updateMatters =
        !tried.delayed.empty() ||
        (tried.anyoneHeeds(Occasion::Update) && std::ranges::count(tried.marks, Mark::Kind::Status, &Mark::kind) > 0);
    if (updateMatters && !tried.outcome.over()) {
        m_sandbox.skipToUpdate();
        holdings = m_mind.holdings(tried);
    }
    return worth + holdings;
}

} // namespace hexwright::arena::skills
