#include "balance/explain/causes.h"
#include "catalog/review.h"
#include "edit/scenario_edits.h"
#include "support/test.h"
#include "tune_maps.h"

namespace hexwright::balance {

/// Which changes it finds.
class TuneTest : public QObject, TuneMaps {
    Q_OBJECT

private slots:
    void aLopsidedMapBecomesEven_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("traps") << "bench/lopsided-traps.json";
        QTest::newRow("wave") << "bench/lopsided-wave.json";
    }

    void aLopsidedMapBecomesEven()
    {
        QFETCH(const QString, file);
        const Scenario map = arenaAt(file);
        QVERIFY(std::abs(onOtherSeeds(map).winRate(0).value - 0.5) > 0.3);
        const Tuning tuning = tune(map, underRush());
        QCOMPARE(tuning.verdict, TuneVerdict::Found);
        const Suggestion& best = tuning.suggestions.front();
        QVERIFY(even(onOtherSeeds(best.scenario)));
        QCOMPARE(best.tweaks.size(), 1U);
        QVERIFY(best.scenario.cards == map.cards);
        QVERIFY(review(best.scenario).empty());
        QVERIFY(!isSameForEverySide(map) && isSameForEverySide(best.scenario));
        QCOMPARE(causesOf(tuning.diagnosis.ofWins.value_or(Explanation())).at(0).thing.kind,
                 map.waves.empty() ? ThingKind::Terrain : ThingKind::Wave);
        QVERIFY(tuning.gamesPlayed < 6000);
    }

    void aWaveForOneSideGetsATwinOrGoes()
    {
        const Scenario twinned = bestFor(waveMap(), underRush()).scenario;
        QCOMPARE(twinned.pieces.at(3).at, Cell(-2, 4));
        QVERIFY(twinned.waves.at(1) == (Wave{1, 3, "B", "stalker"}));

        Scenario map = waveMap();
        map.tiles.forEach([&](Cell cell, Tile) {
            if (cell != map.pieces[2].at)
                map.locked.push_back(cell);
        });
        const Suggestion removed = bestFor(map, underRush());
        QCOMPARE(titleOfEdits(removed), "Remove the wave of “stalker” at 2,-4 from round 1");
        QVERIFY(removed.scenario.waves.empty() && removed.scenario.pieces == emptyMap().pieces);
    }

    void aBreakIsMendedHoweverLightRegularPlayersMakeOfIt()
    {
        Scenario map = arenaAt("bench/lopsided-traps.json");
        map.cards.front().hp = 8;
        TuneRequest request = underRush();
        request.bots = {"regular"};
        const Scenario tuned = bestFor(map, request).scenario;
        QVERIFY(isSameForEverySide(tuned) && even(onOtherSeeds(tuned)));
    }

    void aWaveChangesWhereNothingElseMay()
    {
        Scenario map = waveMap();
        map.targets.seatWinRates = {{1, {35, 60}}};
        const Suggestion best = bestFor(map, underRush(allBut({TunedPart::Waves})));
        QCOMPARE(best.tweaks.at(0).numbers.at(0).path, std::string("wave1.round"));
        QVERIFY(std::abs(onOtherSeeds(best.scenario).winRate(0).value - 0.475) <= 0.125);
    }

    void aSymmetricMapStaysSo()
    {
        Scenario map = bestFor(waveMap(), underRush()).scenario;
        map.targets.rounds = Band{2, 4};
        const Scenario shorter = bestFor(map, underRush(allBut({TunedPart::Waves}))).scenario;
        QVERIFY(shorter.waves != map.waves && isSameForEverySide(shorter));

        const Chain chain{{TweakKind::MovePiece, 2, 0, 2, {{2, 0}}},
                          {TweakKind::ChangeTile, 0, 0, typeIndexOf(Terrain::Wall), {{3, 0}}}};
        QVERIFY(makeTweaks(map, chain).has_value());
        QVERIFY(map.pieces[2].at == Cell(2, -2) && map.pieces[3].at == Cell(-2, 2));
        QVERIFY(map.hasObstacle({3, 0}) && map.hasObstacle({-3, 0}) && isSameForEverySide(map));
    }

