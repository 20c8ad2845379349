#include "editor/support/editor_fixture.h"

namespace hexwright {

class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void aNewcomersMapIsSavedReopenedAndPlayed()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(editor.project().cards->empty());
        const int tiles = editor.scenario().tiles.size();

        editor.click("tile.difficult");
        editor.drag({9, 0}, {9, 3});
        QCOMPARE(editor.scenario().tiles.size(), tiles + 4);
        // A wall keeps the hero from disrupting the breeder.
        editor.click("tile.wall");
        editor.drag({2, 2}, {2, 8});

        const Cell nest{7, 1};
        for (const auto& [tool, cell] : {std::pair("start", Cell{1, 7}), std::pair("breeder", nest),
                                         std::pair("synthesizer", Cell{3, 4}), std::pair("spawn", Cell{6, 5})}) {
            editor.click(QStringLiteral("tool.") + tool);
            editor.clickCell(cell);
        }
        editor.click("tool.lane");
        editor.drag({4, 1}, {4, 7});
        QCOMPARE(editor.scenario().pieces.size(), 4U);
        QCOMPARE(editor.scenario().lanes.at(0).hexes.size(), 7U);
        // That wall parts the map and touches the start, no wave uses the point, and the hero has no rival.
        QCOMPARE(editor.textOf("findingCount"), "4 findings");

        const Project designed = editor.project();
        editor.willChoose(editor.path("first.hexw"));
        editor.press(Qt::CTRL | Qt::Key_S);
        editor.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(editor.scenario().pieces.empty());
        editor.open(editor.path("first.hexw"));
        QVERIFY(editor.project() == designed);

        editor.press(Qt::Key_F5);
        QVERIFY(editor.workspace().navigator.playing());
        const auto spiders = [&] {
            return std::ranges::count(editor.workspace().board()->board().tokens, "spider", &Token::card);
        };
        const auto stepUntilRound = [&](int round) {
            for (int clicks = 0; clicks < 4 && editor.workspace().play.round() < round; ++clicks)
                editor.click("stepRoundButton");
            return editor.workspace().play.round();
        };
        QCOMPARE(stepUntilRound(2), 2);
        QCOMPARE(spiders(), 0);
        QCOMPARE(stepUntilRound(3), 3);
        QCOMPARE(spiders(), 1);

        editor.press(Qt::Key_E);
        editor.clickCell(nest);
        editor.press(Qt::Key_Delete);
        editor.press(Qt::Key_F5);
        QVERIFY(!editor.workspace().navigator.playing());
        QCOMPARE(spiders(), 0);
        QVERIFY(editor.project() == designed);
        QVERIFY(!editor.document().modified());
    }

    void nothingIsUndoneWhilePlayingAndAnotherProjectEndsTheGame()
    {
        EditorFixture editor;
        editor.click("addScenario");
        editor.click("playMode");
        QVERIFY(editor.workspace().navigator.playing());
        const Project before = editor.project();
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project() == before);
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("discardAnswer");
        QVERIFY(!editor.workspace().navigator.playing());
    }

    void aScenarioThatCannotBePlayedSaysWhy()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::Key_N);
        editor.clickCell({4, 4});
        editor.click("tile.wall");
        editor.clickCell({4, 4});
        editor.press(Qt::Key_F5);
        VERIFY_CONTAINS(editor.takeReport(), "4,4");
        QVERIFY(!editor.workspace().navigator.playing());
    }
};

HEXWRIGHT_TEST(WalkTest)

} // namespace hexwright
