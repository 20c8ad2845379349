#include "editor/support/editor_fixture.h"
#include "qtbase/text.h"
#include "samples/samples.h"
#include "view/descriptions.h"

namespace hexwright {

class CatalogueWindowTest : public QObject {
    Q_OBJECT

    static void openBoard(EditorFixture& editor, const QString& name)
    {
        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        editor.click("board." + name);
    }

private slots:
    void allNineteenAreOnTheWelcomePageAndScrollIntoViewWithTheFocus()
    {
        EditorFixture editor;
        editor.window().resize(1280, 720);
        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        for (const Scenario& board : boardCatalogue()) {
            QQuickItem* card = editor.find("board." + qstring(board.name));
            card->forceActiveFocus();
            const QRectF box = card->mapRectToScene(card->boundingRect());
            QVERIFY(QRectF(0, 0, 1280, 720).contains(box));
            QCOMPARE('"' + editor.textOf("category." + qstring(board.name)).toStdString() + '"',
                     board.properties.at("category"));
        }
        QCOMPARE(editor.textOf("facts.Longmarch"), "Breach, 5 × 7\nBank 20 s, turn 5 s");
        VERIFY_CONTAINS(editor.textOf("facts.Imperium battle"), "48 × 32\n7 min in all");
    }

    void aBoardOpensWithItsCardsAndShowsItsCategory()
    {
        EditorFixture editor;
        openBoard(editor, "Gladius");
        QCOMPARE(editor.project().scenarios.size(), 1U);
        QCOMPARE(editor.project().cards->size(), 4U);
        editor.enter("category", "Arena");
        QCOMPARE(editor.scenario().properties.at("category"), "\"Arena\"");
    }

    void aBoardHasOnlyItsOwnToolsAndFields()
    {
        EditorFixture editor;
        editor.press(Qt::Key_N);
        openBoard(editor, "Scout");
        QCOMPARE(editor.workspace().edit.tool(), "select");
        QVERIFY(editor.find("tool.breeder") == nullptr && editor.find("tile.trap") == nullptr);
        editor.clickCell({1, 0});
        QVERIFY(editor.find("field.pieces.1.count") == nullptr && editor.find("field.pieceName") == nullptr);
        editor.choose("pieces.1.side", "Seat 2");
        QCOMPARE(editor.scenario().pieces[1].seat, 2);
        editor.click("tile.wall");
        editor.clickCell({2, 2});
        editor.click("tool.eraser");
        editor.clickCell({3, 2});
        editor.click("tool.unit");
        editor.clickCell({0, 1});
        QVERIFY(editor.scenario().terrainAt({2, 2}) == Terrain::Wall && !editor.scenario().tiles.contains({3, 2}));
        QVERIFY((editor.scenario().pieces.back() == Piece{.kind = PieceKind::Unit, .at = {0, 1}, .seat = 1}));
    }

    void piecesAreMovedAndPastedAndSquaresFilled()
    {
        EditorFixture editor;
        openBoard(editor, "Scout");
        editor.clickCell({0, 4});
        editor.drag({0, 4}, {0, 3});
        QVERIFY((editor.scenario().pieces[5].at == Cell{0, 3}));
        editor.press(Qt::CTRL | Qt::Key_C);
        editor.press(Qt::CTRL | Qt::Key_V);
        editor.clickCell({4, 3});
        QVERIFY((editor.scenario().pieces.back() == Piece{.kind = PieceKind::Unit, .at = {4, 3}, .seat = 2}));

        openBoard(editor, "Stack");
        editor.click("discardAnswer");
        editor.click("tile.wall");
        editor.clickCell({4, 2});
        editor.clickCell({3, 3});
        editor.click("tool.fill");
        editor.clickCell({4, 3});
        QVERIFY(!editor.scenario().hasGround({4, 3}) && editor.scenario().hasGround({3, 2}));
    }

    void theMirrorOfARhombusSwapsTheColours()
    {
        EditorFixture editor;
        openBoard(editor, "Bridge");
        editor.workspace().edit.symmetry()->choose("mirror");
        editor.click("tool.unit");
        editor.clickCell({3, 1});
        QVERIFY((editor.scenario().pieces.back() == Piece{.kind = PieceKind::Unit, .at = {1, 3}, .seat = 2}));
    }

    void theWrongGridIsExplained()
    {
        EditorFixture editor;
        openBoard(editor, "Relay");
        editor.choose("rules", "Cache");
        const FormModel& form = *editor.workspace().inspector.form();
        const auto explains = [&] {
            bool found = false;
            for (int row = 0; row < form.rowCount({}); ++row)
                found = found || form.at<Field>(row).label.contains("played on squares");
            return found;
        };
        QVERIFY(explains());
        editor.choose("grid", translated(titleOf(GridKind::Square)));
        QVERIFY(!explains());
    }

    void aBoardIsResizedByItsSides()
    {
        EditorFixture editor;
        openBoard(editor, "Scout");
        editor.press(Qt::CTRL | Qt::Key_R);
        QVERIFY(editor.find("growMap") == nullptr);
        QCOMPARE(editor.textOf("field.resizeHeight"), "5");
        editor.type("resizeWidth", "7");
        editor.settle();
        editor.click("confirmResize");
        QVERIFY((boardSizeOf(editor.scenario()) == BoardSize{7, 5}));
        QCOMPARE(editor.scenario().pieces.size(), 14U);
    }
};

HEXWRIGHT_TEST(CatalogueWindowTest)

} // namespace hexwright
