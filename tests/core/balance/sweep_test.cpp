#include "arenas.h"
#include "balance/any_result.h"
#include "balance/sweep/point_figures.h"
#include "balance/sweep/sweep_report.h"
#include "edit/resize.h"
#include "generate/generate.h"
#include "generate/seeds.h"
#include "support/test.h"

namespace hexwright::balance {

class SweepTest : public QObject {
    Q_OBJECT

    const Scenario m_duel = arenaAt("tests/data/plain/duel.json");

    static SweepResult swept(const Scenario& source, std::vector<std::string> vary, std::int64_t games, int maps = 0)
    {
        return runSweep(source, planSweep(source, {{.games = games}, std::move(vary), maps}), {});
    }

    static std::uint64_t hashOfBatch(const Scenario& scenario, const Plan& plan)
    {
        return runBatch(scenario, plan, {}).tally.hash;
    }

private slots:
    void valuesAreReadAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* typed, const char* read) { QTest::newRow(typed) << typed << read; };
        row("grow=-1..2", "grow: -1, 0, 1, 2");
        row(" Grow = 3..1, +2, −1", "grow: 3, 2, 1, -1");
        row("WARDEN.HP=10..35:10", "warden.hp: 10, 20, 30");
        row("size=Small,40 × 30,20..30:10", "size: small, 40x30, 20x20, 30x30");
        row("heroes=Breaker + warden", "heroes: breaker+warden");
        row("wildDisruption=all", "wildDisruption: false, true");
    }

    void valuesAreReadAsPeopleTypeThem()
    {
        QFETCH(QString, typed);
        const SweepAxis axis = planSweep(m_duel, {.vary = {typed.toStdString()}}).axes.front();
        QStringList values;
        for (const std::string& value : axis.values)
            values << QString::fromStdString(value);
        QTEST(QString::fromStdString(axis.id) + ": " + values.join(", "), "read");
    }

    void aBadAxisIsRefused_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* typed, const char* cause) { QTest::newRow(typed) << typed << cause; };
        row("grow", "not of the form AXIS=VALUES");
        row("grow=", "axis grow: it has no values");
        row("gorw=1", "did you mean “grow”?");
        row("grow=1.5", "not a whole number");
        row("grow=1..5:0", "not a whole number");
        row("grow=1 grow=2", "varied twice");
        row("size=tiny", "there are small, medium");
        row("seats=3", "need generated maps");
        row("seats=1 size=small", "at least two seats");
        row("heroes=warden+nobody", "no hero “nobody”");
        row("wardn.hp=1", "did you mean “warden”?");
        row("warden.hpp=1", "did you mean “hp”?");
        row("goal=fun", "not one of lastStanding");
        row("income=-1", "-1 is not from 0");
        row("income=0..999999", "a sweep can have 1000");
        row("income=1..40 warden.hp=1..40", "1600 variations");
    }

    void aBadAxisIsRefused()
    {
        QFETCH(QString, typed);
        QFETCH(QString, cause);
        SweepRequest request;
        for (const QString& axis : typed.split(' '))
            request.vary.push_back(axis.toStdString());
        VERIFY_CONTAINS(errorOf([&] { planSweep(m_duel, request); }), cause);
    }

    void aPointPlaysTheGamesOfTheSameEditByHand()
    {
        const Plan plan{.games = 8};
        const auto hashAt = [&](const char* axis) { return swept(m_duel, {axis}, plan.games).points[0].tally.hash; };
        QCOMPARE(hashAt("grow=0"), hashOfBatch(m_duel, plan));
        Scenario grown = m_duel;
        static_cast<ScenarioBody&>(grown) = resized(m_duel, {2, Side::All, true}).scenario;
        QCOMPARE(hashAt("grow=2"), hashOfBatch(grown, plan));
        QCOMPARE(hashAt("heroes=breaker+outrider"),
                 hashOfBatch(m_duel, {1, plan.games, {.heroes = {"breaker", "outrider"}}}));

        Scenario poor = m_duel;
        poor.options["income"] = std::int64_t{0};
        QCOMPARE(hashAt("income=0"), hashOfBatch(poor, plan));
        Scenario frail = m_duel;
        std::ranges::find(frail.cards, "warden", &Card::id)->hp = 5;
        QCOMPARE(hashAt("warden.hp=5"), hashOfBatch(frail, plan));
        QCOMPARE_NE(hashAt("warden.hp=5"), hashAt("grow=0"));
    }

    void fewerSeatsPlayOnADrawnMap()
    {
        const SweepResult result = swept(arenaAt("tests/data/plain/crossroads.json"), {"seats=2..4"}, 2);
        for (std::size_t point = 0; point < 3; ++point) {
            QCOMPARE(result.points[point].seats.size(), point + 2);
            QCOMPARE(result.points[point].tally.games, 2);
        }
    }

    void generatedMapsFollowTheGridOfSizesAndSeats()
    {
        for (const Scenario& source : {m_duel, arenaAt("scenarios/m0.txt")}) {
            const SweepResult result = swept(source, {"size=small,medium", "seats=2,3"}, 2, 2);
            QCOMPARE(pointTitle(result.plan, 1), "size=small seats=3");
            QCOMPARE(result.games(), 8);
            QCOMPARE(result.points[1].seats.size(), 3);
            QCOMPARE(result.points[2].maps.at(1).games, 1);
            QVERIFY(result.points[2].tiles() > result.points[0].tiles());
            QVERIFY(scenarioOfPoint(source, result.plan, 0, 0).tiles !=
                    scenarioOfPoint(source, result.plan, 0, 1).tiles);
        }
    }

    void generatedMapsKeepTheCardsAndOnlyAChosenRoundLimit()
    {
        Scenario source = generate::generateMap({.width = 20, .height = 20}, arenaAt("scenarios/m0.json"));
        const auto larger = [&] { return scenarioOfPoint(source, planSweep(source, {.vary = {"size=40x40"}}), 0, 1); };
        QCOMPARE(larger().cards.size(), 4U);
        QCOMPARE(generate::storedRecipe(larger())->seed, generate::derivedSeed(1, 1));
        QCOMPARE(optionText(larger().options.at("roundLimit")), "840");
        source.options["roundLimit"] = std::int64_t{90};
        QCOMPARE(optionText(larger().options.at("roundLimit")), "90");
    }

    void aPointThatCannotBePlayedDoesNotStopTheOthers()
    {
        const SweepResult result = swept(m_duel, {"grow=-9,0"}, 3);
        QVERIFY(result.complete());
        QCOMPARE(result.games(), 3);
        VERIFY_CONTAINS(QString::fromStdString(result.points[0].problem().english()), "would leave no tile");
    }

    void theValuesThatMeetATargetInMinutesAreNamed()
    {
        Scenario source = m_duel;
        source.targets.minutes = Band{15, 35};
        const SweepResult result = swept(source, {"roundLimit=1..4"}, 4);
        const auto answer = [&](const std::optional<Pace>& pace) {
            const Report report = sweepReport(result, pace);
            QString text;
            for (const Statement& statement : report.sections.front().statements)
                text += QString::fromStdString(statement.text.english());
            return text;
        };
        VERIFY_CONTAINS(answer(Pace{{10, 10, 10}}), "Met by: roundLimit=2, roundLimit=3.");
        VERIFY_CONTAINS(answer(Pace{{10, 8, 12}, 5}), "Met, but not yet certain, by: roundLimit=3.");
        VERIFY_CONTAINS(answer(Pace{{1, 1, 1}}), "No value meets the target.");
        VERIFY_CONTAINS(answer({}), "Minutes cannot be judged");
    }

    void intervalsOverMapsCoverTheGeneratorsRate()
    {
        // Seat 1 wins 20% to 80% on a map, and so half of all games.
        Random random(7);
        int covered = 0;
        int coveredPlainly = 0;
        for (int trial = 0; trial < 400; ++trial) {
            std::vector<MapSum> maps(10, {0, 100});
            std::int64_t wins = 0;
            for (MapSum& map : maps) {
                const auto percent = 20 + random.below(61);
                for (int game = 0; game < map.games; ++game)
                    map.sum += random.below(100) < percent ? 1 : 0;
                wins += map.sum;
            }
            covered += rateOverMaps(maps).covers(0.5) ? 1 : 0;
            coveredPlainly += rateOf(wins, 1000).covers(0.5) ? 1 : 0;
        }
        QVERIFY2(covered >= 368 && covered <= 394, qPrintable(QString::number(covered)));
        QVERIFY(coveredPlainly < 250);
    }
};

HEXWRIGHT_TEST(SweepTest)

} // namespace hexwright::balance
