#include "editor/lab/picture.h"
#include "support/scratch.h"

namespace hexwright {

class CitadelPlayTest : public QObject {
    Q_OBJECT

    static void awaitTurn(EditorFixture& editor)
    {
        QTRY_VERIFY(editor.workspace().hand.awaited());
        editor.settle();
    }

    static void seatTwoPeople(EditorFixture& editor)
    {
        editor.workspace().play.setSpeed(64);
        editor.press(Qt::Key_F5);
        editor.choose("player.1", "person");
        editor.choose("player.2", "person");
        editor.click("beginGame");
        awaitTurn(editor);
    }

    static void open(EditorFixture& editor)
    {
        editor.workspace().load(sourcePath("scenarios/boards/citadel.json"));
        editor.settle();
    }

private slots:
    void theThirdClickRaisesACellOrUnderminesARival()
    {
        EditorFixture editor;
        open(editor);
        seatTwoPeople(editor);
        const auto turn = [&](std::array<Cell, 3> clicks) {
            for (const Cell cell : clicks)
                editor.clickCell(cell);
            awaitTurn(editor);
        };
        const auto levelAt = [&](Cell cell) { return editor.workspace().play.board().tiles.at(cell).level; };
        turn({{{1, 0}, {1, 1}, {1, 0}}});
        QCOMPARE(levelAt({1, 0}), 2);
        turn({{{1, 4}, {0, 3}, {0, 4}}});
        turn({{{1, 1}, {1, 2}, {1, 1}}});
        turn({{{0, 3}, {0, 2}, {0, 3}}});
        turn({{{1, 2}, {1, 1}, {1, 2}}});
        QCOMPARE(levelAt({1, 1}), 3);
        turn({{{0, 2}, {0, 1}, {1, 1}}});
        QVERIFY(levelAt({1, 1}) == 2 && levelAt({0, 1}) == 2);
    }

    void thePictureOfTheManual()
    {
        if (folderOfPictures().isEmpty())
            QSKIP("scripts/screenshots takes it");
        EditorFixture editor;
        open(editor);
        seatTwoPeople(editor);
        const Playback& game = *editor.workspace().play.game();
        const std::unique_ptr<Agent> bot = game.rules().makeSkilledBot(Skill::Regular, 1, {});
        while (true) {
            const Match& match = game.match();
            const Action action = bot->ask(match, match.moment().firstSeat(), match.moment());
            const ActionInfo info = game.rules().presenter().info(match, action);
            QVERIFY(info.secondClick);
            editor.clickCell(action.by);
            editor.clickCell(action.at);
            if (info.hostile && match.moment().round > 30)
                break;
            editor.clickCell(info.secondClick.value_or(Cell()));
            awaitTurn(editor);
        }
        picture(editor, "citadel.png");
    }
};

HEXWRIGHT_TEST(CitadelPlayTest)

} // namespace hexwright
