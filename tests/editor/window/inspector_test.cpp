#include "editor/support/editor_fixture.h"

namespace hexwright {

class InspectorTest : public QObject {
    Q_OBJECT

    static void wallInASynthesizer(EditorFixture& editor)
    {
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::Key_Y);
        editor.clickCell({3, 5});
        editor.click("tile.wall");
        editor.clickCell({3, 5});
    }

private slots:
    void aWaveFollowsItsRenamedSpawnPoint()
    {
        EditorFixture editor;
        editor.click("addScenario");
        editor.press(Qt::Key_P);
        editor.clickCell({4, 4});
        editor.press(Qt::Key_Escape);
        editor.click("addWave");
        editor.click("confirmWave");
        editor.enter("waves.0.round", "5");
        editor.press(Qt::Key_R);
        editor.clickCell({4, 4});
        editor.enter("pieceName", "North gate ");
        const Wave& wave = editor.scenario().waves.at(0);
        QCOMPARE(wave.round, 5);
        QCOMPARE(wave.point, "North gate");
        QCOMPARE(editor.textOf("findingCount"), "Nothing found");
    }

    void whatIsBeingTypedGoesToItsOwnPiece()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::Key_S);
        editor.clickCell({2, 4});
        editor.type("pieces.0.rad", "33");
        editor.clickCell({6, 4});
        QCOMPARE(editor.scenario().pieces.at(0).rad, 33);
        QCOMPARE(editor.scenario().pieces.at(1).rad, 10);
        editor.press(Qt::Key_Delete); // the canvas has the keys again
        QCOMPARE(editor.scenario().pieces.size(), 1U);
    }

    void optionsComeFromTheirDeclarations()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("field.options");
        QCOMPARE(editor.textOf("field.options.roundLimit"), "50");
        editor.enter("options.roundLimit", "12");
        editor.choose("options.goal", "Survive");
        editor.click("field.options.wildDisruption");
        const Options expected{
            {"roundLimit", std::int64_t{12}}, {"goal", std::string("survive")}, {"wildDisruption", false}};
        QVERIFY(editor.scenario().options == expected);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.find("field.options.wildDisruption")->property("checked").toBool());
    }

    void aRefusedNameIsPutBackAndMarkupStaysText()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("addScenario");
        editor.enter("scenarioName", "Scenario");
        VERIFY_CONTAINS(editor.textOf("toast"), "taken");
        QCOMPARE(editor.textOf("field.scenarioName"), "Scenario 2");
        // As markup, it would warn that the image is missing.
        editor.enter("scenarioName", "<img src='x.png'>");
        QCOMPARE(editor.scenario().name, "<img src='x.png'>");
        editor.click("addDeck");
        editor.click("field.scope");
        QVERIFY(editor.find("choice.Only “<img src='x.png'>”") != nullptr);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find("choice.All scenarios") == nullptr);
        editor.click("duplicateScenario");
        VERIFY_CONTAINS(editor.document().undoText(), "<img src='x.png'>");
        editor.press(Qt::ALT | Qt::Key_E);
    }

    void aFindingShowsItsHex()
    {
        EditorFixture editor;
        wallInASynthesizer(editor);
        QCOMPARE(editor.textOf("findingCount"), "1 finding");
        editor.click("scenarios.Scenario");
        editor.click("allCards");
        editor.click("finding.piece.off-map");
        QCOMPARE(editor.workspace().inspector.title(), "Synthesizer at 3,5");
    }

    void aFindingIsFixedInOneUndoStep()
    {
        EditorFixture editor;
        wallInASynthesizer(editor);
        const Scenario broken = editor.scenario();
        editor.click("fix.piece.off-map");
        QCOMPARE(distance(GridKind::Hex, editor.scenario().pieces.at(0).at, {3, 5}), 1);
        QCOMPARE(editor.textOf("findingCount"), "Nothing found");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.scenario() == broken);
    }

    void aProjectWithoutScenariosStillWorks()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("deleteScenario");
        editor.press(Qt::Key_B);
        editor.clickCell({2, 1});
        editor.click("addDeck");
        editor.click("addCard");
        editor.click("addScenario");
        QCOMPARE(editor.project().scenarios.size(), 1U);
        QCOMPARE(editor.project().cards->size(), 1U);
    }
};

HEXWRIGHT_TEST(InspectorTest)

} // namespace hexwright
