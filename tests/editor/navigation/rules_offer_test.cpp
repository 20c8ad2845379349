#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class RulesOfferTest : public QObject {
    Q_OBJECT

    static void openLayout(EditorFixture& editor)
    {
        editor.workspace().load(sourcePath("tests/data/layouts/frontline.json"));
        editor.settle();
    }

private slots:
    void oneClickGivesTheRulesAndOneUndoTakesThemBack()
    {
        EditorFixture editor;
        QVERIFY(editor.find("rulesNotice") == nullptr);
        openLayout(editor);
        const Project layout = editor.project();
        editor.click("giveRules");
        QVERIFY(editor.scenario().rules->isPlayable() && editor.find("giveRules") == nullptr);
        VERIFY_CONTAINS(editor.textOf("rulesNotice"), "Cards added: 4.");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project() == layout && editor.find("giveRules") != nullptr);
    }

    void anOfferThatWasPutOffReturnsInTheLabAndForAGame()
    {
        EditorFixture editor;
        openLayout(editor);
        editor.click("dismissRulesNotice");
        QVERIFY(editor.find("giveRules") == nullptr);
        editor.press(Qt::Key_F6);
        QVERIFY(editor.find("giveRules") != nullptr);
        editor.press(Qt::Key_F6);
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_F5);
        QVERIFY(editor.workspace().navigator.playing() && editor.find("rulesNotice") == nullptr);
    }
};

HEXWRIGHT_TEST(RulesOfferTest)

} // namespace hexwright
