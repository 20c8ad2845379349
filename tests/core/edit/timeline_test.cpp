#include "core/edit/two_scenarios.h"
#include "edit/map_part.h"
#include "edit/ready_goals.h"
#include "edit/timeline_edits.h"
#include "grid/footprints.h"
#include "model/game_type.h"
#include "support/test.h"

namespace hexwright {
namespace {

/// Twenty rounds, and the spawn points A, B and C, which are each other's twins under threeFold().
Scenario threeGates()
{
    Scenario scenario;
    scenario.name = "Map";
    scenario.rules = defaultRules();
    scenario.options["roundLimit"] = std::int64_t{20};
    for (const Cell cell : brushCells(GridKind::Hex, {}, 9))
        scenario.tiles.set(cell, plainTile);
    scenario.pieces = {{.at = {0, -4}, .name = "A"}, {.at = {4, 0}, .name = "B"}, {.at = {-4, 4}, .name = "C"}};
    scenario.cards = {{.id = "rat", .name = "Rat", .kind = CardKind::Critter, .hp = 1, .ap = 1},
                      {.id = "nest", .name = "Nest", .kind = CardKind::Breeder, .hp = 5, .spawns = "rat"}};
    return scenario;
}

Symmetry threeFold()
{
    return {Tiling(), SymmetryKind::Turn3, {}};
}

Wave ratsAt(std::string point, int round, int every = 0, int until = 0)
{
    return {.round = round, .every = every, .point = std::move(point), .card = "rat", .until = until};
}

Scenario afterTimelineEdit(const Scenario& scenario, const Patch& patch)
{
    Project project;
    applyPatch(project, importScenario(scenario));
    applyPatch(project, patch);
    return resolved(project, "Map");
}

/// Such as "A2 B2 C5", sorted.
QString placesAndRounds(const Scenario& scenario)
{
    QStringList waves;
    for (const Wave& wave : scenario.waves)
        waves << QString::fromStdString(wave.point) + QString::number(wave.round);
    waves.sort();
    return waves.join(' ');
}

} // namespace

class TimelineEditsTest : public QObject {
    Q_OBJECT

private slots:
    void wavesThatCrossGetLinesOfTheirOwn()
    {
        Scenario scenario = threeGates();
        scenario.waves = {ratsAt("A", 2, 3, 9), ratsAt("A", 5), ratsAt("A", 9), ratsAt("Gone", 30)};
        const TimelineLayout layout(scenario);
        QCOMPARE(layout.rounds, 20);
        QCOMPARE(layout.latest, 30);
        QCOMPARE(layout.rows.size(), 4U);
        QCOMPARE(layout.rows[1].firstLine, 2);
        QCOMPARE(layout.rows[3].piece, -1);
        QCOMPARE(layout.entryAt(0, 5)->index, 0);
        QCOMPARE(layout.entryAt(1, 5)->index, 1);
        QCOMPARE(layout.entryAt(0, 9)->index, 2);
        QCOMPARE(layout.entryAt(4, 30)->index, 3);
        QVERIFY(layout.entryAt(0, 6) == nullptr && layout.entryAt(0, 11) == nullptr && layout.entryAt(9, 1) == nullptr);
        QVERIFY(layout.partIn(0, 1, 6, 9).waves == (std::vector{0, 2}));
    }

    void breedersAndTriggersComeAsTheRulesSay()
    {
        Scenario scenario = threeGates();
        scenario.pieces = {{.kind = PieceKind::Breeder, .card = "nest"},
                           {.kind = PieceKind::Breeder, .at = {2, 0}, .card = "nest", .flipped = true}};
        scenario.triggers = {{.number = 6, .repeat = true}, {TriggerKind::Cleared}};
        const TimelineLayout layout(scenario);
        const auto roundsOnLine = [&](int line) {
            QList<int> rounds;
            for (int round = 1; round <= 12; ++round) {
                if (layout.entryAt(line, round) != nullptr)
                    rounds << round;
            }
            return rounds;
        };
        QCOMPARE(roundsOnLine(0), (QList{3, 5, 7, 9, 11}));
        QCOMPARE(roundsOnLine(1), (QList{2, 4, 6, 8, 10, 12}));
        QCOMPARE(roundsOnLine(2), (QList{6, 12}));
        QCOMPARE(layout.entryAt(3, 4)->wave.round, 0);
    }

    void aRoundLimitThatIsNoNumberGivesTheUsualLength()
    {
        Scenario scenario = threeGates();
        scenario.options["roundLimit"] = std::string("long");
        QCOMPARE(TimelineLayout(scenario).rounds, roundLimitOption(scenario)->numberIn({}));
        QCOMPARE(TimelineLayout(afterTimelineEdit(scenario, setRoundLimit("Map", 0))).rounds, 1);
    }

