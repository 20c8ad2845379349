#include "editor/lab/picture.h"
#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class BattlePlayTest : public QObject {
    Q_OBJECT

private slots:
    void anArmyThatIsSentToTheMiddleFightsThere()
    {
        EditorFixture editor;
        editor.open(sourcePath("scenarios/boards/imperium-battle.json"));
        editor.press(Qt::Key_F5);
        editor.choose("player.1", "person");
        editor.click("beginGame");
        PlayController& play = editor.workspace().play;
        play.setAnimated(false);

        editor.press(Qt::Key_A);
        editor.clickCell({23, 16});
        for (int second = 2; second <= 24; ++second) {
            play.stepRound();
            QTRY_COMPARE(play.status(), QString("0:%1").arg(second, 2, 10, QChar('0')));
        }
        editor.settle();
        QVERIFY(std::ranges::any_of(play.board().tokens, [](const Token& token) { return token.hp < token.maxHp; }));
        picture(editor, "battle.png");
    }
};

HEXWRIGHT_TEST(BattlePlayTest)

} // namespace hexwright
