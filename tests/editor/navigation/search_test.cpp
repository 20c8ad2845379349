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

    void itGoesToACardADeckOrAPieceFromAnyPage()
    {
        EditorFixture editor;
        const Navigator& navigator = editor.workspace().navigator;
        const auto goTo = [&](const QString& words) {
            editor.press(Qt::CTRL | Qt::Key_K);
            editor.typeKeys(words);
            editor.press(Qt::Key_Return);
        };
        const Card card = editor.project().cards->back();
        editor.press(Qt::Key_F5);
        goTo(QString::fromStdString(card.title()));
        QVERIFY(!navigator.playing() && navigator.card().toStdString() == card.id);
        QVERIFY(editor.find("cards." + navigator.card())->property("selected").toBool());
        QVERIFY(editor.find("cards")->hasActiveFocus());

        editor.type("cardFilter", "zzz");
        goTo("merchant deck");
        QCOMPARE(editor.document().viewpoint().deck, "Merchant");

        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        editor.click("searchButton");
        editor.typeKeys("north road duel");
        editor.press(Qt::Key_Return);
        QVERIFY(!navigator.welcoming() && navigator.editingMap());
        QCOMPARE(editor.scenario().lanes.at(editor.workspace().selection.part().lanes.at(0)).name, "North road");
    }

    void theBestOfTenThousandCardsComeFirst()
    {
        EditorFixture editor;
        Project project;
        for (int number = 0; number < 9997; ++number)
            project.cards.edit().push_back(
                {.id = "c" + std::to_string(number), .name = "Werewolf " + std::to_string(number)});
        for (const char* name : {"Grey wolf", "Wolf pack", "Wolf"})
            project.cards.edit().push_back({.id = name, .name = name});
        editor.document().reset(project, false);
        searchFor(editor, "wolf");
        QStringList first;
        for (int row = 0; row < 4; ++row)
            first << editor.workspace().search.row(row).title;
        QCOMPARE(first, QStringList({"Wolf", "Wolf pack", "Grey wolf", "Werewolf 0"}));
        VERIFY_CONTAINS(editor.textOf("searchRemark"), "9800");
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
