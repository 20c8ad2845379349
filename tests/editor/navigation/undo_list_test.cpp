#include "editor/support/editor_fixture.h"

namespace hexwright {

class UndoListTest : public QObject {
    Q_OBJECT

private slots:
    void aClickGoesToAStepAndTheSavedOneIsMarked()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_Z);
        const auto detailOf = [&](const char* step) { return editor.find(step)->property("detail").toString(); };
        std::vector states{editor.project()};
        editor.click("tile.wall");
        for (const int column : {3, 4, 5}) {
            editor.drag({column, 3}, {column, 5});
            states.push_back(editor.project());
            if (column == 4)
                editor.saveAs(editor.path("steps.hexw"));
        }
        QCOMPARE(editor.textOf("undoSteps.3"), editor.document().undoText());
        QVERIFY(editor.find("undoSteps.4") == nullptr);
        QCOMPARE(detailOf("undoSteps.2"), "saved");
        QCOMPARE(detailOf("undoSteps.0"), "");

        for (const int step : {0, 3, 2, 1}) {
            editor.click("undoSteps." + QString::number(step));
            QVERIFY(editor.project() == states[step]);
            QCOMPARE(editor.document().modified(), step != 2);
        }
        editor.find("undoSteps")->forceActiveFocus();
        editor.press(Qt::Key_Up);
        QVERIFY(editor.project() == states[0]);

        editor.click("addScenario");
        QCOMPARE(editor.textOf("undoSteps.1"), "Add a scenario");
        QVERIFY(editor.find("undoSteps.2") == nullptr);
    }
};

HEXWRIGHT_TEST(UndoListTest)

} // namespace hexwright
