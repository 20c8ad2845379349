#include "core/boards/boards.h"
#include "referee/clocked_bot_turn.h"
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
        explicit Table(const Scenario& board) : referee(MatchSeries::bestOfThree(makeRuleSet(board)), 1) { nextGame(); }

        void nextGame()
        {
            game.emplace(referee.nextGame({"person", "person"}));
            referee.begin(*game, now);
        }
        void play(std::string_view answer, Clocks::Duration after = 0s) { referee.play(answer, now += after); }
        [[nodiscard]] const GameResult& last() const { return referee.series().results().back(); }
        [[nodiscard]] Clocks::Duration bank(int player) const { return referee.clocks().bankLeft(player, now); }
        [[nodiscard]] QJsonDocument turn() const
        {
            return QJsonDocument::fromJson(QByteArray::fromStdString(turnLine(referee, now)));
        }

        Referee referee;
        std::optional<Playback> game;
        Clocks::Time now;
    };

    static QJsonValue jsonOf(const QByteArray& text) { return QJsonDocument::fromJson('[' + requoted(text) + ']')[0]; }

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

            const RecordedGame record = recordOf(*table.game);
            Playback again(table.referee.series().rulesOf(0), setupOf(table.game->rules(), record));
            QVERIFY(!verify(again, record));
            QCOMPARE(again.match().outcome().winningSeats(), std::vector{1});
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

    void aPrudentPlayerOutlastsALongGame()
    {
        Clocks clocks({.bankSeconds = 20, .turnSeconds = 4});
        Clocks::Time now;
        clocks.start(1, now);
        QVERIFY(clocks.prudentTurn() == 2s);
        clocks.start(1, now += 4s);
        clocks.start(1, now += 4s);
        clocks.start(1, now += 2s);
        QVERIFY(clocks.prudentTurn() == 625ms);
        for (int turn = 0; turn < 500; ++turn)
            clocks.start(1, now += clocks.prudentTurn());
        QVERIFY(clocks.bankLeft(1, now) > 250ms);
    }

    void aBotStopsWhenToldTo()
    {
        Table table(shippedBoard("grid"));
        int asked = 0;
        table.referee.play(ClockedBotTurn(table.referee, "search:1000000").think([&] { return ++asked == 3; }),
                           table.now);
        QCOMPARE(asked, 3);
        QCOMPARE(table.referee.mover(), 1);
    }
};

HEXWRIGHT_TEST(RefereeTest)

} // namespace hexwright