    void symmetryIsBrokenOnlyForATargetThatNeedsIt()
    {
        Scenario map = bestFor(waveMap(), underRush()).scenario;
        map.targets.seatWinRates = {{1, {65, 95}}};
        const Suggestion best = bestFor(map, underRush(allBut({TunedPart::Waves})));
        QVERIFY(!isSameForEverySide(best.scenario));
        VERIFY_CONTAINS(QString::fromStdString(best.report.sections[0].statements.back().text.english()),
                        "breaks the map’s symmetry");
    }

    void itAimsAtTheTargetsWithTheirBots()
    {
        Scenario map = waveMap();
        map.targets = {.bots = {"rush"}, .seatWinRates = {{1, {60, 80}}}};
        TuneRequest request = underRush();
        request.bots.clear();
        const Suggestion best = bestFor(map, request);
        QCOMPARE(best.games.plan.lineup.bots, map.targets.bots);
        QVERIFY(std::abs(onOtherSeeds(best.scenario).winRate(0).value - 0.7) <= 0.1);
    }

    void theHeroesHealthSetsTheLength()
    {
        Scenario map = giantMap();
        map.cards.back().hp = map.cards.front().hp;
        map.targets.minutes = Band{41, 49};
        TuneRequest request = underRush();
        VERIFY_CONTAINS(errorOf([&] { tune(map, request); }), "too few playtests");
        request.pace = Pace{{3, 3, 3}};
        const Tuning tuning = tune(map, request);
        QCOMPARE(tuning.verdict, TuneVerdict::Found);
        const std::vector<LengthTrial>& trials = tuning.diagnosis.lengthTrials;
        QCOMPARE(QString::fromStdString(trials.at(0).tweak.subject.english()), "HP of the cards “warden”, “giant”");
        QCOMPARE(std::ranges::count(trials, TweakKind::Stretch, [](auto& trial) { return trial.tweak.kind; }), 1);

        const Scenario& tuned = tuning.suggestions.at(0).scenario;
        QVERIFY(tuned.cards.front().hp > 2 * map.cards.front().hp && tuned.cards.back().hp == tuned.cards.front().hp);
        QVERIFY(std::abs(3 * onOtherSeeds(tuned).rounds.mean().value - 45) <= 4);
        QVERIFY(tuning.gamesPlayed < 4000);
    }

    void aSecondEditMakesRoomForTheFirst()
    {
        Scenario map = emptyMap();
        map.options["roundLimit"] = std::int64_t{8};
        map.targets.rounds = Band{11, 13};
        const Suggestion best = bestFor(map, underRush(allBut({TunedPart::Cards, TunedPart::Options})));
        QVERIFY(best.scenario.cards != map.cards && best.scenario.options != map.options);
        const Tally tally = onOtherSeeds(best.scenario);
        QVERIFY(std::abs(tally.rounds.mean().value - 12) <= 1 && tally.noWinner().value <= 0.05);
    }

    void withoutItsNumbersALongerGameTakesALargerBoard()
    {
        Scenario map = emptyMap();
        map.targets.rounds = Band{7, 9};
        const Suggestion best = bestFor(map, underRush({TunedPart::Cards}));
        QVERIFY(best.scenario.tiles.size() > map.tiles.size());
        QVERIFY(std::abs(onOtherSeeds(best.scenario).rounds.mean().value - 8) <= 1);
    }

    void itTunesTheTerritoryRules()
    {
        Scenario map = arenaAt("scenarios/m0.txt");
        Tile base = map.tiles.at(map.pieces[0].at);
        base.level = 9;
        map.tiles.set(map.pieces[0].at, base);
        map.targets.winRate = Band{25, 75};
        map.options["roundLimit"] = std::int64_t{90};
        QVERIFY(onOtherSeeds(map, "marshal", 50).winRate(0).value > 0.9);
        const Suggestion best =
            bestFor(map, {.expertGames = 0, .threads = 2, .maxSeconds = std::nullopt, .maxGames = 3500});
        QVERIFY(std::abs(onOtherSeeds(best.scenario, "marshal", 200).winRate(0).value - 0.5) <= 0.25);
    }

