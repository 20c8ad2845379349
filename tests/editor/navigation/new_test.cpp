#include "editor/support/editor_fixture.h"

namespace hexwright {

class NewTest : public QObject {
    Q_OBJECT

private slots:
    void aShapeHasTheTilesThatThePreviewPromised_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<bool>("squares");
        QTest::addColumn<int>("tiles");
        QTest::newRow("hexagon") << "hexagon" << false << 37;
        QTest::newRow("diamond") << "hexagon" << true << 25;
        QTest::newRow("rectangle") << "rectangle" << false << 77;
        QTest::newRow("triangle") << "triangle" << false << 28;
        QTest::newRow("ring") << "ring" << false << 30;
    }

    void aShapeHasTheTilesThatThePreviewPromised()
    {
        QFETCH(const QString, shape);
        QFETCH(const bool, squares);
        QFETCH(const int, tiles);
        EditorFixture editor;
        const Project before = editor.project();
        editor.press(Qt::CTRL | Qt::Key_T);
        editor.typeKeys("Mine");
        editor.click("source." + shape);
        if (squares)
            editor.click("squareGrid");
        editor.type("newWidth", "7");
        VERIFY_CONTAINS(editor.textOf("newSummary"), QStringLiteral("%1 tiles").arg(tiles));
        QCOMPARE(editor.find("newPreview")->property("board").value<BoardSnapshot>().view->tiles.size(), tiles);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.scenario().name, "Mine");
        QCOMPARE(editor.scenario().tiles.size(), tiles);
        QCOMPARE(editor.scenario().grid == GridKind::Square, squares);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project() == before);
    }

    void aSampleBringsItsCardsAlong()
    {
        EditorFixture editor;
        Scenario sample = editor.scenario();
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("newScenarioFrom");
        editor.click("source.sample." + QString::fromStdString(sample.name));
        editor.enter("newName", "Scenario");
        VERIFY_CONTAINS(editor.textOf("newProblem"), "Scenario");
        QCOMPARE(editor.project().scenarios.size(), 1U);
        editor.enter("newName", "Mine");
        sample.name = "Mine";
        QVERIFY(editor.scenario() == sample);
    }

    void aNewProjectAsksFirstAndCanStartFromTheOldOne()
    {
        EditorFixture editor;
        editor.click("addScenario");
        const Scenario added = editor.scenario();
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find("createNew") == nullptr);
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        editor.click("source.own.Scenario");
        editor.click("createNew");
        editor.click("discardAnswer");
        QCOMPARE(editor.project().scenarios.size(), 1U);
        QVERIFY(editor.scenario() == added);
    }

    void theMapMenuDuplicatesRenamesAndDeletes()
    {
        EditorFixture editor;
        const Project before = editor.project();
        editor.useMenu(Qt::Key_M, {"duplicateScenarioEntry"});
        editor.press(Qt::Key_F2);
        editor.typeKeys("Twin");
        editor.press(Qt::Key_Return);
        QVERIFY(editor.project().findScenario("Twin")->tiles == before.scenarios[0]->tiles);
        editor.useMenu(Qt::Key_M, {"deleteScenarioEntry"});
        QVERIFY(editor.project() == before);
    }
};

HEXWRIGHT_TEST(NewTest)

} // namespace hexwright
