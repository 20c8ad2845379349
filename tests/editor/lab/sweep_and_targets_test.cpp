#include "edit/card_edits.h"
#include "edit/scenario_edits.h"
#include "editor/lab/pit.h"
#include "formats/formats.h"
#include "support/scratch.h"

namespace hexwright {

class SweepAndTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void aSweepVariesANumberOfAnAbility()
    {
        Pit editor;
        const Ability spite{.name = "Spite", .on = Occasion::Update, .effects = {{EffectKind::Damage, 2}}};
        QVERIFY(editor.document().apply(changeCard("red", {}, {}, [&](Card& card) { card.abilities = {spite}; })));
        editor.openLab(Lab::Sweep);
        editor.choose("axis.0", "red: Spite");
        editor.choose("axis.0.number", "Deal damage, Amount");
        QCOMPARE(editor.textOf("field.axis.0.values"), "0..4");
    }

    void aSweptSizeBecomesAScenario()
    {
        Pit editor;
        const auto tiles = editor.scenario().tiles.size();
        editor.openLab(Lab::Sweep);
        editor.enter("axis.0.values", "0,4");
        editor.enter("games", "100");
        editor.enter("minutes", "1..600");
        editor.enter("pace", "5");
        editor.click("runLab");
        QVERIFY(editor.find("report.0.heading") != nullptr);
        VERIFY_CONTAINS(editor.report(), "inutes");

        editor.choose("adopt", "grow=4");
        QCOMPARE(editor.project().scenarios.size(), 2U);
        QVERIFY(editor.scenario().tiles.size() > tiles);
    }

    void aBoardIsSweptByItsOwnSizes()
    {
        Pit editor;
        editor.openLab(Lab::Sweep);
        editor.document().apply(importScenario(readScenarioFile(sourcePath("scenarios/boards/scout.json")).scenario),
                                {"Scout"});
        editor.openLab(Lab::Sweep);
        QCOMPARE(editor.textOf("field.axis.0.values"), "4..7");
        QVERIFY(editor.find("field.maps") == nullptr);
        editor.enter("games", "20");
        editor.click("runLab");
        editor.choose("adopt", "size=6x6");
        QCOMPARE(editor.scenario().pieces.size(), 12U);
    }

    void badValuesAreNamed()
    {
        Pit editor;
        editor.openLab(Lab::Sweep);
        editor.enter("axis.0.values", "0,huge");
        VERIFY_CONTAINS(editor.textOf("problem.axis.0.values"), "huge");
        editor.click("runLab");
        QVERIFY(editor.find("report.0.heading") == nullptr && editor.find("field.axis.0.values")->hasActiveFocus());
        editor.enter("axis.0.values", "-1; 2 to 6 by 2");
        VERIFY_CONTAINS(editor.textOf("label.axis.0.understood"), "-1, 2, 4, 6");
    }

    void everyScenarioIsHeldToItsTargets()
    {
        Pit editor;
        editor.openLab(Lab::Targets);
        editor.enter("target.winRate", "50 %");
        QCOMPARE(editor.textOf("field.target.winRate"), "45–55");
        QVERIFY(editor.scenario().targets.winRate == (Band{45, 55}));
        VERIFY_CONTAINS(editor.report(), "Pit");
        QVERIFY(!editor.report().contains("✗"));

        editor.besetSeatTwo();
        editor.openLab(Lab::Targets);
        VERIFY_CONTAINS(editor.report(), "Pit");
        VERIFY_CONTAINS(editor.report(), "Beset");
        VERIFY_CONTAINS(editor.report(), "✗");
        editor.enter("target.winRate", "0-100");
        QVERIFY(!editor.report().contains("✗"));
    }
};

HEXWRIGHT_TEST(SweepAndTargetsTest)

} // namespace hexwright
