#include "balance/judging.h"
#include "catalog/catalog.h"
#include "generate/generate.h"
#include "rules/territory/bots/planner.h"
#include "rules/territory/territory_match.h"
#include "samples/samples.h"
#include "support/games.h"
#include "support/test.h"

namespace hexwright::territory {

class TerritorySkillsTest : public QObject {
    Q_OBJECT

    const Project m_samples = sampleProject();
    const Scenario m_m0 = resolve(m_samples, *m_samples.findScenario("M0"));

    static Scenario with(Scenario map, const char* option)
    {
        setOption(map, option);
        return map;
    }

    static balance::Tally played(const Scenario& map, std::int64_t games, std::vector<std::string> bots)
    {
        balance::Plan plan{.seed = 5, .games = games};
        plan.lineup.rotateBots = bots.size() > 1;
        plan.lineup.bots = std::move(bots);
        return balance::runBatch(map, plan, {balance::allThreads()}).tally;
    }

    /// Seat 1 is to give its orders in round 1.
    static State beforeOrders(const Definition& definition)
    {
        State state(definition);
        advanceRound({state, nullptr});
        while (state.seatToAct() != 1)
            endOrders(state);
        return state;
    }

    static std::vector<Idea> ideasIn(const State& state) { return Planner(state, fittedWeights, 12, 1).ideas(state); }

    /// 0 for an order that it does not think of.
    static Worth gainOf(const std::vector<Idea>& ideas, const Action& order)
    {
        const auto idea = std::ranges::find(ideas, order, &Idea::order);
        return idea == ideas.end() ? 0 : idea->gain;
    }

private slots:
    void eachBeatsTheOneBelow_data()
    {
        QTest::addColumn<QString>("better");
        QTest::addColumn<QString>("worse");
        QTest::addColumn<QString>("option");
        QTest::addColumn<int>("leastOf40");
        QTest::newRow("novice") << "novice" << "random" << "speed=1" << 36;
        QTest::newRow("regular") << "regular" << "novice" << "speed=1" << 28;
        QTest::newRow("expert") << "expert" << "regular" << "speed=1" << 28;
        QTest::newRow("marshal") << "regular" << "marshal" << "speed=1" << 32;
        QTest::newRow("brittle bases") << "regular" << "marshal" << "homeFactor=1" << 28;
        QTest::newRow("dear tiles") << "regular" << "marshal" << "claimHp=1000" << 32;
    }

    void eachBeatsTheOneBelow()
    {
        QFETCH(QString, better);
        QFETCH(QString, worse);
        QFETCH(QString, option);
        QFETCH(int, leastOf40);
        const balance::Tally tally =
            played(with(m_m0, qPrintable(option)), 40, {better.toStdString(), worse.toStdString()});
        const std::int64_t wins = tally.bots.at(better.toStdString()).wins;
        QVERIFY2(wins >= leastOf40, qPrintable(QString::number(wins)));
    }

    void m0IsEvenAndOneTileMovesItsRatesALittle()
    {
        const balance::Tally even = played(m_m0, 300, {"regular"});
        QVERIFY2(balance::rateOf(even.wins[0], even.games, 3).covers(0.5), qPrintable(QString::number(even.wins[0])));
        QVERIFY(even.limits <= 3);
        QVERIFY(even.meanRounds().value > 40 && even.meanRounds().value < 65);

        Scenario map = m_m0;
        map.tiles.set({2, 3}, {});
        const balance::Tally changed = played(map, 300, {"regular"});
        QVERIFY2(changed.wins[0] < even.wins[0] && changed.wins[0] > 75, qPrintable(QString::number(changed.wins[0])));
    }

