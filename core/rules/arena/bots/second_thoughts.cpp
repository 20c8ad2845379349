#include "rules/arena/bots/second_thoughts.h"

#include "rules/arena/ability_uses.h"
#include "rules/arena/bots/duties.h"
#include "rules/arena/bots/forecast.h"
#include "rules/arena/sets.h"

namespace hexwright::arena {
namespace {

constexpr Worth worthOfStep = 3;
/// An ability that hands back its AP could be used without end.
constexpr int mostActionsWithUses = 30;

/// The best of a unit's uses that are worth more than what it has planned for their AP.
class UseChoice {
public:
    UseChoice(const Tactics& tactics, UnitAction planned)
        : m_tactics(tactics), m_state(tactics.state()), m_unit(tactics.unit()), m_best(tactics.random()),
          m_heading(planned.verb == Verb::Attack ? Heading{} : tactics.heading())
    {
        if (planned.verb == Verb::Attack) {
            const Attack attack = attackOf(m_state, m_unit, planned.card);
            m_worthOfAp = (Worth{attack.minDamage} + attack.maxDamage) * worthOfHp / 2 / attack.ap;
        } else if (planned) {
            m_worthOfAp = worthOfStep;
        }
    }

    void consider(int ability)
    {
        const AbilityRule& rule = m_state.ability(ability);
        if (!judgeReadiness(m_state, m_unit, ability).allowed())
            return;
        if (rule.aim != Aiming::Free && rule.aim != Aiming::Hex) {
            for (const Spot& aim : aimsOf(m_state, m_unit, ability))
                consider(ability, aim.hex);
            return;
        }
        const auto moves = std::ranges::count(rule.effects, EffectKind::Move, &EffectRule::kind);
        const bool doesMore = moves < std::ssize(rule.effects);
        m_state.graph().forEachNear(m_unit.hex, rule.range, [&](Hex at) {
            if ((moves > 0 && stepsSaved(at) > rule.ap) ||
                (doesMore && (m_state.places[at].unit != none || occupiedDirections(m_state, at) != 0)))
                consider(ability, at);
        });
    }

    [[nodiscard]] std::optional<Action> best() const
    {
        const std::optional<Use> use = m_best.item();
        if (!use || (use->onlyAsAShortCut && !shortensTheWay(use->landing)))
            return std::nullopt;
        return useOf(m_state, m_unit, use->ability, use->at);
    }

private:
    struct Use {
        int ability = none;
        Hex at = noHex;
        Hex landing = noHex;
        bool onlyAsAShortCut = false;
    };

    /// In a straight line.
    [[nodiscard]] int stepsSaved(Hex landing) const
    {
        const auto stepsFrom = [&](Hex hex) {
            return std::max(m_state.graph().distance(hex, m_heading.goal) - m_heading.reach, 0);
        };
        return m_heading ? stepsFrom(m_unit.hex) - stepsFrom(landing) : 0;
    }

    /// Or it would leap back into the dead end that it has walked out of.
    [[nodiscard]] bool shortensTheWay(Hex landing) const
    {
        if (inReach(m_state, landing, m_heading.goal, m_heading.reach))
            return true;
        const Way rest = wayIntoReach(m_state, landing, m_tactics.gait(),
                                      {std::span(&m_heading.goal, 1), std::max(m_heading.reach, 1)});
        return rest && rest.cost < m_heading.cost;
    }

    [[nodiscard]] bool leavesItsPost(Hex landing) const
    {
        const bool holdsNexus =
            m_unit.hero && m_state.settings().goal == Goal::HoldNexus && m_state.tileAt(m_unit.hex).objective;
        return landing != m_unit.hex && (holdsNexus || desertsOrder(m_state, m_unit, landing));
    }