    void stretchingRepeatsAndShrinkingEndsIt()
    {
        Wave wave = ratsAt("A", 3);
        stretchWave(wave, 10, 20);
        QVERIFY(wave == ratsAt("A", 3, 2, 9));
        stretchWave(wave, 20, 20);
        QVERIFY(wave == ratsAt("A", 3, 2, 0));
        raiseWave(wave, 2);
        stretchWave(wave, 4, 20);
        QVERIFY(wave == ratsAt("A", 3));
        stretchWave(wave, 4, 20);
        QVERIFY(wave == ratsAt("A", 3, 1, 4));
    }

    void aShiftKeepsEverythingOnTheTimeline()
    {
        Scenario scenario = threeGates();
        scenario.waves = {ratsAt("A", 3, 2, 19), ratsAt("B", 8)};
        QVERIFY(clampedShift(scenario, {{0, 1}}, {-9, -1}, 20) == (TimelineShift{-2, 0}));
        QVERIFY(clampedShift(scenario, {{0, 1}}, {99, 5}, 20) == (TimelineShift{12, 1}));
    }

    void twinsThatAreSelectedTogetherAreChangedOnce()
    {
        Scenario scenario = threeGates();
        scenario.waves = {ratsAt("A", 2), ratsAt("B", 2), ratsAt("C", 2),
                          ratsAt("A", 3), ratsAt("B", 3), ratsAt("C", 3)};
        const TimelinePart all{{0, 1, 2, 3, 4, 5}};
        QCOMPARE(placesAndRounds(afterTimelineEdit(scenario, moveOnTimeline("Map", all, {1}, threeFold()))),
                 "A3 A4 B3 B4 C3 C4");
        QCOMPARE(afterTimelineEdit(scenario, copyOnTimeline("Map", all, {4}, threeFold())).waves.size(), 12U);
        const auto oneMore = [](Wave& wave) { ++wave.count; };
        const Scenario larger = afterTimelineEdit(scenario, changeWaves("Map", all.waves, {}, oneMore, threeFold()));
        QCOMPARE(std::ranges::count(larger.waves, 2, &Wave::count), 6);
        QCOMPARE(placesAndRounds(afterTimelineEdit(scenario, removeFromTimeline("Map", {{1}}, threeFold()))),
                 "A3 B3 C3");
    }

    void aPasteKeepsItsShapeAndBringsItsCards()
    {
        Scenario source = threeGates();
        source.waves = {ratsAt("A", 2, 2, 6), ratsAt("B", 4)};
        source.triggers = {{.number = 5}};
        Scenario target = threeGates();
        target.cards.clear();
        const Patch paste = pasteOnTimeline("Map", source, {{0, 1}, {0}}, "B", 10, Symmetry());
        const Scenario pasted = afterTimelineEdit(target, paste);
        QVERIFY(pasted.waves == (std::vector{ratsAt("B", 10, 2, 14), ratsAt("C", 12)}));
        QCOMPARE(pasted.triggers.at(0).number, 13);
        QCOMPARE(pasted.cards.at(0).id, "rat");
        target.pieces.clear();
        VERIFY_CONTAINS(errorOf([&] { afterTimelineEdit(target, paste); }), "spawn point");
    }

    void aPastedWaveThatEndsBeforeItBeginsStillComesOnce()
    {
        Scenario source = threeGates();
        source.waves = {ratsAt("A", 9, 2, 4)};
        const Scenario pasted =
            afterTimelineEdit(threeGates(), pasteOnTimeline("Map", source, {{0}}, "A", 2, Symmetry()));
        QVERIFY(pasted.waves == std::vector{ratsAt("A", 2, 2, 1)});
    }

    void aBossComesAloneAndItsDeathWins()
    {
        Scenario scenario = threeGates();
        scenario.pieces.push_back({.kind = PieceKind::Start, .seat = 1});
        scenario.pieces.push_back({.kind = PieceKind::Start, .at = {1, 0}, .seat = 2});
        scenario.lanes = {{.name = "East", .hexes = {{3, 0}, {4, 0}}}};
        const Scenario after = afterTimelineEdit(scenario, sendBoss("Map", {.name = "Ogre"}, "B", 12));
        QCOMPARE(placesAndRounds(after), "B12");
        const Trigger win{TriggerKind::Kills, 1, after.waves[0].card, {{.kind = EffectKind::Win}}};
        QVERIFY(after.triggers == std::vector{win});
        QCOMPARE(teamsOf(after).size(), 1U);
        QVERIFY(placesOf(after, {{0}}) == (MapPart{.pieces = {1}, .lanes = {0}}));
    }
};

HEXWRIGHT_TEST(TimelineEditsTest)

} // namespace hexwright
