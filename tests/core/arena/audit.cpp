#include "audit.h"

#include "base/error.h"
#include "rules/arena/ability_uses.h"
#include "rules/arena/arena_match.h"
#include "rules/arena/engine/auras.h"
#include "rules/arena/events.h"
#include "rules/arena/queries.h"
#include "sim/bots.h"

#include <map>

namespace hexwright {
namespace {

/// Keeps its own books from the events, to hold against the state.
class Auditor final : public EventSink {
public:
    Auditor(const arena::State& state, std::set<int>& seen) : m_state(state), m_seen(seen), m_figures(figuresOnBoard())
    {
    }

    void record(const Event& event) override
    {
        m_seen.insert(event.type.row);
        noteSpawnerFault(event);
        noteFiring(event);
        if (event.type == arena::EventType::Spawn)
            m_figures += event.amount;
        else if (event.type == arena::EventType::Death || event.type == arena::EventType::Downed ||
                 event.type == arena::EventType::Out)
            m_figures -= event.amount;
        else if (event.type == arena::EventType::Merge && m_state.occasions == 0) // else a merge need not refill
            m_mostRefills = std::max(m_mostRefills, ++m_refills[{m_state.round, m_state.units[m_state.turn.unit].id}]);
    }

    /// Before each step of the game. Outside a turn, one step may hold many actions.
    void beginStep()
    {
        m_fired.clear();
        m_isInTurn = m_state.turn.unit != arena::none;
    }

    /// What is wrong, or null.
    [[nodiscard]] const char* fault() const
    {
        if (m_fault != nullptr)
            return m_fault;
        if (figuresOnBoard() != m_figures)
            return "figures made less figures gone is not the figures on the board";
        if (m_mostRefills > 2)
            return "more than two AP refills in a turn";
        if (m_state.turn.ap < 0 ||
            std::ranges::any_of(
                m_state.seats, [](const arena::Seat& seat) { return seat.rad < 0 || seat.commandPoints < 0; }))
            return "negative AP, Rad or command points";
        int wild = 0;
        for (const arena::Unit& unit : m_state.units) {
            if (const char* found = unit.onBoard() ? faultOf(unit) : nullptr)
                return found;
            wild += unit.onBoard() && unit.seat == wildSeat ? unit.count : 0;
        }
        if (wild != m_state.wildFigures)
            return "the count of wild figures is off";
        if (playerUnits() != m_state.playerUnits)
            return "the list of the players' units is off";
        if (std::ranges::any_of(m_state.spawners, [&](const auto& spawner) { return escapesDisruption(spawner); }))
            return "an unguarded spawner works";
        if ((m_state.occasions != 0 || m_state.stage == arena::Stage::Close) && !placesAreInStep())
            return "a place that is out of step with its unit or spawner";
        return aurasAreFresh() ? nullptr : "an aura that is out of date";
    }

private:
    void noteSpawnerFault(const Event& event)
    {
        using enum arena::EventType;
        const arena::Place& place = m_state.places[m_state.graph().hexAt(event.at)];
        if (!event.onBoard || place.spawner == arena::none)
            return;
        if (event.type == Push || (event.type == Spawn && event.reason == static_cast<int>(arena::Reason::Summoned)))
            m_fault = "an effect has put a unit on a spawner";
        if (event.type == Tile && m_state.definition->tileBehaviours[place.tileType].blocksWalking)
            m_fault = "an effect has buried a spawner";
    }

    void noteFiring(const Event& event)
    {
        if (event.type == arena::EventType::Trigger)
            m_fired.clear();
        if (event.type != arena::EventType::Ability || m_state.ability(event.ability).on == Occasion::Death)
            return;
        m_isInTurn = m_isInTurn && m_state.ability(event.ability).on != Occasion::TurnEnd;
        const arena::Place& place = m_state.places[m_state.graph().hexAt(event.from)];
        const bool isBreeder = m_state.card(event.subject.card).kind == CardKind::Breeder;
        if (isBreeder ? place.spawner == arena::none : place.unit == arena::none || !m_state.units[place.unit].able())
            m_fault = "an ability has fired without its bearer";
        else if (m_isInTurn && !m_fired.emplace(isBreeder ? ~place.spawner : place.unit, event.ability).second)
            m_fault = "an ability has fired twice for one bearer in an action";
    }

