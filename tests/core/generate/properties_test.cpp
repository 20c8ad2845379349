#include "base/random.h"
#include "generate/screen_spot.h"
#include "generate/seeds.h"
#include "grid/footprints.h"
#include "maps.h"
#include "measure/walk_map.h"
#include "model/limits.h"
#include "support/test.h"
#include "validate/validate.h"

namespace hexwright::generate {
namespace {

int distanceToNearest(const std::vector<Cell>& bases, Cell cell)
{
    int nearest = limits::mapSide;
    for (const Cell base : bases)
        nearest = std::min(nearest, hexDistance(base, cell));
    return nearest;
}

void verifyBases(const Scenario& map, const Recipe& recipe)
{
    const std::vector<Cell> bases = basesOf(map);
    QCOMPARE(std::ssize(bases), recipe.players);
    for (int seat = 1; const Cell base : bases) {
        for (const Cell cell : hexagon(base, 2))
            QVERIFY(map.tiles.contains(cell));
        for (const Cell cell : hexagon(base, 1)) {
            QVERIFY(map.terrainAt(cell) == Terrain::Generic);
            QCOMPARE(int{map.tiles.at(cell).owner}, cell == base ? seat : 0);
            QCOMPARE(int{map.tiles.at(cell).level}, cell == base ? 6 : 1);
        }
        ++seat;
    }
}

void verifyLanes(const Scenario& map)
{
    QCOMPARE(map.lanes.size(), 6U);
    for (const Lane& lane : map.lanes) {
        for (const Cell cell : lane.hexes)
            QVERIFY(map.terrainAt(cell) == Terrain::Generic || map.terrainAt(cell) == Terrain::Nexus);
    }
    for (const Lane& down : std::span(map.lanes).first(3)) {
        for (const Lane& across : std::span(map.lanes).last(3)) {
            QVERIFY(down.axis == LaneAxis::Vertical && across.axis == LaneAxis::Horizontal);
            QVERIFY(std::ranges::any_of(down.hexes, [&](Cell cell) {
                return map.terrainAt(cell) == Terrain::Nexus && std::ranges::count(across.hexes, cell) == 1;
            }));
        }
    }
}

void verifyTiles(const Scenario& map, const Recipe& recipe)
{
    const WalkMap ground(map);
    const WalkMap::Walks walks = ground.walksFrom(basesOf(map).front(), StepCost::One);
    int specials = 0;
    map.tiles.forEach([&](Cell cell, Tile tile) {
        QVERIFY((CellBox{{}, {recipe.width - 1, recipe.height - 1}}.contains(screenCell(map.tiling(), cell))));
        QVERIFY(!ground.isOpen(cell) || walks.costTo(cell) != WalkMap::unreachable);
        QVERIFY(tile.level >= 1 && tile.level <= 6);
        specials += tile.type == typeIndexOf(Terrain::Generic) ? 0 : 1;
    });
    QVERIFY(2 * specials < map.tiles.size());
}

void verifySound(const Recipe& recipe)
{
    QString which = QString("seed %1").arg(recipe.seed);
    for (const auto& [id, value] : parametersOf(recipe))
        which += QString::fromStdString(' ' + id + '=' + optionText(value));
    Scenario map;
    const QString refusal = errorOf([&] { map = generatedWithSample(recipe); });
    QVERIFY2(refusal.isEmpty(), qPrintable(which + ": " + refusal));
    for (const Finding& finding : validate(map))
        QVERIFY2(finding.check == "seat.unfair", qPrintable(which + ": " + finding.message.english().c_str()));
    verifyBases(map, recipe);
    verifyLanes(map);
    verifyTiles(map, recipe);
    QVERIFY2(!QTest::currentTestFailed(), qPrintable(which));
}

class GeneratedMapsTest : public QObject {
    Q_OBJECT

private slots:
    void everySeatCountAndSizeIsSound()
    {
        const int rounds = std::max(qEnvironmentVariableIntValue("HEXWRIGHT_SEEDS"), 6);
        Random random(1);
        for (int players = 2; players <= limits::seats; ++players) {
            for (const int side : {smallestSide(players), 21, 31, 45, 65}) {
                for (int round = 0; round < rounds && side >= smallestSide(players); ++round) {
                    const std::array symmetries{SymmetryKind::None, SymmetryKind::Mirror,
                                                players % 2 == 0 ? SymmetryKind::Turn2 : SymmetryKind::None};
                    verifySound({random.next(), players, side, side,
                                 round % 2 == 0 ? rulesNamed("territory") : rulesNamed("arena"),
                                 symmetries[round % 3]});
                    if (QTest::currentTestFailed())
                        return;
                }
            }
        }
    }

