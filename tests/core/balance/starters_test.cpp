#include "balance/overview.h"
#include "catalog/review.h"
#include "samples/starters.h"
#include "support/test.h"

namespace hexwright {

class StartersTest : public QObject {
    Q_OBJECT

private slots:
    void eachPassesTheChecksAndMeetsItsTargets()
    {
        for (const Starter& starter : allStarters()) {
            const Scenario scenario = starter.scenario();
            QCOMPARE(scenario.name, starter.title.english());
            const std::vector<Finding> findings = review(scenario);
            QVERIFY2(findings.empty(), findings.empty() ? "" : findings.front().message.english().c_str());
            const balance::TargetCheck check =
                balance::checkTargets(scenario, {.games = 150}, {}, balance::orStatedPace({}, scenario));
            QVERIFY(check.hasTargets && check.problem.empty());
            for (const balance::Judgement& each : check.judgements)
                QVERIFY2(each.figure && !each.missed(), (scenario.name + ": " + each.title().english()).c_str());
        }
    }

    void anUnknownOneIsAnsweredWithTheList()
    {
        VERIFY_CONTAINS(errorOf([] { starterNamed("siege"); }), "skirmish, co-operative, tower-defence, conquest");
    }

    void onlyAPaceThatTheScenarioStatesStandsInForPlaytests()
    {
        Scenario scenario = starterNamed("skirmish").scenario();
        scenario.options["roundMinutes"] = std::int64_t{3};
        QCOMPARE(balance::orStatedPace({}, scenario).value().minutesPerRound.value, 3.0);
        QCOMPARE(balance::orStatedPace(balance::readPace("5"), scenario).value().minutesPerRound.value, 5.0);
        scenario.options["roundMinutes"] = std::string("slow");
        QVERIFY(!balance::orStatedPace({}, scenario));
        scenario.options.erase("roundMinutes");
        QVERIFY(!balance::orStatedPace({}, scenario));
        QCOMPARE(balance::assumedPaceOf(scenario).value().minutesPerRound.value, 2.0);
    }
};

HEXWRIGHT_TEST(StartersTest)

} // namespace hexwright
