#include "base/random.h"
#include "grid/hex.h"
#include "model/limits.h"
#include "model/tile_map.h"
#include "support/test.h"

using namespace hexwright;

class TileMapTest : public QObject {
    Q_OBJECT

private slots:
    void chunksThatShareAHintAreToldApart()
    {
        Random random(2);
        ChunkTable<int> table;
        std::map<Cell, int> plain;
        const auto anyKey = [&] { return Cell{32 * random.between(-3, 3), 32 * random.between(-3, 3)}; };
        for (int step = 0; step < 2000; ++step) {
            const Cell added = anyKey();
            table[added] = plain[added] = step;
            const Cell erased = anyKey();
            table.erase(erased);
            plain.erase(erased);
            const Cell sought = anyKey();
            QCOMPARE(table.contains(sought), plain.contains(sought));
            QVERIFY(!plain.contains(sought) || table.find(sought)->second == plain[sought]);
        }
        QVERIFY(std::ranges::equal(table, std::vector<std::pair<Cell, int>>(plain.begin(), plain.end())));
    }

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
        QVERIFY(tiles.empty() && std::ranges::empty(tiles.chunks()) && tiles.details().empty());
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
