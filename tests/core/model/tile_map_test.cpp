#include "base/random.h"
#include "grid/hex.h"
#include "model/limits.h"
#include "model/tile_map.h"
#include "support/test.h"

using namespace hexwright;

class TileMapTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAPlainMap()
    {
        Random random(1);
        TileMap tiles;
        std::map<Cell, Tile> plain;
        for (int i = 0; i < 5000; ++i) {
            const Cell cell{random.between(-70, 70), random.between(-70, 70)};
            const Tile tile{static_cast<TileTypeIndex>(random.below(3))};
            tiles.set(cell, tile);
            if (tile.exists())
                plain[cell] = tile;
            else
                plain.erase(cell);
        }
        std::vector<std::pair<const Cell, Tile>> visited;
        CellBox box;
        tiles.forEach([&](Cell cell, Tile tile) {
            visited.emplace_back(cell, tile);
            box.include(cell);
        });
        QVERIFY(std::ranges::equal(visited, plain));
        QCOMPARE(tiles.size(), std::ssize(plain));
        QVERIFY(tiles.bounds() == box);
    }

    void aCopyKeepsItsTilesAndErasingLeavesNoTrace()
    {
        TileMap tiles;
        tiles.set({-1, 40}, tileOf(Terrain::Wall));
        tiles.setDetails({-1, 40}, {.garrison = 3});
        const TileMap copy = tiles;
        tiles.set({-1, 40}, {});
        QVERIFY(tiles.empty() && tiles.chunks().empty() && tiles.details().empty());
        QVERIFY(copy.at({-1, 40}) == tileOf(Terrain::Wall));
        QCOMPARE(copy.details().at({-1, 40}).garrison, 3);
    }

    void theSizeLimitAllowsARhombusOrARectangle()
    {
        const auto sizeError = [](std::initializer_list<Cell> corners) {
            TileMap tiles;
            for (const Cell corner : corners)
                tiles.set(corner, tileOf(Terrain::Generic));
            return errorOf([&] { checkMapSize(GridKind::Hex, tiles); });
        };
        QCOMPARE(sizeError({{0, 0}, {1023, 1023}}), "");
        QCOMPARE(sizeError({hexAtOffset(0, 1023), hexAtOffset(1023, 0)}), "");
        VERIFY_CONTAINS(sizeError({{0, 0}, {1024, 0}}), "1024");
        VERIFY_CONTAINS(sizeError({{0, 0}, {0, 1024}}), "1024");
    }
};

HEXWRIGHT_TEST(TileMapTest)
#include "tile_map_test.moc"
