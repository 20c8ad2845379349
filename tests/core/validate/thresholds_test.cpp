#include "inspection.h"
#include "validate/acceptance.h"

using namespace hexwright;

class ThresholdsTest : public QObject {
    Q_OBJECT

    static Scenario after(const Scenario& scenario, const Patch& patch) { return afterFix(scenario, {.fix = patch}); }

    /// Seat 1 is 2 steps from the nexus, and seat 2 is 6.
    static Scenario lopsided()
    {
        Scenario scenario = openField(13);
        scenario.pieces = {startOf(1, {2, 6}), startOf(2, {10, 6})};
        scenario.tiles.set({4, 6}, tileOf(Terrain::Nexus));
        return scenario;
    }

private slots:
    void thresholdsDecideWhatIsFound()
    {
        Scenario scenario = lopsided();
        VERIFY_CONTAINS(linesOf(validate(scenario)), "nexus is 6 for seat 2, but 2");
        scenario.thresholds = {{"unfairPercent", 200}};
        QCOMPARE(linesOf(validate(scenario)), "");
        scenario.thresholds = {{"unfairSteps", 5}, {"startDistance", 8}};
        QCOMPARE(linesOf(validate(scenario)), "");
        scenario.thresholds["startDistance"] = 9;
        VERIFY_CONTAINS(linesOf(validate(scenario)), "only 8 apart; starts need at least 9");

        scenario = openField(3);
        scenario.lanes = {{"a", LaneAxis::Vertical, {{0, 0}}}, {"b", LaneAxis::Horizontal, {{2, 2}}}};
        VERIFY_CONTAINS(linesOf(validate(scenario)), "lane.count");
        scenario.thresholds = {{"lanesEachWay", 1}};
        QCOMPARE(linesOf(validate(scenario)), "");
    }

    void anUnusableThresholdIsReportedAndCanBeRemoved()
    {
        for (const Options& thresholds : {Options{{"startDistanse", 4}}, Options{{"unfairSteps", "many"}}}) {
            Scenario scenario = openField(3);
            scenario.thresholds = thresholds;
            VERIFY_CONTAINS(linesOf(validate(scenario)), "threshold.unusable warning");
            QCOMPARE(linesOf(validate(afterFix(scenario, validate(scenario).at(0)))), "");
        }
    }

    void acceptingNeedsAReasonAndAPlayableMap()
    {
        Scenario scenario = lopsided();
        VERIFY_CONTAINS(errorOf([&] { after(scenario, acceptFinding("Field", validate(scenario).at(0), "")); }),
                        "reason");
        scenario.pieces[0].at = {40, 40};
        VERIFY_CONTAINS(errorOf([&] { after(scenario, acceptFinding("Field", validate(scenario).at(0), "so")); }),
                        "stops play");
    }
};

HEXWRIGHT_TEST(ThresholdsTest)
