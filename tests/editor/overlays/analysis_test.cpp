#include "edit/card_edits.h"
#include "editor/lab/pit.h"
#include "editor/tools/drawing_desk.h"

namespace hexwright {

class AnalysisTest : public QObject {
    Q_OBJECT

    /// Seat 1 is 2 steps from the nexus, and seat 2 is 6.
    static void makeLopsided(DrawingDesk& desk)
    {
        desk.prepare([](ProjectScenario& map) {
            map.rules = rulesNamed("territory");
            map.pieces = {{.kind = PieceKind::Start, .at = {1, 4}, .seat = 1},
                          {.kind = PieceKind::Start, .at = {7, 4}, .seat = 2}};
            map.tiles.set({1, 6}, tileOf(Terrain::Nexus));
        });
    }

private slots:
    void aFindingMarksItsHexesUntilItIsAccepted()
    {
        DrawingDesk desk;
        makeLopsided(desk);
        const Cells starts{{1, 4}, {7, 4}};
        QCOMPARE(desk.shown(PlacedSheet::Look::Warning), starts);
        desk.click("accept.seat.unfair");
        desk.enter("acceptReason", "<b>Seat 2 is the expert</b>");
        QCOMPARE(desk.textOf("findingCount"), "1 accepted");
        QCOMPARE(desk.shown(PlacedSheet::Look::Warning), Cells());

        desk.saveAs(desk.path("kept.hexw"));
        desk.open(desk.path("kept.hexw"));
        VERIFY_CONTAINS(desk.textOf("finding.seat.unfair"), "Accepted: <b>Seat 2 is the expert</b>");
        desk.click("withdraw.seat.unfair");
        QCOMPARE(desk.shown(PlacedSheet::Look::Warning), starts);
        desk.undo();
        QCOMPARE(desk.textOf("findingCount"), "1 accepted");
    }

    void aFindingLeadsToItsAbilityAndMendsIt()
    {
        Pit editor;
        const Ability costly{.name = "Mend", .effects = {{EffectKind::Heal, 2}}, .ap = 5};
        QVERIFY(editor.document().apply(changeCard("blue", {}, {}, [&](Card& card) { card.abilities = {costly}; })));
        editor.settle();
        editor.click("finding.ability.never-fires");
        QCOMPARE(editor.document().viewpoint().card, "blue");
        QVERIFY(editor.find("field.abilities.0.ap") != nullptr);
        editor.click("fix.ability.never-fires");
        QCOMPARE(editor.scenario().cards[1].abilities[0].ap, 2);
    }

    void aThresholdIsEditedInTheInspector()
    {
        DrawingDesk desk;
        makeLopsided(desk);
        QCOMPARE(desk.textOf("findingCount"), "1 finding");
        desk.click("field.thresholds");
        desk.enter("thresholds.unfairSteps", "5");
        QCOMPARE(desk.textOf("findingCount"), "Nothing found");
    }

    void theTableAndTheOverlayFollowEdits()
    {
        DrawingDesk desk;
        makeLopsided(desk);
        desk.press(Qt::Key_F3);
        QCOMPARE(desk.textOf("fairness.1.0"), "6");
        QCOMPARE(desk.textOf("fairness.1.1"), "2");
        QCOMPARE(desk.textOf("fairness.2.1"), "6");

        const QPoint beside = desk.spot({4, 2}) + QPoint(0, 22);
        const QColor plain = desk.window().grabWindow().pixelColor(beside);
        desk.click("fairness.2");
        QCOMPARE(desk.textOf("overlayMeaning"), "Cost of the walk from seat 2");
        QCOMPARE(desk.edit().overlay().reading->at({4, 4}), 3);
        QVERIFY(desk.window().grabWindow().pixelColor(beside) != plain);

        desk.edit().chooseTileType("wall");
        desk.clickCell({5, 4});
        QCOMPARE(desk.textOf("fairness.1.0"), "7");
        QCOMPARE(desk.edit().overlay().reading->at({4, 4}), 4);
        desk.press(Qt::ALT | Qt::Key_2);
        QCOMPARE(desk.edit().overlay().reading->at({2, 4}), 1);
        desk.click("closeOverlay");
        QCOMPARE(desk.window().grabWindow().pixelColor(beside), plain);
    }
};

HEXWRIGHT_TEST(AnalysisTest)

} // namespace hexwright