    [[nodiscard]] bool placesAreInStep() const
    {
        for (Hex hex = noHex + 1; hex < m_state.graph().size(); ++hex) {
            const arena::Place& place = m_state.places[hex];
            const arena::Unit* unit = m_state.unitAt(hex);
            const arena::Spawner* spawner = m_state.spawnerAt(hex);
            if ((unit != nullptr && (unit->hex != hex || unit->seat != place.seat)) ||
                (spawner != nullptr && spawner->origin.hex != hex) ||
                place.free != (unit == nullptr && spawner == nullptr && !m_state.tileAt(hex).blocksWalking))
                return false;
        }
        return true;
    }

    [[nodiscard]] bool aurasAreFresh() const
    {
        if (!m_state.anyoneHeeds(Occasion::Always) || m_state.outcome.over())
            return true;
        arena::State afresh = m_state;
        afresh.stir.radius = arena::anyDistance;
        arena::refreshAuras(afresh);
        return std::ranges::equal(afresh.units, m_state.units, {}, &arena::Unit::aura, &arena::Unit::aura) &&
               std::ranges::equal(afresh.spawners, m_state.spawners, {}, &arena::Spawner::aura, &arena::Spawner::aura);
    }

    [[nodiscard]] int figuresOnBoard() const
    {
        int figures = 0;
        for (const arena::Place& place : m_state.places)
            figures += place.unit == arena::none ? 0 : m_state.units[place.unit].count;
        return figures;
    }

    [[nodiscard]] std::vector<int> playerUnits() const
    {
        std::vector<int> units;
        for (int index = 0; index < std::ssize(m_state.units); ++index) {
            if (m_state.units[index].onBoard() && m_state.units[index].seat != wildSeat)
                units.push_back(index);
        }
        return units;
    }

    [[nodiscard]] const char* faultOf(const arena::Unit& unit) const
    {
        if (m_state.unitAt(unit.hex) != &unit)
            return "two units on a hex";
        if (unit.count < 1 || unit.count > (unit.egg ? 1 : 3))
            return "a swarm that is not of 1 to 3";
        if (unit.seat != wildSeat && m_state.seats[unit.seat].out)
            return "a unit of a seat that is out";
        arena::Unit refreshed = unit;
        refreshProfile(m_state, refreshed);
        if (unit.profile != refreshed.profile)
            return "a profile that is out of date";
        const auto health = std::span(unit.hp).first(unit.count);
        const bool sound = std::ranges::is_sorted(health) && (health.front() > 0) != unit.downed &&
                           health.back() <= unit.profile.maxHp;
        return sound ? nullptr : "health out of its range";
    }

    [[nodiscard]] bool escapesDisruption(const arena::Spawner& spawner) const
    {
        if (!spawner.working() || spawner.finished ||
            (spawner.order == arena::none && !m_state.settings().wildDisruption))
            return false;
        bool guarded = false;
        bool threatened = false;
        const arena::OrderGuard needed = m_state.settings().orderGuard;
        bool lacksGuard = spawner.order != arena::none && needed != arena::OrderGuard::None;
        for (const arena::Unit& unit : m_state.units) {
            const int away = unit.able() ? m_state.graph().distance(unit.hex, spawner.origin.hex) : 2;
            const bool hostile = m_state.enemies(unit.seat, spawner.payer);
            guarded = guarded || (!hostile && away <= 1);
            threatened = threatened || (hostile && away == 1);
            lacksGuard = lacksGuard && (hostile || away > 1 || (needed == arena::OrderGuard::Hero && !unit.hero));
        }
        return lacksGuard || (threatened && !guarded) != spawner.disrupted || (spawner.disrupted && spawner.flipped);
    }

