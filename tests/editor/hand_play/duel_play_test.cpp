#include "editor/lab/picture.h"
#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class DuelPlayTest : public QObject {
    Q_OBJECT

    class Sand : public EditorFixture {
    public:
        explicit Sand(const QString& rival)
        {
            workspace().load(sourcePath("scenarios/boards/gladius.json"));
            play().setSpeed(64);
            settle();
            press(Qt::Key_F5);
            choose("player.1", "person");
            choose("player.2", rival);
            choose("seat.2.hero", "Retiarius");
            enter("seed", "1");
            click("beginGame");
            awaitTurn();
        }

        PlayController& play() { return workspace().play; }
        HandPlay& hand() { return workspace().hand; }
        const Token& figure(int seat) { return play().board().tokens.at(seat - 1); }

        void awaitTurn()
        {
            QTRY_VERIFY(hand().awaited() || play().over());
            settle();
        }

        void take(Qt::Key key)
        {
            press(key);
            awaitTurn();
        }

        void stepTo(Cell cell)
        {
            clickCell(cell);
            awaitTurn();
        }

        QString log()
        {
            QStringList lines;
            for (int row = 0; row < play().log()->rowCount(); ++row)
                lines += play().log()->index(row).data(Qt::UserRole).value<LoggedEvent>().text;
            return lines.join('\n');
        }

        QString shown()
        {
            return log() + textOf("turnPrompt") + textOf("turnPoints") + textOf("seatFigures.1") +
                   textOf("cellDescription") + play().status();
        }
    };

private slots:
    void oneScreenShowsNoChoiceBeforeTheBeat()
    {
        Sand editor("person");
        QCOMPARE(editor.figure(2).label, "Retiarius");
        const BoardView board = editor.play().board();
        editor.take(Qt::Key_3);
        const QString afterGuard = editor.shown();
        const std::vector<CellMark> marks = editor.play().overlay().marks;
        VERIFY_CONTAINS(afterGuard, "Seat 1 has chosen");

        editor.click("takeBack");
        editor.stepTo({2, 3});
        QCOMPARE(editor.shown(), afterGuard);
        QVERIFY(editor.play().board() == board && editor.play().overlay().marks == marks);
        QVERIFY(editor.play().overlay().arrows.empty());

        editor.take(Qt::Key_4);
        VERIFY_CONTAINS(editor.log(), "Seat 1's Murmillo advances to 2,3\nSeat 2's Retiarius dodges");
        QVERIFY(!editor.hand().canTakeBack());
    }

    void aBeatThatHasBeenShownStands()
    {
        Sand editor("turtle");
        QVERIFY(!editor.log().contains("Guard"));
        editor.stepTo({2, 3});
        // The bot has chosen again, and the last beat is still on view.
        QVERIFY(editor.log().endsWith("Seat 2 has chosen") && editor.play().overlay().trails.size() == 1);
        QVERIFY(!editor.hand().canTakeBack());

        const int length = editor.play().game()->length();
        editor.press(Qt::Key_Left);
        editor.press(Qt::Key_Left);
        QVERIFY(editor.play().game()->awaitsPerson() && !editor.hand().awaited());
        editor.press(Qt::Key_4);
        editor.clickCell({1, 2});
        editor.take(Qt::Key_P);
        QCOMPARE(editor.play().game()->length(), length);
        QCOMPARE(editor.figure(1).at, (Cell{2, 3}));
    }

    void aNewGameAgainstABotHasANewSeed()
    {
        Sand editor("turtle");
        QCOMPARE(editor.play().seed(), "1");
        QSet<QString> seeds;
        for (int games = 0; games < 2; ++games) {
            editor.press(Qt::Key_Home);
            editor.click("beginGame");
            editor.awaitTurn();
            seeds << editor.play().seed();
        }
        QVERIFY(seeds != QSet<QString>{"1"});
    }

    void theListTellsWhatEachChoiceCostsAndReaches()
    {
        Sand editor("person");
        QCOMPARE(editor.textOf("abilityTerms.1"), "−3 stamina · 5 damage · reach 1 · throws 2");
        QCOMPARE(editor.textOf("abilityWhyNot.1"), "Out of reach: the rival is 4 steps away");
        editor.stepTo({2, 3});
        editor.stepTo({4, 3});
        editor.stepTo({3, 3});
        editor.take(Qt::Key_1);
        editor.take(Qt::Key_2);
        editor.click("ability.2");
        editor.awaitTurn();
        QCOMPARE(editor.figure(2).at, (Cell{6, 3}));
        QVERIFY(editor.figure(1).badge == "gladius-heavy" && editor.figure(2).badge == "gladius-guard");
        editor.take(Qt::Key_3);
        editor.take(Qt::Key_5);
        VERIFY_CONTAINS(editor.textOf("turnPrompt"), "Seat 1, off balance");
        editor.stepTo({4, 3});
        editor.take(Qt::Key_1);
        picture(editor, "gladius.png");
    }
};

HEXWRIGHT_TEST(DuelPlayTest)

} // namespace hexwright
