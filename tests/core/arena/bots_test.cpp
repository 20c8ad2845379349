#include "catalog/catalog.h"
#include "formats/formats.h"
#include "sim/bots.h"
#include "sim/quick_game.h"
#include "support/test.h"
#include "table.h"

using namespace hexwright;

class BotsTest : public QObject {
    Q_OBJECT

    struct Counter final : EventSink {
        void record(const Event& event) override { ++counts[event.type]; }
        std::map<EventType, int> counts;
    };

    const std::shared_ptr<const RuleSet> m_duel =
        makeRuleSet(readScenarioFile(HEXWRIGHT_SOURCE_DIR "/scenarios/duel.json").scenario);

    static Counter eventsOf(const TableSetup& setup, const std::vector<std::string>& bots)
    {
        Counter counter;
        playQuickly(*makeRuleSet(scenarioOf(setup)), 1, bots, &counter);
        return counter;
    }

private slots:
    // A short form of bench/bot_ladder.
    void eachBeatsTheOneBelow_data()
    {
        QTest::addColumn<QString>("better");
        QTest::addColumn<QString>("worse");
        QTest::addColumn<int>("games");
        QTest::addColumn<int>("percent");
        QTest::newRow("rush") << "rush" << "random" << 200 << 80;
        QTest::newRow("builder") << "builder" << "rush" << 200 << 60;
        QTest::newRow("search") << "search:100" << "builder" << 20 << 60;
    }

    void eachBeatsTheOneBelow()
    {
        QFETCH(QString, better);
        QFETCH(QString, worse);
        QFETCH(int, games);
        QFETCH(int, percent);
        int wins = 0;
        int decided = 0;
        for (int game = 0; game < games; ++game) {
            std::vector bots(2, worse.toStdString());
            bots[game % 2] = better.toStdString();
            const Outcome outcome = playQuickly(*m_duel, deriveSeed(1, game), bots);
            decided += outcome.result == Result::Win ? 1 : 0;
            wins += outcome.wonBy(game % 2 + 1) ? 1 : 0;
        }
        QVERIFY2(decided > games / 2 && 100 * wins >= percent * decided,
                 qPrintable(QString("%1 of %2").arg(wins).arg(decided)));
    }

    void defaultBotsFinishDuelAndUseItsRules()
    {
        constexpr int games = 200;
        const std::vector bots(2, botsFor(m_duel->scenario().rules).front().name);
        Counter counter;
        int undecided = 0;
        for (int game = 0; game < games; ++game)
            undecided += playQuickly(*m_duel, deriveSeed(1, game), bots, &counter).result == Result::Win ? 0 : 1;
        QVERIFY(undecided < games / 5);
        for (const EventType type :
             {EventType::Order, EventType::Buy, EventType::Disrupt, EventType::Merge, EventType::Evolve})
            QVERIFY2(counter.counts[type] >= games, nameOf(type).data());
    }

    void noBotSeesTheDecksOrTheDice()
    {
        for (const std::string bot : {"random", "rush", "builder", "search:20"}) {
            Playback game(m_duel, {});
            for (int choices = 0; choices < 60 && game.step(Stride::Action);) {
                if (game.match().moment().seat == 0)
                    continue;
                const auto otherFuture = game.match().clone();
                otherFuture->redrawHidden(++choices);
                QVERIFY(otherFuture->hash() != game.match().hash());
                QVERIFY2(makeBot(*m_duel, bot, 5)->choose(game.match()) ==
                             makeBot(*m_duel, bot, 5)->choose(*otherFuture),
                         bot.c_str());
            }
        }
    }

    void aStackedDeckIsHiddenToo()
    {
        const auto secondRoundOf = [](const std::string& cards, std::uint64_t seed) {
            const auto rules =
                makeRuleSet(scenarioOf({{"."},
                                        "hero 0,0",
                                        "'cards': [{'id': 'a', 'kind': 'event', 'effects': [{'do': 'rad', 'amount': "
                                        "1}]}, {'id': 'b', 'kind': 'event'}], 'options': {'roundLimit': 2},"
                                        "'decks': [{'name': 'E', 'role': 'event', 'shuffle': false, 'cards': " +
                                            cards + "}]"}));
            const auto match = rules->start(1, {});
            match->redrawHidden(seed);
            for (Random random; !match->outcome().over();) {
                if (match->moment().seat == 0)
                    match->advance(nullptr);
                else
                    match->apply(match->randomAction(random), nullptr);
            }
            return match->view().seats[0].rad;
        };
        for (std::uint64_t seed = 0; seed < 10; ++seed)
            QCOMPARE(secondRoundOf("[{'card': 'a'}, {'card': 'b'}]", seed),
                     secondRoundOf("[{'card': 'b'}, {'card': 'a'}]", seed));
    }

    void theBuilderTakesOverABreederAndEvolvesItsYoung()
    {
        auto events =
            eventsOf({{"......"}, "hero 1,0 rad=5; nest 0,0", "'options': {'roundLimit': 4}"}, {"builder"}).counts;
        QCOMPARE(events[EventType::Order], 1);
        QCOMPARE(events[EventType::Evolve], 1);
    }

    void theBuilderGuardsItsOrderAgainstARush()
    {
        auto events =
            eventsOf(
                {{".......", "...    "}, "hero 0,1 rad=4; synthesizer 1,0; hero 5,0", "'options': {'roundLimit': 3}"},
                {"builder", "rush"})
                .counts;
        QCOMPARE(events[EventType::Disrupt], 0);
        QCOMPARE(events[EventType::Spawn], 1);
    }

    void aSearchNeedsACountOfSimulations()
    {
        VERIFY_CONTAINS(errorOf([&] { makeBot(*m_duel, "search:2s", 1); }), "“2s” is not a whole number");
        VERIFY_CONTAINS(errorOf([&] { makeBot(*m_duel, "search:0", 1); }), "from 1 to");
    }
};

HEXWRIGHT_TEST(BotsTest)
#include "bots_test.moc"