    void anyParametersThatFitAreSound()
    {
        const int rounds = 30 * std::max(qEnvironmentVariableIntValue("HEXWRIGHT_SEEDS"), 6);
        Random random(2);
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            Recipe recipe{random.next(), random.between(2, limits::seats), random.between(15, 50),
                          random.between(15, 50)};
            recipe.pointy = round % 2 == 1;
            for (const OptionSpec& spec : parameterSpecs().subspan(4)) {
                setParameter(recipe, spec.id,
                             spec.choices.empty() ? std::to_string(random.between(spec.min, spec.max))
                                                  : std::string(spec.choices[random.below(3)]));
            }
            recipe.topLevel = 6;
            recipe.players += recipe.players % 2 * (recipe.symmetry == SymmetryKind::Turn2 ? 1 : 0);
            if (errorOf([&] { checkFit(recipe); }).isEmpty())
                verifySound(recipe);
        }
    }

    void specialsAndLevelsRiseWithDistance()
    {
        struct Band {
            double tiles = 0;
            double specials = 0;
            double levels = 0;
        };
        for (const auto& [players, side] : {std::pair(2, 21), {4, 31}, {8, 45}, {24, 65}}) {
            std::array<Band, 3> bands;
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                const Scenario map = generateMap({seed, players, side, side});
                const std::vector<Cell> bases = basesOf(map);
                map.tiles.forEach([&](Cell cell, Tile tile) {
                    if (const int distance = distanceToNearest(bases, cell); distance >= 2) {
                        Band& band = bands[(distance > 3 ? 1 : 0) + (distance > 7 ? 1 : 0)];
                        const Terrain terrain = *map.terrainAt(cell);
                        band.tiles += 1;
                        band.specials += terrain == Terrain::Generic || terrain == Terrain::Nexus ? 0 : 1;
                        band.levels += tile.level;
                    }
                });
            }
            QVERIFY(bands[0].specials > 0 && bands[0].specials / bands[0].tiles < 0.1);
            for (const int band : {1, 2}) {
                QVERIFY(bands[band].specials / bands[band].tiles > bands[band - 1].specials / bands[band - 1].tiles);
                QVERIFY(bands[band].levels / bands[band].tiles > bands[band - 1].levels / bands[band - 1].tiles);
            }
        }
    }

    void manyMapsOfUpToEightSeatsHaveEvenWalksAndLand()
    {
        int unfair = 0;
        for (const int players : {3, 4, 6, 8}) {
            for (const std::uint64_t seed : seedsFrom(1, 15))
                unfair += validate(generateMap({seed, players, 31, 31, Rules()})).empty() ? 0 : 1;
        }
        QVERIFY2(unfair < 36, qPrintable(QString::number(unfair)));
    }

    void twoSeatsFaceEachOtherOnAnyVerticalLane()
    {
        std::set<std::string> lanesUsed;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const Scenario map = generateMap({seed});
            const std::vector<Cell> bases = basesOf(map);
            QVERIFY(offsetRow(bases[0]) <= 6 && offsetRow(bases[1]) >= 14);
            const auto lane = std::ranges::find_if(map.lanes, [&](const Lane& next) {
                return std::ranges::count(next.hexes, bases[0]) + std::ranges::count(next.hexes, bases[1]) == 2;
            });
            QVERIFY(lane != map.lanes.end());
            lanesUsed.insert(lane->name);
        }
        QVERIFY(lanesUsed == (std::set<std::string>{"West", "Centre", "East"}));
    }

    void fourSeatsSitNorthEastSouthAndWest()
    {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const std::vector<Cell> bases = basesOf(generateMap({seed, 4, 31, 31}));
            QVERIFY(offsetRow(bases[0]) < 8 && bases[1].q > 22 && offsetRow(bases[2]) > 22 && bases[3].q < 8);
        }
    }

    void symmetryGivesEveryTileAnEqualTwin()
    {
        for (const SymmetryKind symmetry : {SymmetryKind::Mirror, SymmetryKind::Turn2}) {
            for (const int players : {2, 4, 6, 12}) {
                const Scenario map = generateMap({5, players, 31, 31, rulesNamed("territory"), symmetry});
                const bool turn = symmetry == SymmetryKind::Turn2;
                map.tiles.forEach([&](Cell cell, Tile tile) {
                    const ScreenSpot spot = ScreenSpot::of(cell, false);
                    const ScreenSpot other{turn || players > 2 ? 30 - spot.x : spot.x,
                                           turn || players == 2 ? 60 - spot.y : spot.y};
                    const Tile twin = map.tiles.at(other.hex(false));
                    QVERIFY(twin.type == tile.type && twin.level == tile.level &&
                            (twin.owner == 0) == (tile.owner == 0));
                });
            }
        }
    }
};

} // namespace

HEXWRIGHT_TEST(GeneratedMapsTest)

} // namespace hexwright::generate
