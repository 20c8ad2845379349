#include "catalog/review.h"
#include "editor/support/editor_fixture.h"

namespace hexwright {

class BoardToolsTest : public QObject {
    Q_OBJECT

    static void openBoard(EditorFixture& editor, const QString& name)
    {
        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        editor.click("board." + name);
    }

    static QString labelsOfInspector(EditorFixture& editor)
    {
        const FormModel& form = *editor.workspace().inspector.form();
        QStringList labels;
        for (int row = 0; row < form.rowCount({}); ++row)
            labels << form.at<Field>(row).label;
        return labels.join('|');
    }

private slots:
    void aStartOffersItsNationsAndATroopHasASide()
    {
        EditorFixture editor;
        openBoard(editor, "Imperium");
        QVERIFY(editor.find("tile.ore") != nullptr && editor.find("tile.trap") == nullptr);
        const Piece start = editor.scenario().pieces.front();
        editor.clickCell(start.at);
        const QString labels = labelsOfInspector(editor);
        QVERIFY2(labels.startsWith("Nation|Side|") && labels.contains("Nations to choose from") &&
                     !labels.contains(QRegularExpression("Hero|Rad|Team|Facing|Loadout")),
                 qPrintable(labels));

        editor.press(Qt::Key_Delete);
        editor.click("tool.start");
        editor.clickCell(start.at);
        QCOMPARE(editor.scenario().pieces.back().seat, start.seat);
        QCOMPARE(heroesOf(editor.scenario().pieces.back()).size(), 7U);

        editor.click("tool.unit");
        editor.choose("toolCard", "Riders");
        editor.choose("toolSide", "Seat 2");
        editor.clickCell({0, 0});
        QVERIFY((editor.scenario().pieces.back() == Piece{.kind = PieceKind::Unit, .card = "riders", .seat = 2}));
        for (const Finding& finding : review(editor.scenario()))
            QCOMPARE(finding.check, "map.nearly-symmetric");
    }

    void theBrushPaintsCitadelsLevels()
    {
        EditorFixture editor;
        openBoard(editor, "Citadel");
        editor.click("tool.brush");
        editor.choose("paints", "Both");
        QVERIFY(editor.find("field.inkOwner") == nullptr);
        editor.enter("inkLevel", "3");
        editor.clickCell({0, 2});
        QCOMPARE(editor.scenario().tiles.at({0, 2}).level, 3);
    }

    void aNewMapBecomesPlayableWithItsRulesInOneStep()
    {
        EditorFixture editor;
        editor.workspace().outline.addScenario();
        editor.settle();
        const Scenario blank = editor.scenario();
        editor.choose("rules", "Gladius");
        QVERIFY(review(editor.scenario()).empty() && editor.scenario().pieces.size() == 2);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.scenario() == blank);
    }
};

HEXWRIGHT_TEST(BoardToolsTest)

} // namespace hexwright
