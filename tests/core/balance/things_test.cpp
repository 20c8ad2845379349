#include "arenas.h"
#include "balance/batch.h"
#include "balance/explain/things.h"
#include "support/test.h"

namespace hexwright::balance {

class ThingsTest : public QObject {
    Q_OBJECT

    static QStringList suspectsIn(const Scenario& scenario)
    {
        QStringList phrases;
        for (const Thing& thing : thingsIn(scenario)) {
            if (thing.isSuspect())
                phrases << QString::fromStdString(phraseOf(thing, scenario).english());
        }
        return phrases;
    }

    /// The even duel, with a change.
    static Scenario duelWith(const std::function<void(Scenario&)>& change)
    {
        Scenario duel = evenDuel();
        change(duel);
        return duel;
    }

    /// By seat, the events of a type in a dozen games that `isOne` accepts.
    static std::array<int, 3> countBySeat(const Scenario& scenario, const std::string& bot, std::string_view type,
                                          const std::function<bool(const Event&)>& isOne, int games = 12)
    {
        const Batch batch(scenario, {1, games, {{bot}}});
        std::array<int, 3> counts{};
        for (int number = 0; number < games; ++number) {
            const Playback game = playedOut(batch.rules(), batch.setupOf(number));
            for (const LogEntry& entry : game.log())
                counts.at(entry.event.subject.seat) += entry.kind->id == type && isOne(entry.event) ? 1 : 0;
        }
        return counts;
    }

private slots:
    void aSymmetricMapHasNoSuspect_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* path :
             {"bench/arena.json", "scenarios/duel.json", "scenarios/crossroads.json", "scenarios/m0.json"})
            QTest::newRow(path) << path;
    }

    void aSymmetricMapHasNoSuspect()
    {
        QFETCH(const QString, path);
        QVERIFY(!thingsIn(arenaAt(path)).empty());
        QCOMPARE(suspectsIn(arenaAt(path)), {});
    }

    void whatBreaksTheSymmetryIsTheOneSuspect_data()
    {
        QTest::addColumn<Scenario>("duel");
        const auto row = [](const char* phrase, const std::function<void(Scenario&)>& change) {
            QTest::newRow(phrase) << duelWith(change);
        };
        row("the loot at 1,-4", [](Scenario& duel) { duel.tiles.set({1, -4}, tileOf(Terrain::Loot)); });
        row("the traps at -3,1 and -3,2", [](Scenario& duel) { // they touch a trap that has a twin
            duel.tiles.set({-3, 1}, tileOf(Terrain::Trap));
            duel.tiles.set({-3, 2}, tileOf(Terrain::Trap));
        });
        row("the gap at 0,-2", [](Scenario& duel) { duel.tiles.set({0, -2}, {}); });
        row("the wave of “spider” at -4,0 from round 2", [](Scenario& duel) { duel.waves.push_back(duel.waves[0]); });
        row("the waves of “spider” at -4,0 and 4,0", [](Scenario& duel) { duel.waves[0].count = 3; });
        row("the synthesizer at 2,3", [](Scenario& duel) { duel.pieces.erase(duel.pieces.begin() + 3); });
        row("the synthesizers at -3,-2 and 2,3", [](Scenario& duel) { duel.pieces[3].at = {-3, -2}; });
        row("seat 2’s start at 0,3 rather than 0,4", [](Scenario& duel) { duel.pieces[1].at = {0, 3}; });
        row("5 of the Rad that seat 2 starts with", [](Scenario& duel) { duel.pieces[1].rad += 5; });
        row("moving first", [](Scenario& duel) { duel.options["initiative"] = std::string("fixed"); });
        row("the card “mail” that seat 1 starts with", [](Scenario& duel) {
            duel.cards.push_back({.id = "mail", .kind = CardKind::Equipment, .armour = 1});
            duel.pieces[0].loadout = {"mail"};
        });
        row("trigger 1", [](Scenario& duel) {
            duel.triggers.push_back(
                {.number = 3, .effects = {{.kind = EffectKind::Spawn, .card = "spider", .point = "A"}}});
        });
        QTest::newRow("the pairing of “warden” with “giant”") << duelWithAGiant();
    }

    void whatBreaksTheSymmetryIsTheOneSuspect()
    {
        QFETCH(const Scenario, duel);
        QCOMPARE(suspectsIn(duel), {QTest::currentDataTag()});
        const Thing suspect = thingsIn(duel).front();
        const Scenario mended = without(duel, suspect);
        QVERIFY(mended != duel);
        if (suspect.kind != ThingKind::MovingFirst)
            QCOMPARE(suspectsIn(mended), {});
    }

    void groundThatOneSideHasMoreLeavesTheTwinsAsTheyAre()
    {
        Scenario duel = evenDuel();
        const int edge = duel.tiles.bounds().max.r;
        for (const Cell cell : evenDuel().tiles.cells()) {
            for (int row = 1; cell.r == edge && row <= 3; ++row)
                duel.tiles.set({cell.q, edge + row}, plainTile);
        }
        const QStringList suspects = suspectsIn(duel);
        QCOMPARE(suspects.size(), 1);
        VERIFY_CONTAINS(suspects.front(), "the gap");
    }

    void aPatchStaysWholeWhereAMirrorMeetsItByChance()
    {
        const std::vector<Thing> things = thingsIn(arenaAt("bench/lopsided-traps.json"));
        QCOMPARE(things.size(), 1);
        QCOMPARE(things[0].at.size(), 9);
    }

    void aBoardsSuspectsAreMovingFirstAndItsHandicap()
    {
        Scenario board = arenaAt("scenarios/boards/scout.json");
        QCOMPARE(suspectsIn(board), {"moving first"});
        const int weaker = board.pieces.back().seat;
        board.pieces.pop_back();
        const std::vector<Thing> things = thingsIn(board);
        QCOMPARE(suspectsIn(board).size(), 2);
        QCOMPARE(board.pieces[things[1].places.at(0)].seat, 3 - weaker);
    }

    void aTerritorysTileCountsByItsLevel()
    {
        Scenario map = arenaAt("scenarios/m0.json");
        const std::vector<Cell> cells = map.tiles.cells();
        const Cell raised = *std::ranges::find_if(cells, [&](Cell cell) { return map.tiles.at(cell) == plainTile; });
        map.tiles.set(raised, {plainType, 7});
        QCOMPARE(suspectsIn(map), {QString::fromStdString("the tile of level 7 at " + cellText(raised))});
    }

    void whatAGoalIsMadeOfIsNeverTakenAway()
    {
        const QString boss = suspectsIn(arenaAt("scenarios/cinder-queen.json")).join('\n');
        VERIFY_CONTAINS(boss, "the ability “Eruption” of the wild “Cinder Queen”");
        QVERIFY(!boss.contains("the unit “Cinder Queen”") && !boss.contains("Second phase"));
        QVERIFY(!suspectsIn(arenaAt("scenarios/floodgate.json")).join('\n').contains("“Gate”"));
    }

    void everyBotDoesWithoutABannedCard()
    {
        Scenario duel = evenDuel();
        duel.restrictions.bans = {{1, "lancer"}, {1, "spider"}};
        for (const char* bot : {"builder", "random", "regular"}) {
            const auto orders = countBySeat(duel, bot, "order", [](const Event& /*event*/) { return true; });
            QVERIFY2(orders[1] == 0 && orders[2] > 0, bot);
        }
    }

    void aBannedAbilityNeverFiresForThatSeat()
    {
        Scenario duel = evenDuel();
        const Effect rad{.kind = EffectKind::Rad, .amount = 1};
        duel.cards[0].abilities = {{.name = "Mint", .on = Occasion::TurnStart, .effects = {rad}},
                                   {.name = "Dig", .effects = {rad}, .ap = 1}};
        for (int banned = 0; banned < 2; ++banned) {
            duel.restrictions.bans = {{2, "warden", banned}};
            for (int ability = 0; ability < 2; ++ability) {
                const auto isIt = [&](const Event& event) { return event.ability == ability; };
                const auto firings = countBySeat(duel, "random", "ability", isIt, 2);
                QVERIFY(firings[1] > 0);
                QCOMPARE(firings[2] > 0, ability != banned);
            }
        }
    }

    void aLotLetsEitherSeatBeginABoardGame()
    {
        Scenario board = arenaAt("scenarios/boards/bridge.json");
        board.restrictions.firstByLot = true;
        const Tally tally = Batch(board, {1, 4000, {{"random"}}}).play({0, 4000});
        QVERIFY(rateOf(tally.wins[0], tally.games, 3).covers(0.5)); // 57% if seat 1 begins
    }
};

HEXWRIGHT_TEST(ThingsTest)

} // namespace hexwright::balance
