#include "editor/lab/picture.h"
#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class FrontlinePlayTest : public QObject {
    Q_OBJECT

private slots:
    void troopsAreBuiltFromAMenuAndAttackWithOneClick()
    {
        EditorFixture editor;
        PlayController& play = editor.workspace().play;
        const auto clickInTurn = [&](std::initializer_list<Cell> cells) {
            for (const Cell cell : cells) {
                QTRY_VERIFY(editor.workspace().hand.awaited());
                editor.settle();
                editor.clickCell(cell);
            }
        };
        editor.workspace().load(sourcePath("scenarios/boards/imperium.json"));
        play.setSpeed(64);
        editor.settle();
        editor.press(Qt::Key_F5);
        editor.choose("player.1", "person");
        editor.choose("player.2", "person");
        editor.click("beginGame");

        clickInTurn({{3, 7}, {2, 6}, {5, 7}, {6, 6}, {4, 8}, {4, 7}});
        QCOMPARE(editor.textOf("turnPoints"), "Orders: 1 · Ore: 12");
        QCOMPARE(editor.textOf("pickFacts.0"),
                 "10 HP · attack 4 · move 2 · strong against Riders · weak against Archers, Legionaries");
        editor.click("pick.1");
        clickInTurn({{3, 1}, {2, 2}, {5, 1}, {6, 2}, {4, 0}, {4, 1}});
        editor.click("pick.2");
        clickInTurn({{4, 7}, {4, 4}, {4, 8}, {4, 7}});
        editor.click("pick.0");
        clickInTurn({{6, 6}, {6, 5}});
        clickInTurn({{4, 1}, {4, 4}, {2, 2}, {3, 3}, {4, 0}, {4, 1}});
        editor.click("pick.0");
        clickInTurn({{4, 4}});

        const std::vector<CellMark> marks = play.overlay().marks;
        QCOMPARE(std::ranges::count(marks, CellMark{{4, 2}, MarkKind::Target, "−8 †"}), 1);
        QCOMPARE(std::ranges::count(marks, CellMark{{3, 3}, MarkKind::Target, "−4 (−4)"}), 1);
        picture(editor, "frontline.png");
        clickInTurn({{4, 2}});
        QCOMPARE(std::ranges::count(play.board().tokens, "archers", &Token::card), 0);
    }
};

HEXWRIGHT_TEST(FrontlinePlayTest)

} // namespace hexwright
