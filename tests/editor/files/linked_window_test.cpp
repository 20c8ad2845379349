#include "editor/support/editor_fixture.h"
#include "files/files.h"
#include "support/scratch.h"

namespace hexwright {

class LinkedWindowTest : public QObject {
    Q_OBJECT

    /// By renaming a draft, as spreadsheet programs do.
    static void save(EditorFixture& editor, const QString& name, const QByteArray& bytes)
    {
        writeFiles(std::array{NamedBytes{editor.path(name), bytes}});
    }

    static void import(EditorFixture& editor, const QString& name, const QByteArray& bytes)
    {
        save(editor, name, bytes);
        editor.willChoose(editor.path(name));
        editor.press(Qt::CTRL | Qt::Key_I);
    }

    static int costIn(EditorFixture& editor) { return editor.project().findCard("emmet")->cost; }

private slots:
    void sheetsAreTickedAndMappedOneByOne()
    {
        EditorFixture editor;
        import(editor, "game.xlsx", bytesOfFile(sourcePath("tests/data/workbooks/game.xlsx")));
        editor.click("importSheet.Events");
        editor.click("importSheet.Old");
        editor.enter("importDeck", "Clubs");
        editor.choose("column1", "Leave out");
        editor.click("showSheet.Gear");
        QCOMPARE(editor.textOf("field.importDeck"), "Gear");
        editor.click("confirmTable");
        QCOMPARE(editor.project().findDeck("Gear")->copies(), 5);
        QCOMPARE(editor.project().findDeck("Clubs")->copies(), 1);
        QVERIFY(editor.project().findCard("storm") == nullptr);

        editor.useMenu(Qt::Key_F, {"linkedFilesEntry"});
        editor.click("linkedFiles.0");
        editor.click("unlink");
        QCOMPARE(fileLinks(editor.project()).size(), 1U);
    }

    void aSavedTableIsOneStepThatUndoTakesBack()
    {
        EditorFixture editor;
        import(editor, "bugs.csv", "Name,Cost\nEmmet,1\n");
        editor.click("confirmTable");
        QVERIFY(QDir(editor.path({})).mkdir("sub"));
        editor.saveAs(editor.path("sub/game.hexw"));
        QCOMPARE(fileLinks(editor.project()).at(0).file, "../bugs.csv");
        QVERIFY(editor.document().canUndo() && !editor.document().modified());

        save(editor, "bugs.csv", "Name,Cost\nEmmet,\"2");
        QTRY_VERIFY(editor.textOf("linkNotice").contains("bugs.csv: line 2"));
        save(editor, "bugs.csv", "Name,Cost\nEmmet,2\n");
        QTRY_COMPARE(costIn(editor), 2);
        VERIFY_CONTAINS(editor.textOf("linkNotice"), "Cost 1 → 2");
        editor.click("undoLinkChanges");
        QCOMPARE(costIn(editor), 1);
        QVERIFY(editor.find("linkNotice") == nullptr && !editor.document().modified());

        // What changed while the project was closed.
        editor.open(editor.path("sub/game.hexw"));
        QTRY_COMPARE(costIn(editor), 2);
        QFile::remove(editor.path("bugs.csv"));
        QTRY_VERIFY(editor.textOf("linkNotice").contains("is gone"));
        save(editor, "bugs.csv", "Name,Cost\nEmmet,3\n");
        QTRY_COMPARE(costIn(editor), 3);
    }

    void aProjectFromElsewhereAsksFirst()
    {
        EditorFixture editor;
        import(editor, "bugs.csv", "Name,Cost\nEmmet,1\n");
        editor.click("confirmTable");
        editor.saveAs(editor.path("game.hexw"));
        QVERIFY(QFile::copy(editor.path("game.hexw"), editor.path("theirs.hexw")));
        editor.press(Qt::CTRL | Qt::Key_N);
        save(editor, "bugs.csv", "Name,Cost\nEmmet,2\n");
        editor.open(editor.path("theirs.hexw"));
        QTRY_VERIFY(editor.textOf("linkNotice").contains("would read"));
        QCOMPARE(costIn(editor), 1);
        editor.click("showLinkChanges");
        editor.click("allowLinks");
        QTRY_COMPARE(costIn(editor), 2);
    }
};

HEXWRIGHT_TEST(LinkedWindowTest)

} // namespace hexwright