    const arena::State& m_state;
    std::set<int>& m_seen;
    int m_figures;
    std::map<std::pair<int, int>, int> m_refills;
    int m_mostRefills = 0;
    std::set<std::pair<int, int>> m_fired; ///< bearers and abilities
    bool m_isInTurn = false;
    const char* m_fault = nullptr; ///< that an event has shown
};

Action anyAction(const arena::State& state, Random& random)
{
    const arena::Unit& unit =
        state.units[state.turn.unit == arena::none ? random.below(static_cast<int>(state.units.size()))
                                                   : state.turn.unit];
    const Cell by = state.cellOf(unit.hex);
    const auto verb = static_cast<std::uint8_t>(random.below(static_cast<int>(namesOf(arena::Verb{}).size())));
    const auto card = static_cast<std::int16_t>(random.between(arena::unknownCard, 10));
    return {verb,
            unit.seat,
            random.below(2) == 0 ? card : std::int16_t{arena::none},
            by,
            by + Cell{random.between(-1, 1), random.between(-1, 1)},
            random.between(arena::none, static_cast<int>(state.definition->abilityLabels.size()))};
}

/// Every step, attack and use that a unit of the seat to act could be told to make.
std::vector<Action> conceivableActions(const arena::State& state)
{
    std::vector<Action> actions;
    for (const int index : state.playerUnits) {
        const arena::Unit& unit = state.units[index];
        for (Hex hex = noHex + 1; unit.seat == state.turn.seat && hex < state.graph().size(); ++hex) {
            actions.push_back(actionOf(state, unit, arena::Verb::Move, hex));
            actions.push_back(actionOf(state, unit, arena::Verb::Attack, hex));
            for (int ability = 0; ability < std::ssize(state.definition->abilities); ++ability) {
                if (state.ability(ability).on == Occasion::Use)
                    actions.push_back(useOf(state, unit, ability, hex));
            }
        }
    }
    return actions;
}

bool legalListAgreesWithJudge(const arena::State& state)
{
    std::vector<Action> legal;
    listLegalActions(state, legal);
    const auto isListedIfAllowed = [&](const Action& action) {
        return !judge(state, action).allowed() || std::ranges::count(legal, action) == 1;
    };
    return std::ranges::all_of(legal, [&](const Action& action) { return judge(state, action).allowed(); }) &&
           std::ranges::all_of(conceivableActions(state), isListedIfAllowed);
}

/// A game, and a copy of it that is played alike with nobody listening.
class AuditedGame {
public:
    AuditedGame(const RuleSet& rules, Random& random, std::set<int>& seen)
        : m_random(random), m_match(rules.start(random.next(), {})), m_copy(m_match->clone()),
          m_state(arena::ArenaMatch::stateOf(*m_match)), m_auditor(m_state, seen)
    {
        const std::vector<std::string> bots = randomBots(rules, random);
        for (std::size_t index = 0; index < bots.size(); ++index)
            m_agents[rules.seats()[index].seat] = makeBot(rules, bots[index], random.next());
    }

    const char* play()
    {
        const char* fault = m_auditor.fault();
        while (fault == nullptr && !m_match->outcome().over()) {
            m_auditor.beginStep();
            fault = step();
            fault = fault == nullptr ? m_auditor.fault() : fault;
        }
        return fault == nullptr && m_copy->hash() != m_match->hash() ? "a copy has ended otherwise" : fault;
    }

private:
    const char* step()
    {
        if (m_random.below(40) == 0) {
            if (m_copy->hash() != m_match->hash())
                return "a copy has played otherwise";
            m_copy = m_match->clone();
        }
        const int seat = m_match->moment().firstSeat();
        if (seat == 0) {
            m_match->advance(&m_auditor);
            m_copy->advance(nullptr);
            return nullptr;
        }
        if (m_random.below(16) == 0 && !legalListAgreesWithJudge(m_state))
            return "the list of legal actions disagrees with the judge";
        if (m_random.below(4) != 0)
            return apply(m_agents[seat]->ask(*m_match, seat, m_match->moment())) ? nullptr
                                                                                 : "a bot chose an illegal action";
        // Now and then a seat tries anything at all.
        const auto before = m_match->hash();
        return apply(anyAction(m_state, m_random)) || m_match->hash() == before ? nullptr
                                                                                : "a refused action changed the game";
    }

    bool apply(const Action& action)
    {
        m_copy->apply(action, nullptr);
        return m_match->apply(action, &m_auditor);
    }

    Random& m_random;
    std::unique_ptr<Match> m_match;
    std::unique_ptr<Match> m_copy;
    const arena::State& m_state;
    Auditor m_auditor;
    std::map<int, std::unique_ptr<Agent>> m_agents;
};

} // namespace

std::vector<std::string> randomBots(const RuleSet& rules, Random& random)
{
    std::vector<std::string> bots(rules.seats().size());
    for (std::string& bot : bots)
        bot = std::array{"random", "random", "rush", "builder", "builder", "search:3"}[random.below(6)];
    return bots;
}

std::string faultInRandomGame(const RuleSet& rules, Random& random, std::set<int>& seen)
{
    try {
        const char* fault = AuditedGame(rules, random, seen).play();
        return fault == nullptr ? "" : fault;
    } catch (const Error& error) {
        const std::string cause = error.what();
        return cause.starts_with("the game stops in round") ? "" : cause;
    }
}

} // namespace hexwright
