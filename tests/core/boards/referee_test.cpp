#include "core/boards/boards.h"
#include "referee/clocked_bot.h"
#include "referee/turn_line.h"
#include "sim/recording.h"
#include "support/test.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hexwright {

using namespace std::chrono_literals;

class RefereeTest : public QObject {
    Q_OBJECT

    /// A match whose time passes only when it is told to.
    struct Table {
        explicit Table(const Scenario& board, bool asksByItself = true)
            : referee(MatchSeries::bestOfThree(makeRuleSet(board)), 1, 2), asks(asksByItself)
        {
            nextGame();
        }

        void nextGame()
        {
            game.emplace(referee.nextGame({"person", "person"}));
            referee.begin(*game, now);
            askMover();
        }
        void askMover()
        {
            if (asks && referee.playing())
                referee.ask(referee.mover(), now);
        }
        void play(std::string_view answer, Clocks::Duration after = 0s)
        {
            referee.play(referee.mover(), answer, now += after);
            askMover();
        }
        [[nodiscard]] const GameResult& last() const { return referee.series().results().back(); }
        [[nodiscard]] Clocks::Duration bank(int player) const { return referee.clocks().bankLeft(player, now); }
        [[nodiscard]] QJsonDocument turn() const
        {
            return QJsonDocument::fromJson(QByteArray::fromStdString(turnLine(referee, referee.mover(), now)));
        }

        Referee referee;
        bool asks;
        std::optional<Playback> game;
        Clocks::Time now;
    };

    static QJsonValue jsonOf(const QByteArray& text) { return QJsonDocument::fromJson('[' + requoted(text) + ']')[0]; }

    static std::string firstLegal(const Table& table, int player)
    {
        std::vector<Action> legal;
        table.game->match().legalActions(table.referee.seatOf(player), legal);
        const auto order = std::ranges::find_if(legal, [&](const Action& action) {
            return table.game->rules().presenter().info(table.game->match(), action).offer != Offer::EndTurn;
        });
        return table.game->rules().actionText(*order);
    }

    static std::vector<int> winnersOfReplay(const Table& table)
    {
        const RecordedGame record = recordOf(*table.game);
        Playback again(table.referee.series().rulesOf(0), setupOf(table.game->rules(), record));
        return verify(again, record) ? std::vector<int>() : again.match().outcome().winningSeats();
    }

    static void addSecretGames()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<int>("chooser");
        for (const char* board : {"gladius", "imperium-battle"}) {
            for (const int chooser : {0, 1})
                QTest::addRow("%s %d", board, chooser) << board << chooser;
        }
    }

