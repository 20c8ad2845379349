#include "maps.h"
#include "support/test.h"
#include "validate/validate.h"

namespace hexwright::generate {
namespace {

void runLaterSteps(Scenario& map, const Recipe& recipe, const Locked& locked = {})
{
    placeStarts(map, recipe, locked);
    clearRings(map, locked);
    placeSpecials(map, recipe, locked);
}

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void aBaseTakesItsGarrisonAlong()
    {
        Scenario map = generateMap({.players = 3});
        const Cell old = map.pieces.at(0).at;
        map.tiles.setDetails(old, {.garrison = 40, .properties = {{"name", "1"}}});
        placeStarts(map, {.seed = 987'654, .players = 3});
        const Cell base = map.pieces.at(0).at;
        QVERIFY(base != old);
        QVERIFY(map.tiles.details().at(base) == TileDetails{.garrison = 40});
        QVERIFY((map.tiles.details().at(old) == TileDetails{.properties = {{"name", "1"}}}));
    }

    void eachStepAddsOnlyItsOwnPart()
    {
        const auto countsAfter = [](Step last) {
            QList<int> counts{0, 0};
            generateMap({4, 3}, {}, last).tiles.forEach([&](Cell /*cell*/, Tile tile) {
                counts[0] += tile.owner == 0 ? 0 : 1;
                counts[1] += tile.type == typeIndexOf(Terrain::Generic) ? 0 : 1;
            });
            return counts;
        };
        QCOMPARE(countsAfter(Step::Layout), (QList{0, 0}));
        QCOMPARE(countsAfter(Step::Starts), (QList{3, 0}));
        QCOMPARE(countsAfter(Step::Rings), (QList{3, 0}));
        QVERIFY(countsAfter(Step::Specials)[1] > 9);
    }

    void aRingBecomesNobodysWithAllThatItHeld()
    {
        Scenario map = sampleFor(rulesNamed("territory"));
        const Cell base = basesOf(map)[0];
        const Cell held = base + hexDirections[0];
        const Cell kept = base + hexDirections[1];
        map.tiles.set(held, {typeIndexOf(Terrain::Trap), 4, 1});
        map.tiles.setDetails(held, {.rule = TileRule::Spawn, .garrison = 9, .properties = {{"name", "1"}}});
        clearRings(map, {kept});
        QVERIFY(map.tiles.at(held) == plainTile);
        QVERIFY((map.tiles.detailsAt(held) == TileDetails{.properties = {{"name", "1"}}}));
        QVERIFY(map.tiles.at(kept) == (Tile{plainType, 1, 1}) && map.tiles.at(base) == (Tile{plainType, 6, 1}));
    }

    void runningAgainLeavesNothingOfTheLastRun()
    {
        const Recipe recipe{7, 6, 31, 31};
        const Scenario original = generateMap(recipe);
        Scenario map = original;
        runLaterSteps(map, {8, 8});
        QCOMPARE(basesOf(map).size(), 8U);
        runLaterSteps(map, recipe);
        QVERIFY(map == original);
    }

    void handDrawnLayoutsGetSoundSeats()
    {
        for (const MapShape shape : {MapShape::Hexagon, MapShape::Ring, MapShape::Rhombus, MapShape::Triangle}) {
            for (const int players : {2, 3, 4, 6}) {
                Scenario map = handDrawn(shape, 29);
                runLaterSteps(map, {1, players});
                QCOMPARE(std::ssize(basesOf(map)), players);
                QCOMPARE(std::ranges::count(validate(map), Severity::Error, &Finding::severity), 0);
            }
        }
    }

    void lockedHexesAreLeftAlone()
    {
        Scenario map = generateMap({3, 6, 31, 31});
        const Scenario before = map;
        Locked locked;
        map.tiles.forEach([&](Cell cell, Tile /*tile*/) {
            if (cell.q <= 15)
                locked.insert(cell);
        });
        runLaterSteps(map, {4, 6}, locked);
        QVERIFY(map.tiles != before.tiles);
        for (const Cell cell : locked)
            QVERIFY(map.tiles.at(cell) == before.tiles.at(cell));
        for (const Piece& start : before.pieces)
            QCOMPARE(locked.contains(basesOf(map)[start.seat - 1]), locked.contains(start.at));
        QCOMPARE(std::ranges::count(validate(map), Severity::Error, &Finding::severity), 0);
    }

    void aMovedStartKeepsItsHero()
    {
        Scenario map = handDrawn(MapShape::Hexagon, 15);
        map.pieces.push_back({.kind = PieceKind::Start, .at = {7, 7}, .card = "warden", .seat = 2});
        placeStarts(map, {});
        QCOMPARE(basesOf(map), (std::vector<Cell>{{7, 2}, {7, 12}}));
        QCOMPARE(map.pieces.back().card, "warden");
    }

    void aStepThatCannotRunChangesNothing()
    {
        Scenario map = handDrawn(MapShape::Triangle, 8);
        const Scenario before = map;
        VERIFY_CONTAINS(errorOf([&] { placeStarts(map, {1, 6}); }), "no room for 6 bases");
        VERIFY_CONTAINS(errorOf([&] { placeSpecials(map, {}); }), "needs a map with starts");
        VERIFY_CONTAINS(errorOf([&] { placeStarts(map, {.symmetry = SymmetryKind::Turn2}); }), "has no twin");
        QVERIFY(map == before);
    }
};

} // namespace

HEXWRIGHT_TEST(StepsTest)

} // namespace hexwright::generate
