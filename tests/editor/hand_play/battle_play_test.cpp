#include "editor/lab/picture.h"
#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

#include <QSignalSpy>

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
        for (int tick = 0; tick < 44; ++tick) {
            QSignalSpy shown(&play, &PlayController::positionChanged);
            play.stepPhase();
            QVERIFY(!shown.isEmpty() || shown.wait());
        }
        editor.settle();
        QVERIFY(std::ranges::any_of(play.board().tokens, [](const Token& token) { return token.hp < token.maxHp; }));
        picture(editor, "battle.png");
    }
};

HEXWRIGHT_TEST(BattlePlayTest)

} // namespace hexwright
