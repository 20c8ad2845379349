#include "editor/support/editor_fixture.h"
#include "exporting/export_target.h"
#include "support/scratch.h"

namespace hexwright {

class ExportConsentTest : public QObject {
    Q_OBJECT

private slots:
    void aTargetOutsideTheFolderIsAskedAboutOnce()
    {
        EditorFixture editor;
        const Scratch elsewhere;
        const QString victim = elsewhere.write("notes.json", "mine");
        editor.saveAs(editor.path("game.hexw"));
        const QString file = targetFileFor(editor.path("game.hexw"), victim);
        editor.document().apply(rememberTarget({file, editor.scenario().name, {"json"}}));

        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_E);
        QVERIFY(editor.find("allowOutside") != nullptr);
        editor.press(Qt::Key_Return);
        QCOMPARE(bytesOfFile(victim), "mine");

        editor.workspace().exports.editTarget(file);
        editor.click("confirmExport");
        QCOMPARE(bytesOfFile(victim), "mine");
        editor.click("allowOutside");
        VERIFY_CONTAINS(bytesOfFile(victim), "hexwright");

        elsewhere.write("notes.json", "stale");
        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_E);
        VERIFY_CONTAINS(bytesOfFile(victim), "hexwright");
    }

    void aTargetThatTheUserPickedNeedsNoQuestion()
    {
        EditorFixture editor;
        const Scratch elsewhere;
        editor.saveAs(editor.path("game.hexw"));
        editor.willChoose(elsewhere.path("table.json"));
        editor.useMenu(Qt::Key_F, {"menu.Export As", "exportAs.tts"});
        editor.type("export.base-url", "https://example.org/game");
        editor.click("field.keepTarget");
        editor.click("confirmExport");
        editor.takeReport();
        QVERIFY(QFile::remove(elsewhere.path("table.json")));
        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_E);
        VERIFY_CONTAINS(bytesOfFile(elsewhere.path("table.json")), "https://example.org/game/table-board.png");
    }
};

HEXWRIGHT_TEST(ExportConsentTest)

} // namespace hexwright