    void consider(int ability, Hex at)
    {
        const AbilityRule& rule = m_state.ability(ability);
        const auto [worth, landing] = forecastOf(m_state, m_unit, rule.effects, scopeOfUse(m_state, m_unit, at));
        // What runs out is kept until it does most of what it can.
        const Worth reserve =
            rule.uses > 0 || rule.spendsItem ? m_state.definition->appraisal.abilities[ability] * 2 / 3 : 0;
        const Worth price = std::max(rule.ap * m_worthOfAp + worthOfRadTo(m_state, m_unit.seat, rule.rad), reserve);
        const Worth gain = worth * rule.chance / 100 - price;
        const Worth withShortCut = gain + stepsSaved(landing) * worthOfStep;
        if (withShortCut > 0 && !leavesItsPost(landing) && judgeUse(m_state, m_unit, ability, at).allowed())
            m_best.offer({ability, at, landing, gain <= 0}, withShortCut);
    }

    const Tactics& m_tactics;
    const State& m_state;
    const Unit& m_unit;
    BestOf<Use, Worth> m_best;
    Heading m_heading;
    Worth m_worthOfAp = 0;
};

/// By its tile, or by a strike that falls there in the next update.
bool isPerilous(const State& state, const Unit& unit, Hex hex)
{
    const auto strikesThere = [&](const DelayedEffect& due) {
        const bool isForFoes = due.filtered && state.set(due.effect->set).side == Allegiance::Enemies;
        return due.round == state.round + 1 && usualWorth(*state.definition, *due.effect, due.amount) < 0 &&
               (!isForFoes || unit.profile.opposes(std::max(due.seat, wildSeat))) &&
               shapeContains(state, due.shape, hex);
    };
    return (state.definition->appraisal.hurts(state.places[hex].tileType) && !unit.aura.has(Trait::Flies)) ||
           std::ranges::any_of(state.delayed, strikesThere);
}

/// It does not end its turn in peril if it can help it, and leaves at once if it can do as much from a safe hex.
UnitAction sparingItself(const Tactics& tactics, UnitAction planned)
{
    const State& state = tactics.state();
    const Unit& unit = tactics.unit();
    const bool inPeril = isPerilous(state, unit, unit.hex);
    if (planned.verb == Verb::Move) {
        const bool isLastStep = tactics.ap() == stepAp(state, unit, planned.at) && tactics.ap() < unit.profile.ap;
        return isLastStep && !inPeril && isPerilous(state, unit, planned.at) ? UnitAction{} : planned;
    }
    if (!inPeril || (planned && planned.verb != Verb::Attack))
        return planned;
    const auto isRefuge = [&](Hex hex) {
        return !state.places[hex].harmful && !isPerilous(state, unit, hex) &&
               (planned.verb != Verb::Attack || inReach(state, hex, planned.at, tactics.range()));
    };
    const Way way = Pathfinder::local().find(state.graph(), unit.hex, tactics.ap(),
                                             costsToEnter(state, tactics.gait(), false), isRefuge);
    const UnitAction escape = tactics.follow(way);
    return escape ? escape : planned;
}

} // namespace

std::optional<Action> withSecondThoughts(const Tactics& tactics, UnitAction planned, Purse purse)
{
    const State& state = tactics.state();
    const Unit& unit = tactics.unit();
    if (const Route* lane = laneOf(state, unit); lane != nullptr && planned.verb != Verb::Attack)
        planned = walkLane(tactics, *lane);
    if (state.definition->survey.ofTiles != 0 || !state.delayed.empty())
        planned = sparingItself(tactics, planned);
    if (planned.verb == Verb::Move && desertsOrder(state, unit, planned.at))
        planned = {};

    const bool canWait = !planned || planned.verb == Verb::Move || planned.verb == Verb::Attack;
    if (canWait && state.anyoneHeeds(Occasion::Use) && state.turn.actions < mostActionsWithUses) {
        UseChoice choice(tactics, planned);
        forEachAbility(state, unitSpot(state.places[unit.hex].unit), ownBit(Occasion::Use),
                       [&](int ability, int /*copies*/) {
                           if (purse == Purse::Open || state.ability(ability).rad == 0)
                               choice.consider(ability);
                       });
        if (const std::optional<Action> use = choice.best())
            return use;
    }
    return tactics.asAction(planned);
}

} // namespace hexwright::arena
