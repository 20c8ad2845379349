#include "balance/size_for_minutes.h"
#include "generate/generate.h"
#include "generate/sizes.h"
#include "samples/samples.h"
#include "support/test.h"

namespace hexwright::balance {

class SizeForMinutesTest : public QObject {
    Q_OBJECT

    const Scenario m_m0 = sampleFor(rulesNamed("territory"));

    /// Of one game on each of so many maps.
    double medianRoundsOn(generate::Recipe recipe, int maps) const
    {
        Tally tally;
        for (int map = 0; map < maps; ++map) {
            recipe.seed = deriveSeed(5, map);
            tally += Batch(generateMap(recipe, m_m0), {recipe.seed}).play({0, 1});
        }
        return tally.rounds.median();
    }

    QString paceIn(const Project& project, const Options& ruleOptions = {}, const std::optional<Pace>& given = {}) const
    {
        const MapPace found = paceForMaps({}, m_m0, project, {}, {}, ruleOptions, given);
        return QString("%1 %2").arg(found.originName).arg(found.pace.minutesPerRound.value);
    }

private slots:
    void thePresetsPlayAsLongAsTheySay()
    {
        for (const auto& [size, minutes, maps] :
             {std::tuple("small", Band{30, 60}, 60), {"medium", Band{60, 120}, 30}, {"large", Band{120, 240}, 15}}) {
            generate::Recipe recipe;
            setSize(recipe, size);
            const double median = medianRoundsOn(recipe, maps);
            QVERIFY2(median >= minutes.least && median <= minutes.most, size);
        }
        generate::Recipe marathon{.players = 24};
        setSize(marathon, "marathon");
        QVERIFY(medianRoundsOn(marathon, 3) > 240);
    }

    void otherMapsOfThePickedSizeLastAsLong()
    {
        const MapPace slow{readPace("2")};
        const TimedSize size = sizeForMinutes({}, m_m0, {140, 160}, slow, {});
        QVERIFY(size.fits && std::abs(size.minutes - 150) <= 5);
        QVERIFY(std::abs(medianRoundsOn({.width = size.side, .height = size.side}, 100) - 75) < 10);
        QCOMPARE(sizeForMinutes({.seed = 9, .width = 50}, m_m0, {140, 160}, slow, {3}).text.english(),
                 size.text.english());
        const Options quicker{{"speed", 2}, {"laneSpeed", 4}};
        QVERIFY(sizeForMinutes({}, m_m0, {140, 160}, slow, {}, quicker).side > size.side);
    }

    void aLengthOutOfReachGetsTheNearestSize()
    {
        const Options brief{{"roundLimit", 12}};
        const TimedSize tooLong = sizeForMinutes({.players = 12}, m_m0, {4, 6}, {readPace("1")}, {}, brief);
        QVERIFY(!tooLong.fits && tooLong.side == 20 && tooLong.minutes == 12);
        const TimedSize tooShort = sizeForMinutes({}, m_m0, {9000, 9000}, {readPace("1")}, {}, brief);
        QVERIFY(!tooShort.fits && tooShort.side == 201 && tooShort.minutes == 12);
    }

    void theBestPaceThatThereIsCounts()
    {
        Project project = sampleProject();
        QCOMPARE(paceIn(project), "rules 1");
        project.editScenario("M0").options["minutesPerRound"] = std::int64_t{3};
        QCOMPARE(paceIn(project), "project 3");
        ProjectScenario other = project.editScenario("M0");
        other.name = "M1";
        other.options["minutesPerRound"] = std::int64_t{4};
        project.scenarios.emplace_back(other);
        VERIFY_CONTAINS(errorOf([&] { paceIn(project); }), "“M0” and “M1” differ in minutesPerRound");

        project.playtests = std::vector(3, Playtest{.scenario = "M0", .rounds = 40, .seconds = 40 * 90});
        project.playtests.edit().push_back({.scenario = "Duel", .rounds = 10, .seconds = 6000});
        QCOMPARE(paceIn(project), "playtests 1.5");
        QCOMPARE(paceIn(project, {{"minutesPerRound", 5}}), "given 5");
        QCOMPARE(paceIn(project, {{"minutesPerRound", 5}}, readPace("0,5")), "given 0.5");
    }
};

HEXWRIGHT_TEST(SizeForMinutesTest)

} // namespace hexwright::balance
