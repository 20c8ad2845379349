#include "../../generate/maps.h"
#include "balance/even/ladder.h"
#include "balance/even/start_shifter.h"
#include "base/random.h"
#include "catalog/review.h"
#include "support/test.h"

namespace hexwright::balance {
namespace {

/// The most that a search could do to a map, without its games.
Scenario strainedMap(const Scenario& map, const MapImages& symmetry, Random& random)
{
    const generate::LayoutFacts site(map, {}, {map.locked.begin(), map.locked.end()});
    const MapDraft unmoved(map, site, symmetry);
    StartShifter shifter(unmoved, symmetry, {});
    std::map<int, int> leads;
    for (const Piece& start : map.piecesOf(PieceKind::Start))
        leads[start.seat] = random.between(-2 * wholePush, 2 * wholePush);
    shifter.learn(leads);
    const Scenario shifted = shifter.shifted();

    const MapDraft unchanged(shifted, site, symmetry);
    MapDraft draft = unchanged;
    const hexwright::Fairness land = measureFairness(shifted);
    for (const SeatStanding& seat : land.seats)
        Ladder(unchanged, site, land, seat).climb(draft, 2 * leads[seat.seat]);
    return draft.map();
}

void verifyPromisedBases(const Scenario& before, const Scenario& map)
{
    for (std::size_t index = 0; index < map.pieces.size(); ++index) {
        const Piece& piece = map.pieces[index];
        const bool isStart = piece.kind == PieceKind::Start;
        QVERIFY(hexDistance(piece.at, before.pieces[index].at) <= (isStart ? 2 : 0));
        if (!isStart)
            continue;
        const Tile base{plainType, 6, static_cast<std::uint8_t>(piece.seat)};
        for (const Cell cell : hexagon(piece.at, 2))
            QVERIFY(map.tiles.contains(cell));
        QVERIFY(map.tiles.at(piece.at) == base);
        for (const Cell step : hexDirections) {
            const Tile ring = map.tiles.at(piece.at + step);
            QVERIFY(ring == plainTile || ring == (Tile{plainType, 2}));
        }
    }
}

void verifyPromisedTiles(const Scenario& map, const generate::Recipe& recipe)
{
    const generate::LayoutFacts site(map, {}, {});
    const std::vector<int> steps = generate::distancesToStarts(map, site.graph());
    int specials = 0;
    int owned = 0;
    std::array<int, 2> tiles{};
    std::array<int, 2> levels{};
    for (Hex hex = 1; hex < site.graph().size(); ++hex) {
        const Tile tile = map.tiles.at(site.graph().cellOf(hex));
        const bool isNexus = tile.type == typeIndexOf(Terrain::Nexus);
        const auto holdsIt = [hex](const std::vector<Hex>& crossing) { return std::ranges::count(crossing, hex) > 0; };
        QVERIFY(isNexus ? std::ranges::any_of(site.crossings(), holdsIt)
                        : tile.type == plainType || !site.isOnLane(hex));
        QVERIFY(steps[hex] == 0 || (tile.level >= 1 && tile.level <= recipe.topLevel));
        QVERIFY(steps[hex] != 2 || tile.level <= 3);
        specials += tile.type == plainType ? 0 : 1;
        owned += tile.owner == wildSeat ? 0 : 1;
        if (steps[hex] > 0 && (steps[hex] <= 3 || steps[hex] >= 6)) {
            ++tiles[steps[hex] / 4 > 0 ? 1 : 0];
            levels[steps[hex] / 4 > 0 ? 1 : 0] += tile.level;
        }
    }
    QCOMPARE(owned, recipe.players);
    QVERIFY(2 * specials < map.tiles.size());
    // Near bases, levels are in the lower half of 1 to 6, and lower than far away.
    QVERIFY(2 * levels[0] < 7 * tiles[0]);
    QVERIFY(levels[0] * tiles[1] < levels[1] * tiles[0]);
}

class EvenPromisesTest : public QObject {
    Q_OBJECT

private slots:
    void noChangeBreaksAPromiseOfTheFirstFourSteps()
    {
        Random random(1);
        int moved = 0;
        for (int round = 0; round < std::max(qEnvironmentVariableIntValue("HEXWRIGHT_SEEDS"), 24); ++round) {
            const int players = std::array{2, 3, 4, 6, 8}[round % 5];
            const std::array symmetries{SymmetryKind::None, SymmetryKind::Mirror,
                                        players % 2 == 0 ? SymmetryKind::Turn2 : SymmetryKind::None};
            const int side = random.between(19, 25) + players;
            generate::Recipe recipe{
                random.next(),        players, side, side, rulesNamed(round % 4 == 3 ? "arena" : "territory"),
                symmetries[round % 3]};
            recipe.topLevel = random.between(4, 6);
            recipe.specialsFar = random.between(30, 60);
            const Scenario before = generatedWithSample(recipe);
            const MapImages symmetry = symmetryOfGround(before);
            QCOMPARE(symmetry.empty(), recipe.symmetry == SymmetryKind::None);

            const Scenario map = strainedMap(before, symmetry, random);
            QVERIFY(map.tiles != before.tiles);
            moved += map.pieces == before.pieces ? 0 : 1;
            verifyPromisedBases(before, map);
            verifyPromisedTiles(map, recipe);
            QCOMPARE(symmetryOfGround(map).size(), symmetry.size());
            for (const Finding& finding : review(map))
                QVERIFY2(finding.check == "seat.unfair", finding.message.english().c_str());
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("round %1").arg(round)));
        }
        QVERIFY(moved >= 8);
    }

    void lockedHexesAndTheirStartsStay()
    {
        Random random(2);
        Scenario before = generate::generatedWithSample({3, 6, 27, 27});
        std::ranges::copy_if(before.tiles.cells(), std::back_inserter(before.locked),
                             [](Cell cell) { return cell.q <= 13; });
        const Scenario map = strainedMap(before, {}, random);
        QVERIFY(map.tiles != before.tiles && map.pieces != before.pieces);
        for (const Cell cell : before.locked) {
            QVERIFY(map.tiles.at(cell) == before.tiles.at(cell));
            QCOMPARE(std::ranges::count(map.pieces, cell, &Piece::at),
                     std::ranges::count(before.pieces, cell, &Piece::at));
        }
    }
};

} // namespace

HEXWRIGHT_TEST(EvenPromisesTest)

} // namespace hexwright::balance