private slots:
    void theSeriesEndsAndIsScored_data()
    {
        QTest::addColumn<QString>("games"); // the winner, or d for a draw and v for a void
        QTest::addColumn<QString>("verdict");
        QTest::newRow("stops at two") << "BB" << "B wins the match, 2 to 0";
        QTest::newRow("a decider") << "ABA" << "A wins the match, 2 to 1";
        QTest::newRow("no tiebreak") << "AdB" << "The match is drawn, 1 to 1";
        QTest::newRow("one win is more than none") << "dBd" << "B wins the match, 1 to 0";
        QTest::newRow("a void undoes a lead") << "Av" << "The match is void";
    }

    void theSeriesEndsAndIsScored()
    {
        QFETCH(QString, games);
        QFETCH(QString, verdict);
        const auto rules = makeRuleSet(shippedBoard("relay"));
        MatchSeries series = MatchSeries::bestOfThree(rules);
        for (const QChar game : games) {
            QVERIFY(!series.over() && !series.winner());
            series.add({game.isUpper() ? std::optional(game.unicode() - 'A') : std::nullopt,
                        game == 'v' ? GameEnd::Void : GameEnd::Played});
        }
        QVERIFY(series.over());
        QCOMPARE(series.describe({Message::verbatim("A"), Message::verbatim("B")}).english().c_str(), verdict);
    }

    void theOpenerAlternatesAndBanksAreFresh()
    {
        Table table(shippedBoard("relay"));
        for (const int opener : {0, 1, 0}) {
            QCOMPARE(table.referee.mover(), opener);
            QVERIFY(table.bank(0) == 20s && table.bank(1) == 20s);
            table.play("resign", 3s);
            QVERIFY(table.last().ending == GameEnd::Resigned && table.last().winner == opponentOf(opener));
            table.now += 1h;
            if (!table.referee.series().over())
                table.nextGame();
        }
        QVERIFY(table.referee.series().winner() == 1);
    }

    void aTurnIsCapped()
    {
        Table table(shippedBoard("relay"));
        table.play("place(0,0)", 4999ms);
        QVERIFY(!table.referee.callTime(table.now + 4999ms));
        table.play("place(1,1)", 5s);
        QVERIFY(table.last().ending == GameEnd::Time && table.last().winner == 0);
        QCOMPARE(table.game->match().view().tokens.size(), 1U);
    }

    void theBankRunsOutWithoutIncrement()
    {
        Table table(shippedBoard("grid"));
        for (const std::string column : {"0", "1", "2", "3"}) {
            table.play("place(" + column + ",0)", 4500ms);
            table.play("place(" + column + ",1)", 1s);
        }
        QVERIFY(table.bank(0) == 2s && table.bank(1) == 16s);
        QCOMPARE(table.turn()["clocks"], jsonOf("{'turnMs': 2000, 'bankMs': 2000, 'opponentBankMs': 16000}"));
        QVERIFY(!table.referee.callTime(table.now + 1999ms));
        QVERIFY(table.referee.callTime(table.now + 1h));
        QVERIFY(table.last().winner == 1 && table.bank(0) == 0s);
    }

    void clocksAndScoresFollowThePlayerThroughASwap()
    {
        Table table(shippedBoard("relay"));
        QCOMPARE(table.turn()["role"], "red");
        table.play("place(0,0)", 4s);
        table.play("swap", 1s);
        QCOMPARE(table.referee.mover(), 0);
        QCOMPARE(table.turn()["role"], "blue");
        QCOMPARE(table.turn()["board"]["pieces"], jsonOf("[{'at': [0, 0], 'role': 'red'}]"));
        QCOMPARE(table.turn()["history"], jsonOf("['place(0,0)', 'swap']"));
        QVERIFY(table.bank(0) == 16s && table.bank(1) == 19s);
        for (const std::string row : {"1", "2", "3"}) {
            table.play("place(3," + row + ")");
            table.play("place(0," + row + ")");
        }
        QVERIFY(table.last().ending == GameEnd::Played && table.last().winner == 1);
        QCOMPARE(table.last().moves, 8);
    }

    void anIllegalMoveLosesAndItsReplayEnds()
    {
        for (const char* answer : {"place(0,0)", "place(9,9)", "take(1,1)", "pass", ""}) {
            Table table(shippedBoard("relay"));
            table.play("place(0,0)");
            table.play(answer);
            QVERIFY2(table.last().ending == GameEnd::Illegal && table.last().winner == 0, answer);
            QCOMPARE(winnersOfReplay(table), std::vector{1});
        }
    }

    void aBoardMayBeDecidedOrDrawn()
    {
        const Table decided(drawnBoard(rulesNamed("circuit"), {"22", ".."}));
        QVERIFY(!decided.referee.playing() && decided.last().winner == 1);
        Table drawn(drawnBoard(rulesNamed("circuit"), {".#", "##"}));
        drawn.play("place(0,0)");
        QVERIFY(!drawn.referee.playing() && !drawn.last().winner);
    }

    void theTurnLineShowsTheBoardAsItStands()
    {
        Table cache(drawnBoard(rulesNamed("cache"), {"..", ".."}));
        cache.play("take(0,1)");
        QCOMPARE(cache.turn()["role"], "second");
        QCOMPARE(cache.turn()["board"],
                 jsonOf("{'grid': 'square', 'cells': [[0, 0], [1, 0]], 'pieces': [], 'goals': {}, 'poison': [0, 0]}"));
        QCOMPARE(cache.turn()["legal"], jsonOf("['take(0,0)', 'take(1,0)']"));

        const Table circuit(emptyBoard(rulesNamed("circuit"), 2, 2));
        QCOMPARE(circuit.turn()["options"], jsonOf("{'swap': false, 'bankSeconds': 20, 'turnSeconds': 5}"));
        const Table breach(drawnBoard(rulesNamed("breach"), {"1", ".", "2"}));
        QCOMPARE(breach.turn()["board"]["goals"], jsonOf("{'first': [[0, 2]], 'second': [[0, 0]]}"));
    }

    void theCapCoversAllOrdersOfATurn()
    {
        Table table(shippedBoard("frontline"));
        table.play(firstLegal(table, 0), 12s);
        QCOMPARE(table.turn()["clocks"], jsonOf("{'turnMs': 8000, 'bankMs': 78000, 'opponentBankMs': 90000}"));
        table.play("end", 7s);
        QCOMPARE(table.turn()["clocks"], jsonOf("{'turnMs': 20000, 'bankMs': 90000, 'opponentBankMs': 71000}"));
        table.play(firstLegal(table, 1), 12s);
        table.play("end", 8s);
        QVERIFY(table.last().ending == GameEnd::Time && table.last().winner == 0);
    }

    void aSecretChoiceLeavesTheOthersLineAsItWas_data() { addSecretGames(); }

    void aSecretChoiceLeavesTheOthersLineAsItWas()
    {
        QFETCH(QString, board);
        QFETCH(int, chooser);
        Table table(shippedBoard(board), false);
        const std::string before = turnLine(table.referee, opponentOf(chooser), table.now);
        table.referee.ask(chooser, table.now);
        table.referee.play(chooser, firstLegal(table, chooser), table.now += 2s);
        QCOMPARE(turnLine(table.referee, opponentOf(chooser), table.now), before);
        QVERIFY(table.bank(opponentOf(chooser)) == table.bank(chooser) + 2s);
        QVERIFY(before.find(std::to_string(table.game->setup().seed)) == std::string::npos);
    }

    void aForfeitAfterTheOthersChoiceReplays_data() { addSecretGames(); }

    void aForfeitAfterTheOthersChoiceReplays()
    {
        QFETCH(QString, board);
        QFETCH(int, chooser);
        for (const bool chooses : {true, false}) {
            Table table(shippedBoard(board), false);
            if (chooses)
                table.referee.play(chooser, firstLegal(table, chooser), table.now);
            table.referee.ask(opponentOf(chooser), table.now);
            QVERIFY(table.referee.callTime(table.now + 1h));
            QVERIFY(table.last().winner == chooser);
            QCOMPARE(winnersOfReplay(table), std::vector{chooser + 1});
        }
    }

    void twoWhoRunOutTogetherDraw()
    {
        Table table(shippedBoard("gladius"));
        table.referee.ask(1, table.now);
        QVERIFY(table.referee.callTime(table.now + 1h));
        QVERIFY(table.last().ending == GameEnd::Time && !table.last().winner);
    }

    void aBattlesLineStaysShortAndItsOrdersMayBeJoined()
    {
        Table table(shippedBoard("imperium-battle"));
        table.play(firstLegal(table, 0) + "; wait; nonsense");
        QVERIFY(table.referee.playing() && !table.referee.awaits(0));
        for (int action = 0; action < 221; ++action)
            table.play("wait");
        QCOMPARE(table.turn()["history"].toArray().size(), 200);
        QCOMPARE(table.turn()["round"], 1 + 111 / table.turn()["ticksASecond"].toInt());
    }

    void aSemicolonInACardsIdJoinsNothing()
    {
        Scenario battle = shippedBoard("imperium-battle");
        Card levy = battle.cards.front();
        levy.id = "levy (1,2); raw";
        battle.cards.push_back(levy);
        Table table(battle);
        table.play("build(levy (1,2); raw); wait");
        QVERIFY(table.referee.playing() && !table.referee.awaits(0));
        table.play("wait");
        QCOMPARE(table.turn()["history"][0], "build(levy (1,2); raw)");
    }

    void aBotPlaysAsInAnyGameOfThatSeed_data()
    {
        QTest::addColumn<QString>("board");
        for (const char* board : {"relay", "citadel", "imperium", "imperium-battle", "gladius"})
            QTest::newRow(board) << board;
    }

    void aBotPlaysAsInAnyGameOfThatSeed()
    {
        QFETCH(QString, board);
        Scenario scenario = shippedBoard(board);
        scenario.options["bankSeconds"] = scenario.options["turnSeconds"] = std::int64_t{9000};
        Table table(scenario);
        const std::array bots{ClockedBot(table.referee, 0, "regular"), ClockedBot(table.referee, 1, "regular")};
        while (table.referee.playing() && table.game->length() < 150) {
            const int mover = table.referee.mover();
            table.referee.play(mover, bots.at(mover).question(table.referee, table.now).answer([] { return false; }),
                               table.now);
        }
        Playback free(makeRuleSet(scenario), {table.game->setup().seed, {"regular"}, table.game->setup().picks});
        while (free.length() < table.game->length() && free.stepOnce()) {
        }
        QCOMPARE(free.match().hash(), table.game->match().hash());
    }

    void aNationFollowsItsPlayer()
    {
        MatchSeries series = MatchSeries::bestOfThree(makeRuleSet(shippedBoard("imperium")));
        QCOMPARE(series.heroOf(0, 0), series.heroOf(1, 0));
        series.bring(1, "khanate");
        QCOMPARE(series.heroOf(0, 0), "khanate");
        series.bring(0, "legion");
        series.add({0});
        const Playback second = Referee(series, 1, 1).nextGame({"person", "person"});
        QVERIFY(second.setup().picks[0].hero == "khanate" && second.setup().picks[1].hero == "legion");
    }

    void theLineHoldsHeightsHoldersAndNumbers()
    {
        const QJsonDocument citadel = Table(shippedBoard("citadel")).turn();
        QCOMPARE(citadel["board"]["heights"].toArray().size(), citadel["board"]["cells"].toArray().size());
        QCOMPARE(citadel["board"]["topHeight"], 7);

        Scenario held = shippedBoard("imperium");
        Tile ore = held.tiles.at({4, 4});
        ore.owner = 2;
        held.tiles.set({4, 4}, ore);
        const QJsonDocument imperium = Table(held).turn();
        QVERIFY(
            imperium["board"]["tiles"].toArray().contains(jsonOf("{'at': [4, 4], 'type': 'ore', 'holder': 'second'}")));
        QCOMPARE(imperium["board"]["tileTypes"]["ore"]["behavesAs"], "nexus");
        QCOMPARE(imperium["cards"]["pikes"]["range"], 1);
        QCOMPARE(imperium["cards"]["pikes"]["beats"], "riders");
        QCOMPARE(imperium["cards"][imperium["sides"]["second"]["card"].toString()]["kind"], "nation");
        QVERIFY(imperium["sides"]["first"]["counters"]["ore"].toInt() > 0);

        const QJsonDocument gladius = Table(shippedBoard("gladius")).turn();
        const QJsonValue fighter = gladius["board"]["pieces"][0];
        QCOMPARE(fighter["hp"], gladius["cards"][fighter["card"].toString()]["hp"]);
        QCOMPARE(fighter["maxEnergy"], gladius["cards"][fighter["card"].toString()]["stamina"]);
    }

    void aPrudentPlayerOutlastsALongGame()
    {
        Clocks clocks({.bankSeconds = 20, .turnSeconds = 4});
        Clocks::Time now;
        const auto takeTurn = [&](Clocks::Duration time) {
            clocks.start(1, now);
            clocks.newTurn(now += time);
        };
        QVERIFY(clocks.prudentTime(1, now) == 2s);
        for (const auto time : {4s, 4s, 2s})
            takeTurn(time);
        QVERIFY(clocks.prudentTime(1, now) == 625ms);
        for (int turn = 0; turn < 500; ++turn)
            takeTurn(clocks.prudentTime(1, now));
        QVERIFY(clocks.bankLeft(1, now) > 250ms);
    }

    void aBotStopsWhenToldTo()
    {
        Table table(shippedBoard("grid"));
        int asked = 0;
        const ClockedBot bot(table.referee, 0, "search:1000000");
        table.referee.play(0, bot.question(table.referee, table.now).answer([&] { return ++asked == 3; }), table.now);
        QCOMPARE(asked, 3);
        QCOMPARE(table.referee.mover(), 1);
    }
};

HEXWRIGHT_TEST(RefereeTest)

} // namespace hexwright
