#include "arenas.h"
#include "balance/tune/confirmation.h"
#include "catalog/review.h"
#include "edit/scenario_edits.h"
#include "support/test.h"

#include <set>

namespace hexwright::balance {

class TuneTest : public QObject {
    Q_OBJECT

    static constexpr AllowedTweaks onlyPieces{.tiles = false, .stretch = false};

    /// Stalkers appear beside seat 1. The pieces are the two starts, and the spawn point.
    static Scenario waveMap() { return arenaAt("bench/lopsided-wave.json"); }

    /// An empty board, on which seat 2 has a hero of twice the health.
    static Scenario giantMap()
    {
        Scenario map = waveMap();
        map.waves.clear();
        map.pieces.pop_back();
        Card giant = map.cards.front();
        giant.id = map.pieces[1].card = "giant";
        giant.hp = 48;
        map.cards.push_back(giant);
        return map;
    }

    static TuneRequest underRush(const AllowedTweaks& allowed = {})
    {
        return {.bots = {"rush"}, .allowed = allowed, .maxSeconds = std::nullopt, .maxGames = 100'000};
    }

    static Tally onOtherSeeds(const Scenario& scenario, const std::string& bot = "rush", std::int64_t games = 4000)
    {
        return Batch(scenario, {777, games, {{bot}}}).play({0, games});
    }

    static bool even(const Tally& tally)
    {
        return std::abs(tally.winRate(0).value - 0.5) <= 0.05 && std::abs(tally.winRate(1).value - 0.5) <= 0.05;
    }

    /// Checks that it is offered as meeting the aim.
    static Suggestion bestFor(const Scenario& scenario, const TuneRequest& request)
    {
        const Tuning tuning = tune(scenario, request);
        if (tuning.verdict != TuneVerdict::Found)
            throw std::runtime_error(tuning.summary.text.english());
        return tuning.suggestions.front();
    }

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
        const Suggestion best = bestFor(map, {.bots = {"rush"}, .maxSeconds = std::nullopt});
        QVERIFY(even(onOtherSeeds(best.scenario)));
        QCOMPARE(best.tweaks.size(), 1U);
        QVERIFY(best.scenario.cards == map.cards);
        QVERIFY(review(best.scenario).empty());
    }

    void aChangeNearTheEndOfTheBandIsOfferedIfNoneIsBetter()
    {
        Scenario map = waveMap();
        map.targets.seatWinRates = {{1, {45, 85}}};
        map.tiles.forEach([&](Cell cell, Tile) {
            if (cell != map.pieces[2].at && cell != Cell{1, -1})
                map.locked.push_back(cell);
        });
        const Suggestion best = bestFor(map, {.bots = {"rush"}, .allowed = onlyPieces, .maxSeconds = std::nullopt});
        QCOMPARE(best.scenario.pieces[2].at, Cell(1, -1));
    }

