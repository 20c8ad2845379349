#include "balance/explain/map_symmetry.h"
#include "balance/result.h"
#include "catalog/catalog.h"
#include "catalog/review.h"
#include "generate/generate.h"
#include "model/without_art.h"
#include "sim/playback.h"
#include "support/art_scenarios.h"
#include "support/test.h"

using namespace hexwright;

class ArtIsIdleTest : public QObject {
    Q_OBJECT

    static QStringList findingsOn(const Scenario& scenario)
    {
        QStringList findings;
        for (const Finding& finding : review(scenario))
            findings << QString::fromStdString(finding.message.english());
        return findings;
    }

    static std::uint64_t hashOfGame(const Scenario& scenario, std::uint64_t seed)
    {
        Playback game(makeRuleSet(scenario), {seed, {"novice"}});
        for (int round = 0; round < 6 && game.step(Stride::Round); ++round) {
        }
        return game.gameHash();
    }

    static std::size_t oddThingsIn(const Scenario& scenario)
    {
        return balance::oddThingsOf(scenario, balance::nearestSymmetryOf(scenario)).size();
    }

private slots:
    void itChangesNoGameAndNoResult_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* file :
             {"duel.json", "floodgate.json", "cinder-queen.json", "m0.json", "boards/scout.json", "boards/grid.json"})
            QTest::newRow(file) << file;
    }

    void itChangesNoGameAndNoResult()
    {
        QFETCH(const QString, file);
        const Scenario plain = withoutArt(readScenarioFile(sourcePath("scenarios/" + file)).scenario);
        for (std::uint64_t seed = 1; seed <= 2; ++seed) {
            const Scenario dressed = dressedUp(plain, seed);
            QCOMPARE(balance::fingerprintOf(dressed), balance::fingerprintOf(plain));
            QCOMPARE(hashOfGame(dressed, seed), hashOfGame(plain, seed));
            QCOMPARE(findingsOn(dressed), findingsOn(plain));
            QCOMPARE(balance::symmetriesOf(dressed).size(), balance::symmetriesOf(plain).size());
            QCOMPARE(oddThingsIn(dressed), oddThingsIn(plain));

            const balance::Plan plan{.seed = seed, .games = 2, .lineup = {{"novice"}}};
            const balance::BatchResult result = balance::runBatch(dressed, plan, {});
            QVERIFY(result.tally == balance::runBatch(plain, plan, {}).tally);
            QVERIFY(*result.scenario == withoutArt(*result.scenario));
        }
    }

    void groundThatOnlyLooksOtherwiseKeepsASymmetry()
    {
        Scenario duel = readScenarioFile(sourcePath("scenarios/duel.json")).scenario;
        const std::size_t symmetries = balance::symmetriesOf(duel).size();
        QVERIFY(symmetries > 0);
        const Cell start = duel.piecesOf(PieceKind::Start).front().at;
        Tile tile = duel.tiles.at(start);
        duel.tileTypes.push_back({.id = "daisies", .behavesAs = terrainOf(duel.tileTypes, tile.type)});
        tile.type = allTileTypes(duel.tileTypes).back();
        duel.tiles.set(start, tile);
        QCOMPARE(balance::symmetriesOf(duel).size(), symmetries);
        duel.tileTypes.back().moveCost = 5;
        QVERIFY(balance::symmetriesOf(duel).size() < symmetries);
    }

    void theGeneratorLaysTheSameMap()
    {
        const Scenario source = readScenarioFile(sourcePath("scenarios/duel.json")).scenario;
        QCOMPARE(balance::fingerprintOf(generate::generateMap({}, dressedUp(source, 1))),
                 balance::fingerprintOf(generate::generateMap({}, source)));
    }
};

HEXWRIGHT_TEST(ArtIsIdleTest)