    void lockedHexesStayAsTheyAre()
    {
        Scenario map = waveMap();
        map.tiles.forEach([&](Cell cell, Tile) {
            if (cell.r <= -3 || cell == Cell{-2, 4})
                map.locked.push_back(cell);
        });
        const Scenario tuned = bestFor(map, underRush()).scenario;
        QVERIFY(even(onOtherSeeds(tuned)));
        QVERIFY(std::ranges::count(tuned.pieces, Cell{-2, 4}, &Piece::at) == 0);
        QVERIFY(tuned.pieces[0] == map.pieces[0] && tuned.pieces[2] == map.pieces[2]);
        QCOMPARE(tuned.locked, map.locked);
        for (const Cell cell : map.locked)
            QVERIFY(tuned.tiles.at(cell) == map.tiles.at(cell) && cell != tuned.pieces[1].at);
    }

    void aSavedCheckStillHolds()
    {
        Scenario map = waveMap();
        const RecordedGame idle{.seats = {{1}, {2}}, .rounds = {{.actions = {{1, "end"}, {2, "end"}}}}};
        map.checks = {{"Ambush", idle, {{.card = "stalker", .at = Cell{1, -4}}}}};
        map.locked = {{-2, 4}, {2, 2}};
        QVERIFY(review(map).empty());
        Scenario unchecked = map;
        unchecked.checks.clear();
        unchecked = bestFor(unchecked, underRush()).scenario;
        unchecked.checks = map.checks;
        QVERIFY(!review(unchecked).empty());
        const Scenario tuned = bestFor(map, underRush()).scenario;
        QVERIFY(tuned.checks == map.checks);
        QVERIFY(review(tuned).empty());
        QVERIFY(even(onOtherSeeds(tuned)));
    }

    void anErrorThatNoEditMendsIsNamed()
    {
        Scenario map = waveMap();
        map.cards.push_back({.id = "ouroboros", .kind = CardKind::Critter, .hp = 1, .evolvesTo = "ouroboros"});
        const Suggestion best = bestFor(map, underRush());
        QCOMPARE(best.oldErrors.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(best.oldErrors.front().english()), "ouroboros");
        QVERIFY(even(onOtherSeeds(best.scenario)));
    }

    void cardNumbersChangeUnlessTheyAreKept()
    {
        Scenario map = giantMap();
        TuneRequest request = underRush(allBut({TunedPart::Pieces}));
        const Tuning without = tune(map, request);
        QCOMPARE(without.verdict, TuneVerdict::NothingHelps);
        QVERIFY(without.suggestions.empty() && without.editsTried > 0 && !without.cutShort);

        request.kept.clear();
        const Suggestion best = bestFor(map, request);
        QVERIFY(best.scenario.cards != map.cards);
        QVERIFY(even(onOtherSeeds(best.scenario)));
    }

    void aPatchChangesOnlyItsScenarioAndRefusesAnEditedOne()
    {
        const Scenario map = giantMap();
        Project project;
        applyPatch(project, importScenario(map));
        applyPatch(project, duplicateScenario(map.name, "Copy"));
        const auto scenario = [&](const std::string& name) { return resolve(project, project.editScenario(name)); };
        const Scenario before = scenario(map.name);
        const Suggestion best = bestFor(before, underRush());
        const Patch undo = applyPatch(project, best.patch);
        QVERIFY(scenario(map.name) == best.scenario);
        QVERIFY(scenario("Copy").cards == before.cards);
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, best.patch); }), "has changed since");
        applyPatch(project, undo);
        QVERIFY(scenario(map.name) == before);
    }

    void aDeckChangesForItsScenarioAlone()
    {
        Scenario map = emptyMap();
        map.cards.push_back({.id = "storm", .kind = CardKind::Event, .effects = {{EffectKind::Damage, 12}}});
        map.decks = {{.name = "Events", .role = DeckRole::Event, .cards = {{"calm", 2}, {"storm", 8}}}};
        map.targets.rounds = Band{4, 6};
        Project project;
        applyPatch(project, importScenario(map));
        const Scenario before = resolve(project, project.editScenario(map.name));
        const Suggestion best = bestFor(before, underRush(allBut({TunedPart::Decks})));
        applyPatch(project, best.patch);
        QVERIFY(best.scenario.decks != before.decks && *project.decks == before.decks);
        QVERIFY(resolve(project, project.editScenario(map.name)) == best.scenario);
    }
};

HEXWRIGHT_TEST(TuneTest)

} // namespace hexwright::balance