    void theyKnowNothingOfTheDiceAndAreNeverRefused()
    {
        const auto rules = makeRuleSet(with(generate::generateMap({.seed = 4, .players = 3}), "roundLimit=25"));
        const auto match = rules->start(1, {});
        std::array<std::unique_ptr<Agent>, 3> bots;
        std::array<std::unique_ptr<Agent>, 3> twins;
        for (std::size_t index = 0; index < bots.size(); ++index) {
            bots[index] = makeBot(*rules, botOf(allSkills[index]), index);
            twins[index] = makeBot(*rules, botOf(allSkills[index]), index);
        }
        int paths = 0;
        while (!match->outcome().over()) {
            const Moment now = match->moment();
            const int seat = now.firstSeat();
            if (seat == 0) {
                match->advance(nullptr);
                continue;
            }
            const Action order = bots[seat - 1]->ask(*match, seat, now);
            QVERIFY(twins[seat - 1]->ask(*match->seenBy(seat), seat, now) == order);
            QVERIFY(match->apply(order, nullptr));
            paths += static_cast<Verb>(order.verb) == Verb::Path ? 1 : 0;
        }
        QVERIFY(paths > 30);
    }

    void theyPlayIslandsLoneTeamsAndTheLargestNumbers()
    {
        Scenario islands = m_m0;
        for (const Cell cell : {Cell{3, 5}, Cell{4, 5}, Cell{5, 5}})
            islands.tiles.set(cell, {});
        Scenario allies = m_m0;
        for (Piece& start : allies.pieces)
            start.team = 1;
        Scenario vast = with(with(with(m_m0, "claimHp=1000"), "claimDamage=1"), "homeFactor=50");
        m_m0.tiles.forEach([&](Cell cell, Tile tile) {
            vast.tiles.set(cell, {tile.type, limits::tileLevel, tile.owner});
            vast.tiles.setDetails(cell, {.stockpile = limits::number, .garrison = limits::number});
        });
        for (const Scenario& map : {islands, allies, vast}) {
            const Playback game =
                playedOut(makeRuleSet(with(map, "roundLimit=20")), {.players = {"regular", "expert"}});
            QCOMPARE(game.match().outcome().result, Result::Limit);
            QCOMPARE(countOf(game, "refused"), 0);
            QVERIFY(countOf(game, "order") > 10);
        }
    }

    void aTileProducesOnlyWhereALevelIsCheap()
    {
        const auto producesAwayFromHome = [](const Scenario& map) {
            const Definition definition(map);
            State state = beforeOrders(definition);
            state.plots[definition.homes[1]].rule = TileRule::Produce;
            const std::vector<Idea> ideas = ideasIn(state);
            const auto isRule = [](const Idea& idea) { return static_cast<Verb>(idea.order.verb) < Verb::Path; };
            return static_cast<Verb>(std::ranges::find_if(ideas, isRule)->order.verb) == Verb::Produce;
        };
        QVERIFY(!producesAwayFromHome(m_m0));
        QVERIFY(producesAwayFromHome(with(m_m0, "levelCost=1")));
    }

    void aForceThatCanTakeABaseGoesForIt()
    {
        const Definition definition(m_m0);
        State state = beforeOrders(definition);
        const Hex camp = definition.graph.hexAt({5, 7});
        state.plots[camp] = {.owner = 1, .garrison = {{120}}};
        state.seats[1].tiles.push_back(camp);
        const Game game{state, nullptr};
        QVERIFY(giveOrder(game, ideasIn(state).front().order));
        march(game, 1);
        QVERIFY(!state.seats[2].playing);
    }

