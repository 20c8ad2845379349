#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class BoardPlayTest : public QObject {
    Q_OBJECT

    class Table : public EditorFixture {
    public:
        explicit Table(const QString& board)
        {
            workspace().load(sourcePath("scenarios/boards/" + board + ".json"));
            workspace().play.setSpeed(64);
            settle();
        }

        const Match& match() { return workspace().play.game()->match(); }

        void seatTwoPeople()
        {
            press(Qt::Key_F5);
            choose("player.1", "person");
            choose("player.2", "person");
            click("beginGame");
            awaitTurn();
        }

        void awaitTurn()
        {
            QTRY_VERIFY(workspace().hand.awaited() || match().outcome().over());
            settle();
        }

        void move(const std::vector<Cell>& clicks)
        {
            for (const Cell cell : clicks)
                clickCell(cell);
            awaitTurn();
        }
    };

private slots:
    void circuitTakesOneClickAStone()
    {
        Table editor("relay");
        editor.seatTwoPeople();
        editor.move({{0, 0}});
        editor.click("offer.swap");
        editor.awaitTurn();
        for (int r = 1; r < 4; ++r) {
            editor.move({{3, r}});
            editor.move({{0, r}});
        }
        QCOMPARE(editor.match().outcome().winningSeats(), std::vector{2});
        QCOMPARE(editor.workspace().play.board().winningLine.size(), 4U);
    }

    void barrageTakesThree()
    {
        Table editor("barrage");
        editor.seatTwoPeople();
        // The third click is off every line, and lets the move go.
        editor.move({{2, 0}, {2, 3}, {3, 5}});
        QCOMPARE(editor.match().moment().firstSeat(), 1);
        editor.move({{2, 3}, {4, 5}});
        QCOMPARE(editor.match().moment().firstSeat(), 2);
        QVERIFY(editor.workspace().play.board().tiles.at({4, 5}) == tileOf(Terrain::Wall));
    }

    void theUnitToolSetsStonesOfEitherColour()
    {
        Table editor("relay");
        editor.workspace().edit.chooseTool("unit");
        editor.settle();
        editor.clickCell({1, 1});
        editor.choose("toolSide", "Blue");
        editor.clickCell({2, 2});
        const std::vector<Token> stones = viewOf(editor.scenario()).tokens;
        QCOMPARE(stones.size(), 2U);
        QVERIFY(stones[0].kind == TokenKind::RedStone && stones[1].kind == TokenKind::BlueStone);
        QVERIFY(editor.scenario().cards.empty());
    }
};

HEXWRIGHT_TEST(BoardPlayTest)

} // namespace hexwright