    void itsFiguresAreOfFreshSeedsAndOfASecondBot()
    {
        const Tuning tuning = tune(waveMap(), underRush());
        const Suggestion& best = tuning.suggestions.at(0);
        QVERIFY(best.games.plan.seed != tuning.plan.seed);
        QVERIFY(best.secondBot.has_value());
        const BeforeAndAfter second = best.secondBot.value_or(BeforeAndAfter{});
        QCOMPARE(second.plan.lineup.bots, std::vector<std::string>{"builder"});
        for (const BeforeAndAfter& games : {best.games, second}) {
            QVERIFY(games.plan.games >= 1000);
            QCOMPARE(Batch(waveMap(), games.plan).play({0, games.plan.games}).hash, games.before.hash);
            QCOMPARE(Batch(best.scenario, games.plan).play({0, games.plan.games}).hash, games.after.hash);
        }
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

    void aLongerGameTakesALargerBoard()
    {
        Scenario map = giantMap();
        map.pieces[1].card = map.pieces[0].card;
        map.targets.minutes = Band{14, 18};
        TuneRequest request = underRush();
        VERIFY_CONTAINS(errorOf([&] { tune(map, request); }), "too few playtests");
        request.pace = Pace{{2, 2, 2}};
        const Suggestion best = bestFor(map, request);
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
        const Suggestion best = bestFor(map, {.threads = 2, .maxSeconds = std::nullopt, .maxGames = 3500});
        QVERIFY(std::abs(onOtherSeeds(best.scenario, "marshal", 200).winRate(0).value - 0.5) <= 0.25);
    }

    void suggestionsDifferAndAreHeardOfInOrder()
    {
        TuneRequest request = underRush(onlyPieces);
        request.wanted = 3;
        std::vector<Scenario> heard;
        request.found = [&](const Suggestion& suggestion) { heard.push_back(suggestion.scenario); };
        const Tuning tuning = tune(waveMap(), request);
        std::set<Cell> moved;
        for (std::size_t index = 0; index < tuning.suggestions.size(); ++index) {
            const Suggestion& suggestion = tuning.suggestions[index];
            QVERIFY(suggestion.scenario == heard.at(index));
            QVERIFY(suggestion.scenario.tiles == waveMap().tiles);
            QVERIFY(even(onOtherSeeds(suggestion.scenario)));
            moved.insert(suggestion.tweaks.front().from.front());
        }
        QCOMPARE(moved.size(), 3U);
    }

    void lockedHexesStayAsTheyAre()
    {
        Scenario map = waveMap();
        QVERIFY(bestFor(map, underRush()).scenario.pieces[2] != map.pieces[2]);
        map.tiles.forEach([&](Cell cell, Tile) {
            if (cell.r <= -3)
                map.locked.push_back(cell);
        });
        const Scenario tuned = bestFor(map, underRush()).scenario;
        QVERIFY(even(onOtherSeeds(tuned)));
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
        QVERIFY(review(map).empty());
        Scenario unchecked = bestFor(waveMap(), underRush()).scenario;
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

    void cardNumbersChangeOnlyIfAllowed()
    {
        Scenario map = giantMap();
        TuneRequest request = underRush(onlyPieces);
        const Tuning without = tune(map, request);
        QCOMPARE(without.verdict, TuneVerdict::NothingHelps);
        QVERIFY(without.suggestions.empty() && without.editsTried > 0 && !without.cutShort);

        request.allowed.cards = true;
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
        const Suggestion best = bestFor(before, underRush({.pieces = false, .tiles = false, .cards = true}));
        const Patch undo = applyPatch(project, best.patch);
        QVERIFY(scenario(map.name) == best.scenario);
        QVERIFY(scenario("Copy").cards == before.cards);
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, best.patch); }), "has changed since");
        applyPatch(project, undo);
        QVERIFY(scenario(map.name) == before);
    }

    void anEvenMapIsLeftAlone()
    {
        const Tuning tuning = tune(evenDuel(), underRush());
        QCOMPARE(tuning.verdict, TuneVerdict::AlreadyFine);
        QVERIFY(tuning.suggestions.empty() && tuning.editsTried == 0);
    }

    void aLoneTeamNeedsTargets()
    {
        VERIFY_CONTAINS(errorOf([] { tune(arenaAt("tests/data/plain/last-light.json"), {}); }), "nothing to aim for");
    }

    void threadsDoNotChangeTheAnswer()
    {
        TuneRequest request = underRush();
        request.wanted = 2;
        const Tuning one = tune(waveMap(), request);
        request.threads = 5;
        const Tuning five = tune(waveMap(), request);
        QCOMPARE(five.gamesPlayed, one.gamesPlayed);
        for (const std::size_t index : {0U, 1U}) {
            QVERIFY(five.suggestions.at(index).scenario == one.suggestions.at(index).scenario);
            QCOMPARE(five.suggestions[index].games.after.hash, one.suggestions[index].games.after.hash);
        }
    }

    void itKeepsWithinItsGames()
    {
        TuneRequest request = underRush();
        request.wanted = 3;
        for (request.maxGames = 1; request.maxGames < 10'000; request.maxGames = 2 * request.maxGames + 1) {
            const Tuning tuning = tune(waveMap(), request);
            QVERIFY(tuning.gamesPlayed <= request.maxGames);
            QVERIFY(tuning.cutShort);
        }
    }

    void cancellingKeepsWhatWasConfirmed()
    {
        TuneRequest request = underRush();
        request.wanted = 3;
        request.found = [&](const Suggestion&) { std::ignore = request.progress.cancel(); };
        const Tuning tuning = tune(waveMap(), request);
        QCOMPARE(tuning.verdict, TuneVerdict::Found);
        QCOMPARE(tuning.suggestions.size(), 1U);
        QVERIFY(tuning.cutShort);
    }

    void aCancelledConfirmationClaimsNoGames()
    {
        const Scenario map = waveMap();
        const TuneRequest request = underRush();
        const Aim aim({}, {{1, 1}, {2, 2}}, {});
        TuneBudget allowance(request);
        Confirmer confirmer(map, aim, allowance, request);
        const Plan played = confirmer.confirm(map, 100).games.plan;
        QVERIFY(confirmer.underSecondBot(map, played).has_value());
        QVERIFY(request.progress.cancel());
        QVERIFY(!confirmer.underSecondBot(map, played).has_value());
        QCOMPARE(confirmer.confirm(map, 100).proof, Proof::None);
    }
};

HEXWRIGHT_TEST(TuneTest)

} // namespace hexwright::balance