    void aGarrisonSavesABaseThatWouldFall()
    {
        const Definition definition(m_m0);
        State state = beforeOrders(definition);
        state.plots[definition.homes[1]].garrison = {{30}};
        QVERIFY(giveOrder({state, nullptr}, orderOf(Verb::Path, 1, {3, 3}, Cell{5, 8})));
        const Action halt = orderOf(Verb::Halt, 1, {3, 3});
        QCOMPARE(gainOf(ideasIn(state), halt), 0);

        const Hex gate = definition.graph.hexAt({2, 3});
        state.plots[gate].owner = 2;
        state.seats[2].columns.push_back({.id = 1,
                                          .health = 120,
                                          .hex = gate,
                                          .goal = definition.homes[1],
                                          .route = findRoute(definition, gate, definition.homes[1], state.dice)});
        state.place(2);
        const auto stands = [](State world) {
            march({world, nullptr}, 1);
            march({world, nullptr}, 2);
            return world.seats[1].playing;
        };
        QVERIFY(!stands(state));
        QVERIFY(giveOrder({state, nullptr}, ideasIn(state).front().order));
        QVERIFY(stands(state));
    }

    void aBesiegedBaseRaisesTheToughestUnits()
    {
        const Definition definition(m_m0);
        State state = beforeOrders(definition);
        const Hex home = definition.homes[1];
        state.plots[home].rule = TileRule::Produce;
        const Action defenders = orderToSpawn(state, home, *definition.kindOf(definition.unitCardNamed("defender")));
        QCOMPARE(gainOf(ideasIn(state), defenders), 0);

        const Hex gate = definition.graph.hexAt({3, 5});
        state.plots[gate] = {.owner = 2, .garrison = {{60}}};
        state.seats[2].tiles.push_back(gate);
        QVERIFY(gainOf(ideasIn(state), defenders) > 0);
    }

    void engineersAreRaisedOnlyIfTheyBuildEnough()
    {
        const auto gainOfEngineers = [](Scenario map, int builds) {
            std::ranges::find(map.cards, "engineer", &Card::id)->builds = builds;
            const Definition definition(map);
            State state = beforeOrders(definition);
            const Hex camp = definition.graph.hexAt({2, 3});
            state.plots[camp].rule = state.plots[definition.graph.hexAt({2, 4})].rule = TileRule::Spawn;
            giveOrder({state, nullptr}, orderOf(Verb::Path, 1, {2, 3}, Cell{2, 4}));
            return gainOf(ideasIn(state),
                          orderToSpawn(state, camp, *definition.kindOf(definition.unitCardNamed("engineer"))));
        };
        QCOMPARE(gainOfEngineers(m_m0, 1), 0);
        QVERIFY(gainOfEngineers(m_m0, 30) > 0);
    }

    void aForceGoesToStandOnAGoodDormantTile()
    {
        const Definition definition(m_m0);
        State state = beforeOrders(definition);
        const Hex prize = definition.graph.hexAt({5, 3});
        state.plots[definition.graph.hexAt({4, 3})].garrison = {{1}};
        const Action claim = orderOf(Verb::Path, 1, {4, 3}, Cell{5, 3});
        const Worth asPlainLand = gainOf(ideasIn(state), claim);
        state.plots[prize] = {.level = 8, .dormant = true, .rule = TileRule::Spawn};
        state.dormantTiles = {prize};
        QVERIFY(gainOf(ideasIn(state), claim) > 2 * asPlainLand);
    }

    void noPlanBeatsAllTheOthers()
    {
        const std::vector<BotInfo>& styles = m_m0.rules->bots;
        QCOMPARE(styles.size(), 5U);
        std::map<std::string, std::int64_t> wins;
        for (const BotInfo& one : styles) {
            for (const BotInfo& other : std::span(styles.data(), &one)) {
                for (const auto& [name, figures] : played(m_m0, 60, {one.name, other.name}).bots)
                    wins[name] += figures.wins;
            }
        }
        for (const auto& [name, count] : wins)
            QVERIFY2(count <= 240 * 70 / 100, (name + ' ' + std::to_string(count)).c_str());
    }

    void gamesOf24SeatsAreWon()
    {
        const Scenario map = generate::generateMap({.seed = 9, .players = 24, .width = 45, .height = 45}, m_m0);
        QCOMPARE(played(map, 10, {"regular"}).limits, 0);
    }
};

HEXWRIGHT_TEST(TerritorySkillsTest)

} // namespace hexwright::territory
