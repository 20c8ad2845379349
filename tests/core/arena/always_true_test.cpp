#include "balance/batch.h"
#include "catalog/catalog.h"
#include "random_scenario.h"
#include "rules/arena/actions.h"
#include "rules/arena/arena_match.h"
#include "rules/arena/events.h"
#include "rules/arena/queries.h"
#include "serial/game_json.h"
#include "sim/bots.h"
#include "sim/recording.h"
#include "support/games.h"
#include "support/test.h"

#include <set>

using namespace hexwright;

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
        if (event.type == arena::EventType::Spawn)
            m_figures += event.amount;
        else if (event.type == arena::EventType::Death || event.type == arena::EventType::Downed ||
                 event.type == arena::EventType::Out)
            m_figures -= event.amount;
        else if (event.type == arena::EventType::Merge)
            m_mostRefills = std::max(m_mostRefills, ++m_refills[{m_state.round, m_state.units[m_state.turn.unit].id}]);
    }

    /// What is wrong, or null.
    [[nodiscard]] const char* fault() const
    {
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
        return std::ranges::any_of(m_state.spawners, [&](const auto& spawner) { return escapesDisruption(spawner); })
                   ? "an unguarded spawner works beside an enemy"
                   : nullptr;
    }

private:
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
        for (const arena::Unit& unit : m_state.units) {
            const int away = unit.able() ? m_state.graph().distance(unit.hex, spawner.origin.hex) : 2;
            const bool hostile = m_state.enemies(unit.seat, spawner.payer);
            guarded = guarded || (!hostile && away <= 1);
            threatened = threatened || (hostile && away == 1);
        }
        return (threatened && !guarded) != spawner.disrupted || (spawner.disrupted && spawner.flipped);
    }

    const arena::State& m_state;
    std::set<int>& m_seen;
    int m_figures;
    std::map<std::pair<int, int>, int> m_refills;
    int m_mostRefills = 0;
};

} // namespace

class AlwaysTrueTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> randomBots(const RuleSet& rules, Random& random)
    {
        std::vector<std::string> bots(rules.seats().size());
        for (std::string& bot : bots)
            bot = std::array{"random", "random", "rush", "builder", "builder", "search:3"}[random.below(6)];
        return bots;
    }

    static Action anyAction(const arena::State& state, Random& random)
    {
        const arena::Unit& unit =
            state.units[state.turn.unit == arena::none ? random.below(static_cast<int>(state.units.size()))
                                                       : state.turn.unit];
        const Cell by = state.cellOf(unit.hex);
        const auto verb = static_cast<std::uint8_t>(random.below(static_cast<int>(arena::Verb::End)));
        const auto card = static_cast<std::int16_t>(random.between(arena::unknownCard, 10));
        return {verb, unit.seat, random.below(2) == 0 ? card : std::int16_t{arena::none}, by,
                by + Cell{random.between(-1, 1), random.between(-1, 1)}};
    }

    /// Now and then a seat tries anything at all, in place of its bot's choice.
    static const char* act(Match& match, Agent& bot, Auditor& auditor, Random& random)
    {
        if (random.below(4) != 0)
            return match.apply(bot.ask(match, match.moment().firstSeat(), match.moment()), &auditor)
                       ? nullptr
                       : "a bot chose an illegal action";
        const auto before = match.hash();
        const bool played = match.apply(anyAction(arena::ArenaMatch::stateOf(match), random), &auditor);
        return played || match.hash() == before ? nullptr : "a refused action changed the game";
    }

    static const char* audit(const RuleSet& rules, Random& random, std::set<int>& seen)
    {
        const std::vector<std::string> bots = randomBots(rules, random);
        std::map<int, std::unique_ptr<Agent>> agents;
        for (std::size_t index = 0; index < bots.size(); ++index)
            agents[rules.seats()[index].seat] = makeBot(rules, bots[index], random.next());
        const auto match = rules.start(random.next(), {});
        Auditor auditor(arena::ArenaMatch::stateOf(*match), seen);
        const char* fault = auditor.fault();
        while (fault == nullptr && !match->outcome().over()) {
            if (const int seat = match->moment().firstSeat(); seat == 0)
                match->advance(&auditor);
            else
                fault = act(*match, *agents[seat], auditor, random);
            fault = fault == nullptr ? auditor.fault() : fault;
        }
        return fault;
    }

private slots:
    void holdsAfterEveryAction()
    {
        std::set<int> seen;
        for (int seed = 0; seed < 3000; ++seed) {
            Random random(seed);
            const char* fault = audit(*makeRuleSet(randomScenario(random)), random, seen);
            QVERIFY2(fault == nullptr, qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
        QCOMPARE(seen.size(), arena::eventTable().kinds.size());
    }

    void aGameIsTheSameSteppedBatchedOrReplayedFromItsFile()
    {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const auto rules = makeRuleSet(randomScenario(random));
            const balance::Batch batch(rules->scenario(),
                                       {.seed = random.next(), .lineup = {randomBots(*rules, random)}});
            const Playback game = playedOut(rules, batch.setupOf(0));
            Outcome batched;
            std::ignore = batch.play(
                {0, 1}, {.finished = [&](std::int64_t /*game*/, const Outcome& outcome) { batched = outcome; }});
            QVERIFY(batched == game.match().outcome());
            for (const LogEntry& entry : game.log()) {
                const std::string text = rules->describe(entry.event).english();
                QVERIFY2(!text.empty() && text.find('%') == std::string::npos, text.c_str());
            }

            Notices notices;
            const Replay replay = readReplayJson(writeReplayJson(replayOf(game)), notices);
            const auto readRules = makeRuleSet(replay.scenario);
            Playback again(readRules, setupOf(*readRules, replay.game));
            const auto divergence = verify(again, replay.game);
            QVERIFY2(!divergence, divergence ? divergence->describe().english().c_str() : "");
            QCOMPARE(again.gameHash(), game.gameHash());
        }
    }
};

HEXWRIGHT_TEST(AlwaysTrueTest)
