#include "editor/navigation/gestures.h"

namespace hexwright {

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void itRunsCommandsToolsAndScenarios()
    {
        EditorFixture editor;
        const std::size_t scenarios = editor.project().scenarios.size();
        searchFor(editor, "scen DUPL");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.project().scenarios.size(), scenarios + 1);
        QVERIFY(editor.find("field.search") == nullptr);

        searchFor(editor, "eraser");
        QCOMPARE(editor.find("command.Eraser")->property("detail"), "E");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.workspace().edit.tool(), "eraser");

        searchFor(editor, "cross");
        editor.click("command.Crossroads");
        QCOMPARE(editor.scenario().name, "Crossroads");

        searchFor(editor, "theme");
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        QCOMPARE(themeOf(editor).property("choice"), "dark");
    }

    void whatCannotBeUsedIsShownButNotRun()
    {
        EditorFixture editor;
        searchFor(editor, "save replay");
        QCOMPARE(editor.find("command.Save Replay…")->property("detail"), "Ctrl+Shift+R");
        editor.press(Qt::Key_Return);
        QVERIFY(editor.find("field.search") != nullptr);
        editor.typeKeys("zzz");
        QVERIFY(editor.find("nothingFound") != nullptr);
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find("field.search") == nullptr);
    }

    void helpListsTheKeysAndNamesTheProgram()
    {
        EditorFixture editor;
        editor.press(Qt::SHIFT | Qt::Key_F1);
        QCOMPARE(editor.find("command.Save")->property("detail"), "Ctrl+S");
        QVERIFY(editor.find("command.Open the Samples") == nullptr);
        editor.press(Qt::Key_Return);
        QVERIFY(editor.find("closeKeys") == nullptr);

        editor.useMenu(Qt::Key_H, {"aboutEntry"});
        QVERIFY(editor.find("closeAbout") != nullptr);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find("closeAbout") == nullptr);
    }
};

HEXWRIGHT_TEST(SearchTest)

} // namespace hexwright
