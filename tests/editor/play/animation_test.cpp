#include "canvas/board_canvas.h"
#include "editor/play/fields.h"

#include <QSettings>

namespace hexwright {
namespace {

struct AnimatedWindow {
    explicit AnimatedWindow(const Scenario& scenario)
    {
        openScenario(editor, scenario);
        editor.press(Qt::Key_F5);
        editor.workspace().play.restart({"rush"}, {});
    }

    /// Holds an animation at its start, so that the test alone says what time it is.
    void press(QKeyCombination keys)
    {
        QTest::keyClick(&editor.window(), keys.key(), keys.keyboardModifiers());
        animator.holdAt(0);
    }
    void toggleAnimation() { editor.useMenu(Qt::Key_V, {"animateEntry"}); }
    [[nodiscard]] bool animating() const { return animator.playing(); }
    QImage picture()
    {
        return editor.window().grabWindow().copy(canvas.mapRectToScene(canvas.boundingRect()).toRect());
    }
    QImage freshPicture()
    {
        canvas.fit();
        return picture();
    }

    EditorFixture editor;
    BoardCanvas& canvas = *editor.window().findChild<BoardCanvas*>("canvas");
    Animator& animator = canvas.animator();
};

} // namespace

class AnimationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settings.path()); }

    void aRoundPlaysOutAndEndsOnTheBoard()
    {
        AnimatedWindow shown(twoWardens());
        shown.press(Qt::CTRL | Qt::Key_Right);
        QVERIFY(shown.animating());
        QCOMPARE(shown.editor.textOf("playStatus"), "End of round 1");
        const QImage start = shown.picture();
        shown.animator.holdAt(0.3);
        const QImage between = shown.picture();
        shown.animator.resume();
        QTRY_VERIFY(!shown.animating());
        const QImage end = shown.picture();
        QVERIFY(between != start && between != end);
        QCOMPARE(shown.freshPicture(), end);
    }

    void anyOtherStepCutsItShortAndLeavesTheRightPicture()
    {
        AnimatedWindow shown(twoWardens(40));
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_Left), Qt::CTRL | Qt::Key_Left,
                                           QKeyCombination(Qt::Key_Home), QKeyCombination(Qt::Key_PageDown)}) {
            for (int round = 0; round < 2; ++round) {
                shown.press(Qt::CTRL | Qt::Key_Right);
                QVERIFY(shown.animating());
                shown.animator.holdAt(0.3);
                shown.picture();
            }
            shown.press(keys);
            QVERIFY(!shown.animating());
            const QImage left = shown.picture();
            QCOMPARE(shown.freshPicture(), left);
        }
    }

    void theViewMenuTurnsItOffForGood()
    {
        AnimatedWindow shown(twoWardens());
        shown.toggleAnimation();
        shown.press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(shown.editor.textOf("playStatus"), "End of round 1");
        QVERIFY(!shown.animating());
        QVERIFY(!PlayController().animated());
        shown.toggleAnimation();
        QVERIFY(PlayController().animated());
    }

    void onlyWhatStirsIsInMotion()
    {
        const Token idle{.kind = TokenKind::Hero, .at = {5, 5}, .id = 1};
        const Token walker{.kind = TokenKind::Critter, .id = 2};
        const Token nest{.kind = TokenKind::Breeder, .at = {3, 0}};
        const std::vector<Token> before{idle, walker, nest};
        std::vector<Token> after = before;
        QVERIFY(!beatBetween(before, after, {}));

        const std::vector<Cell> walk{{0, 0}, {1, 0}, {1, 1}};
        after[1].at = walk.back();
        after[2].flipped = true;
        const Beat beat = beatBetween(before, after, {{walk}}).value();
        QVERIFY(beat.still == std::vector{idle});
        QCOMPARE(beat.motions.size(), 2U);
        QVERIFY(beat.motions.front().turnsOver());
        QVERIFY(beat.motions.back().path == walk);
    }

private:
    QTemporaryDir m_settings;
};

HEXWRIGHT_TEST(AnimationTest)

} // namespace hexwright
