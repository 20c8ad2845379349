#include "base/random.h"
#include "edit/resize.h"
#include "grid/hex.h"
#include "support/test.h"

#include <set>

namespace hexwright {

class ResizeTest : public QObject {
    Q_OBJECT

    static Scenario hexagonMap(int radius)
    {
        Scenario map;
        for (const Cell cell : hexagon({0, 0}, radius))
            map.tiles.set(cell, tileOf(Terrain::Generic));
        return map;
    }

    static void settle(Scenario& map, Cell at, std::uint8_t seat)
    {
        map.pieces.push_back({.kind = PieceKind::Start, .at = at, .seat = seat});
        for (const Cell cell : hexagon(at, 1))
            map.tiles.set(cell, {typeIndexOf(Terrain::Generic), static_cast<std::uint8_t>(cell == at ? 6 : 1), seat});
    }

    static QStringList lossesOf(const Resized& result)
    {
        QStringList texts;
        for (const Loss& loss : result.losses)
            texts << QString::fromStdString(loss.what.english());
        return texts;
    }

    /// A ragged map with holes, somewhere on either grid. Each tile has a level of its own, to be known by.
    static Scenario raggedMap(Random& random)
    {
        Scenario map;
        map.grid = random.below(4) == 0 ? GridKind::Square : GridKind::Hex;
        const Cell corner{random.between(-40, 40), random.between(-40, 40)};
        for (int index = 0; index < 225; ++index) {
            const Cell cell = corner + Cell{index / 15, index % 15};
            if (random.below(12) > 0)
                map.tiles.set(cell, {typeIndexOf(Terrain::Generic), static_cast<std::uint8_t>(index + 2)});
            if (map.tiles.contains(cell) && random.below(20) == 0)
                map.pieces.push_back({.kind = PieceKind::Breeder, .at = cell});
        }
        return map;
    }

    static std::set<std::array<int, 3>> neighboursAmong(const Scenario& map, const std::set<int>& levels)
    {
        std::set<std::array<int, 3>> pairs;
        map.tiles.forEach([&](Cell cell, Tile tile) {
            for (int way = 0; way < std::ssize(directions(map.grid)); ++way) {
                const Tile next = map.tiles.at(cell + directions(map.grid)[way]);
                if (levels.contains(tile.level) && levels.contains(next.level))
                    pairs.insert({tile.level, way, next.level});
            }
        });
        return pairs;
    }

private slots:
    void neighboursStayNeighboursAndNothingGoesUnlisted()
    {
        for (int seed = 1; seed <= 120; ++seed) {
            Random random(seed);
            const Scenario before = raggedMap(random);
            const Resize resize{random.between(-2, 4), static_cast<Side>(random.below(5))};
            const Resized result = resized(before, resize);
            std::set<int> kept;
            result.scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) { kept.insert(tile.level); });
            kept.erase(1);
            const QByteArray which = "seed " + QByteArray::number(seed);
            QVERIFY2(neighboursAmong(result.scenario, kept) == neighboursAmong(before, kept), which);

            std::size_t lostTiles = 0;
            for (const Loss& loss : result.losses)
                lostTiles += loss.isPiece() ? 0 : loss.at.size();
            QCOMPARE(static_cast<int>(kept.size() + lostTiles), before.tiles.size());
            QCOMPARE(std::ssize(result.scenario.pieces) + std::ranges::count_if(result.losses, &Loss::isPiece),
                     std::ssize(before.pieces));
            QVERIFY2((result.scenario.tiles.size() <=> before.tiles.size()) == (resize.grow <=> 0), which);
            for (const Piece& piece : result.scenario.pieces)
                QVERIFY2(result.scenario.tiles.contains(piece.at), which);
        }
    }

    void aHexagonStaysOneAndItsHoleStaysOpen()
    {
        Scenario small = hexagonMap(3);
        Scenario large = hexagonMap(5);
        small.tiles.set({1, 0}, {});
        large.tiles.set({1, 0}, {});
        QVERIFY(resized(small, {2}).scenario == large);
        QVERIFY(resized(large, {-2}).scenario == small);
    }

    void oneSideGrowsByWholeColumnsOrRows()
    {
        Scenario map;
        for (int index = 0; index < 12; ++index)
            map.tiles.set(hexAtOffset(index % 4, index / 4), tileOf(Terrain::Generic));
        QCOMPARE(resized(map, {1, Side::West}).added,
                 (std::vector{hexAtOffset(-1, 0), hexAtOffset(-1, 1), hexAtOffset(-1, 2)}));
        QCOMPARE(resized(map, {-1, Side::South}).removed,
                 (std::vector{hexAtOffset(0, 2), hexAtOffset(1, 2), hexAtOffset(2, 2), hexAtOffset(3, 2)}));
    }

    void lossesAreListedPiecesFirst()
    {
        Scenario map = hexagonMap(3);
        map.tiles.set({0, 3}, tileOf(Terrain::Wall));
        map.pieces = {{.kind = PieceKind::Breeder, .at = {3, 0}}};
        map.lanes = {{.name = "Cut", .hexes = {{0, -3}, {0, -2}}, .waypoints = {{0, -3}, {0, -2}}},
                     {.name = "Rim", .hexes = {{-3, 0}}}};
        map.waves = {{.lane = "Rim"}};
        const Resized result = resized(map, {-1});
        QCOMPARE(lossesOf(result),
                 QStringList({"the breeder at 3,0", "1 of the hexes of the lane “Cut”", "the lane “Rim”", "1 × Wall"}));
        QVERIFY(result.scenario.lanes == (std::vector<Lane>{{.name = "Cut", .hexes = {{0, -2}}}}));
        QCOMPARE(result.scenario.waves[0].lane, "");
    }

    void aStretchedStartTakesItsHomeAlong()
    {
        Scenario small = hexagonMap(5);
        settle(small, {0, -3}, 1);
        settle(small, {0, 3}, 2);
        small.tiles.setDetails({0, 3}, {.stockpile = 4});
        Scenario large = hexagonMap(9);
        settle(large, {0, -5}, 1);
        settle(large, {0, 5}, 2);
        large.tiles.setDetails({0, 5}, {.stockpile = 4});
        for (const auto& [from, grow, to] : {std::tuple(small, 4, large), std::tuple(large, -4, small)}) {
            const Resized result = resized(from, {grow, Side::All, true});
            QVERIFY(result.scenario == to);
            QCOMPARE(lossesOf(result), QStringList());
        }
        VERIFY_CONTAINS(lossesOf(resized(small, {-4, Side::All, true})).join('\n'), "the owner or level of");
    }

    void whatNamesADroppedPieceIsListed()
    {
        Scenario map = hexagonMap(2);
        map.pieces = {{.at = {0, 2}, .name = "Gate"}, {.at = {0, 0}, .name = "Well"}};
        map.waves = {{.point = "Well"}, {.point = "Gate"}};
        QCOMPARE(lossesOf(resized(map, {-1})), QStringList({"the spawn point at 0,2", "“Gate”, which wave 2 names"}));
    }

    void limitsAreNamed()
    {
        VERIFY_CONTAINS(errorOf([] { resized(hexagonMap(3), {1'000'000}); }), "1024");
        VERIFY_CONTAINS(errorOf([] { resized(hexagonMap(3), {1020, Side::South}); }), "1024");
        VERIFY_CONTAINS(errorOf([] { resized(hexagonMap(3), {-4}); }), "no tile");
    }
};

HEXWRIGHT_TEST(ResizeTest)

} // namespace hexwright
