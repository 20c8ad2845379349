#include "../measured_files.h"
#include "formats/tiled/tileset_file.h"
#include "tiled_support.h"

#include <QImage>
#include <QLineF>
#include <QPainter>

using namespace hexwright;
using namespace hexwright::tiled_tests;

class TiledReadingTest : public QObject {
    Q_OBJECT

    static constexpr const char* flatHexes =
        "orientation='hexagonal' tilewidth='60' tileheight='52' hexsidelength='30' staggeraxis='x' staggerindex='odd'";

    static QByteArray mapWith(const QByteArray& content, const QByteArray& shape = flatHexes, int side = 2)
    {
        const QByteArray size = QByteArray::number(side);
        return "<map width='" + size + "' height='" + size + "' " + shape +
               "><tileset firstgid='1' name='Land' tilewidth='60' tileheight='52'>"
               "<image source='land.png'/></tileset>" +
               content + "</map>";
    }

    static QByteArray layerWith(const QByteArray& data, const QByteArray& coding = "encoding='csv'")
    {
        return "<layer name='Ground' width='2' height='2'><data " + coding + ">" + data + "</data></layer>";
    }

    static ReadScenario read(const QByteArray& bytes, const Scratch& scratch = {}, const QString& name = "map.tmx")
    {
        return readScenarioFile(scratch.write(name, bytes));
    }

    static QByteArray zlibOf(const QByteArray& bytes) { return qCompress(bytes).mid(4); }
    static QColor dotColor(int tile) { return {10 + 15 * tile, 0, 200}; }

    /// Sixteen tiles, each with a dot in its middle.
    static void writeDots(const Scratch& scratch)
    {
        QImage dots(60 * 16, 52, QImage::Format_ARGB32);
        dots.fill(Qt::transparent);
        QPainter painter(&dots);
        for (int tile = 0; tile < 16; ++tile)
            painter.fillRect(60 * tile + 29, 25, 2, 2, dotColor(tile));
        painter.end();
        QVERIFY(dots.save(scratch.path("land.png")));
    }

    static QHash<QRgb, QPoint> pixelsByColor(const QImage& image)
    {
        QHash<QRgb, QPoint> pixels;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                pixels[image.pixel(x, y)] = {x, y};
        }
        return pixels;
    }

private slots:
    void mapsHaveTheirTilesAndNeighbours_data() { addMeasuredFiles("tiled"); }

    void mapsHaveTheirTilesAndNeighbours()
    {
        QFETCH(const QString, path);
        const TileMap tiles = readScenarioFile(path).scenario.tiles;
        int sides = 0;
        tiles.forEach([&](Cell cell, Tile /*tile*/) {
            for (const Cell step : directions(GridKind::Hex))
                sides += tiles.contains(cell + step) ? 1 : 0;
        });
        QTEST(QString("tiles=%1 pairs=%2").arg(tiles.size()).arg(sides / 2), "expected");
    }

    void flippedTilesAreOneTypeInEveryEncoding_data()
    {
        QTest::addColumn<QByteArray>("layer");
        const QByteArray raw = QByteArray::fromHex("01000010 01000080 01000020 00000000");
        QTest::newRow("csv") << layerWith("268435457,2147483649,536870913,0");
        QTest::newRow("3.0") << layerWith("268435457.0,2147483649.0,1.0,0.0");
        QTest::newRow("xml") << layerWith("<tile gid='268435457'/><tile gid='2147483649'/><tile gid='1'/><tile/>", "");
        QTest::newRow("base64") << layerWith(raw.toBase64(), "encoding='base64'");
        QTest::newRow("zlib") << layerWith(zlibOf(raw).toBase64(), "encoding='base64' compression='zlib'");
        QTest::newRow("gzip") << layerWith("H4sIAAAAAAACA2NkYBBgZGBoAGIFBiAAAKQfTwYQAAAA",
                                           "encoding='base64' compression='gzip'");
        QTest::newRow("zstd") << layerWith((QByteArray::fromHex("28b52ffd 2010 810000") + raw).toBase64(),
                                           "encoding='base64' compression='zstd'");
    }

    void flippedTilesAreOneTypeInEveryEncoding()
    {
        QFETCH(QByteArray, layer);
        const ReadScenario map = read(mapWith(layer));
        QCOMPARE(map.scenario.tiles.size(), 3);
        QCOMPARE(map.scenario.tileTypes.size(), 1U);
        QCOMPARE(typeAt(map.scenario, {0, 1}), "land-0");
        QVERIFY(map.foreignTiles);
    }

    void neighboursAndObjectsAreWhereTiledDrawsThem_data()
    {
        QTest::addColumn<QByteArray>("shape");
        QTest::addColumn<int>("corner");
        for (const QByteArray axis : {"x", "y"}) {
            for (const QByteArray index : {"odd", "even"}) {
                for (const auto& [side, corner] : {std::pair(30, 0), {31, 0}, {30, -3}, {31, -18}}) {
                    QTest::addRow("%s %s %d %d", axis.data(), index.data(), side, corner)
                        << QByteArray("orientation='hexagonal' tilewidth='60' tileheight='52' staggeraxis='" + axis +
                                      "' staggerindex='" + index + "' hexsidelength='" + QByteArray::number(side) + "'")
                        << corner;
                }
            }
        }
    }

    void neighboursAndObjectsAreWhereTiledDrawsThem()
    {
        if (!tiledIsInstalled())
            QSKIP("Tiled is not installed");
        QFETCH(QByteArray, shape);
        QFETCH(int, corner);
        const Scratch scratch;
        writeDots(scratch);
        QByteArray data = "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16";
        if (corner != 0) {
            shape += " infinite='1'";
            data = QString("<chunk x='%1' y='%1' width='4' height='4'>%2</chunk>").arg(corner).arg(data).toUtf8();
        }
        QByteArray content = "<layer width='4' height='4'><data encoding='csv'>" + data + "</data></layer>";
        scratch.write("map.tmx", mapWith(content, shape, 4));
        QVERIFY(runTiled(scratch, "tmxrasterizer", {"map.tmx", "map.png"}));
        const QHash<QRgb, QPoint> drawn = pixelsByColor(QImage(scratch.path("map.png")));
        const auto dotOf = [&](int tile) { return drawn.value(dotColor(tile).rgb()); };

        content += "<objectgroup>";
        for (int tile = 0; tile < 16; ++tile)
            content += QString("<object x='%1' y='%2'/>").arg(dotOf(tile).x()).arg(dotOf(tile).y()).toUtf8();
        const Scenario scenario = read(mapWith(content + "</objectgroup>", shape, 4), scratch).scenario;
        std::map<int, Cell> cells;
        scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) { cells[typeAt(scenario, cell).mid(5).toInt()] = cell; });
        QCOMPARE(cells.size(), 16U);
        for (const auto& [tile, cell] : cells) {
            QVERIFY(!dotOf(tile).isNull());
            if (corner == 0) // the picture of an infinite map begins elsewhere
                QCOMPARE(scenario.pieces[tile].at, cell);
            for (const auto& [other, otherCell] : cells)
                QCOMPARE(distance(GridKind::Hex, cell, otherCell) <= 1,
                         QLineF(dotOf(tile), dotOf(other)).length() < 70);
        }
    }

    void badMapsAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto zlibMap = [](const QByteArray& packed) {
            return mapWith(layerWith(packed.toBase64(), "encoding='base64' compression='zlib'"));
        };
        QTest::newRow("cut short") << zlibMap(zlibOf(QByteArray(16, 1)).chopped(5)) << "layer “Ground”: its zlib data";
        QTest::newRow("bomb") << zlibMap(zlibOf(QByteArray(1 << 24, 0))) << "too long";
        QTest::newRow("few") << mapWith(layerWith("1,1,1")) << "layer “Ground”: its data does not hold the 4 cells";
        QTest::newRow("word") << mapWith(layerWith("1,x,1,1")) << "cell 2";
        QTest::newRow("huge") << mapWith({}, flatHexes, 100'000) << "1024 × 1024";
        QTest::newRow("far apart") << mapWith(layerWith("<chunk x='0' y='0' width='1' height='1'>1</chunk>"
                                                        "<chunk x='900000' y='900000' width='1' height='1'>1</chunk>"))
                                   << "1024 × 1024";
        QTest::newRow("isometric") << mapWith({}, "orientation='isometric'") << "“isometric”";
        QTest::newRow("half a file") << mapWith(layerWith("1,1,1,1")).chopped(20) << "cut off";
        QTest::newRow("deep") << mapWith(QByteArray("<group>").repeated(500)) << "nested";
        QTest::newRow("tileset") << QByteArray("<tileset name='a'/>") << "is a tileset";
    }

    void badMapsAreRefusedWithTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { read(bytes); }), cause);
    }

    void higherLayersAreDecorationAndMakeBareTiles()
    {
        const Scratch scratch;
        QImage tiles(120, 52, QImage::Format_ARGB32);
        tiles.fill(Qt::transparent);
        QPainter(&tiles).fillRect(0, 0, 60, 52, Qt::green);
        QVERIFY(tiles.save(scratch.path("land.png")));
        const Scenario scenario =
            read(mapWith(layerWith("1,1,0,0") + "<group>" + layerWith("0,2,2,0") + "</group>"), scratch).scenario;
        QCOMPARE(typeAt(scenario, {1, 0}), "land-0");
        QCOMPARE(typeAt(scenario, {0, 1}), "land-1");
        QVERIFY(scenario.tiles.at({0, 1}).look.bare && !scenario.tiles.at({1, 0}).look.bare);
        QCOMPARE(scenario.layers.at(0).tiles.cells(), std::vector<Cell>({{0, 1}, {1, 0}}));
        QCOMPARE(scenario.tileTypes.size(), 2U);
        QCOMPARE(scenario.tileTypes[0].color, "#00ff00");
        const Sprite whole{.picture = Picture::fromBytes(bytesOfFile(scratch.path("land.png")).toStdString()),
                           .part{60, 0, 60, 52},
                           .place{-1000, -866, 2000, 1732},
                           .origin = "Land#1"};
        QVERIFY(scenario.tileTypes[1].art.variants == std::vector{whole});
    }

    void theRarerFeaturesAreReadAsTiledReadsThem()
    {
        const auto shared = [](const QString& name) {
            return readScenarioFile(sourcePath("tests/data/tiled/" + name)).scenario;
        };
        const Scenario list = shared("list-property.tmx");
        QCOMPARE(list.pieces.at(0).properties.at("loot"), R"(["gold",3])");
        QCOMPARE(list.areas.at(0).hexes.size(), 12U);
        QCOMPARE(shared("scaled-offset.tmx").pieces.at(0).at, Cell({1, 1}));
        const Piece hero = shared("template-tileset.tmx").pieces.at(0);
        QVERIFY(hero.kind == PieceKind::Start && hero.seat == 2);
        QCOMPARE(shared("hidden-layer.tmx").tiles.size(), 4);

        const Scratch scratch;
        writeScenarioFile(list, scratch.path("list.tmj"));
        VERIFY_CONTAINS(bytesOfFile(scratch.path("list.tmj")).simplified(),
                        R"([ { "type":"string", "value":"gold" }, {)");
        const Scenario json = readScenarioFile(scratch.path("list.tmj")).scenario;
        QVERIFY(json.pieces == list.pieces && json.areas == list.areas);

        scratch.write("a.tx", "<template><object type='start'><point/></object></template>");
        const Scenario classed =
            read(mapWith("<objectgroup><object template='a.tx' class='breeder'/></objectgroup>"), scratch).scenario;
        QVERIFY(classed.pieces.at(0).kind == PieceKind::Breeder);
    }

    void anEmbeddedPictureFillsTheGrid_data()
    {
        QTest::addColumn<QByteArray>("how");
        QTest::addColumn<QRect>("place");
        QTest::newRow("its size") << QByteArray() << QRect(-1000, -200, 1067, 1066);
        QTest::newRow("stretched") << QByteArray("tilerendersize='grid'") << QRect(-1000, -866, 2000, 1732);
        QTest::newRow("fitted") << QByteArray("tilerendersize='grid' fillmode='preserve-aspect-fit'")
                                << QRect(-867, -866, 1734, 1732);
    }

    void anEmbeddedPictureFillsTheGrid()
    {
        QFETCH(QByteArray, how);
        const QByteArray red = bytesOfFile(sourcePath("tests/data/tiled/red.png"));
        const Scenario scenario =
            read(mapWith("<tileset firstgid='9' name='In' " + how +
                         "><tile id='0'><image format='png'><data encoding='base64'>" + red.toBase64() +
                         "</data></image></tile></tileset>" + layerWith("9,0,0,0")))
                .scenario;
        const Sprite sprite = scenario.tileTypes.at(0).art.variants.at(0);
        QCOMPARE(sprite.picture.bytes(), stringView(red));
        QTEST(QRect(sprite.place.left, sprite.place.top, sprite.place.width, sprite.place.height), "place");

        const Scratch scratch;
        writeScenarioFile(scenario, scratch.path("a.tmj"));
        QVERIFY(readScenarioFile(scratch.path("a.tmj")).scenario.tileTypes.at(0).art.variants.at(0) == sprite);
    }

    void aTilesetAloneGivesTypesWithWeights()
    {
        Notices notices;
        const auto types = readTilesetFile(sourcePath("tests/data/tiled/rich/art/land.tsx"), Tiling(), notices);
        QCOMPARE(types.size(), 6U);
        QCOMPARE(types[1].name, "water");
        const Sprite& water = types[1].art.variants.at(0);
        QVERIFY(water.part == Box({35, 1, 32, 28}) && water.place == Box({-1000, -866, 2000, 1732}));
        QCOMPARE(4 * water.weight, types[0].art.variants.at(0).weight);
        const QString lost = Scratch().path("none.tsx");
        VERIFY_CONTAINS(errorOf([&] { readTilesetFile(lost, Tiling(), notices); }), "none.tsx");
    }

    void objectsBecomePiecesLanesAndAreas()
    {
        const Scratch scratch;
        scratch.write("hero.tx", "<template><object class='start' gid='1' width='60' height='52'><properties>"
                                 "<property name='seat' type='int' value='2'/></properties></object></template>");
        const ReadScenario map =
            read(mapWith(layerWith("1,1,1,1") +
                         "<group offsetx='45'><objectgroup offsety='26'><object template='hero.tx' x='0' y='104'/>"
                         "</objectgroup></group><objectgroup>"
                         "<object name='Chest' type='loot' gid='2147483649' x='0' y='104' width='60' height='52'/>"
                         "<object name='West' x='50' y='0' width='104' height='40' rotation='90'/>"
                         "<object name='Road' x='30' y='26'><polyline points='0,0 45,26'/></object>"
                         "<object id='9' x='900' y='900' width='9' height='9'/></objectgroup>"),
                 scratch);
        const std::vector<Piece> pieces{{.kind = PieceKind::Start, .at{1, 1}, .seat = 2},
                                        {.at{0, 1}, .name = "Chest", .properties{{"class", "\"loot\""}}}};
        QVERIFY(map.scenario.pieces == pieces);
        QVERIFY(map.scenario.areas == std::vector<Area>({{"West", {{0, 0}, {0, 1}}}}));
        QVERIFY(map.scenario.lanes.at(0).hexes == std::vector<Cell>({{0, 0}, {1, 0}}));
        VERIFY_CONTAINS(causesOf(map.notices), "object 9: it covers no tile");
    }

    void aSquareJsonMapIsToldByItsContent()
    {
        const Scratch scratch;
        scratch.write("own.tsj", requoted("{'type': 'tileset', 'name': 'own', 'tiles': [{'id': 0, 'properties': "
                                          "[{'name': 'tileType', 'type': 'string', 'value': 'wall'}]}]}"));
        const ReadScenario map =
            read(requoted("{'orientation': 'orthogonal', 'tilewidth': 8, 'tileheight': 8, 'infinite': true, "
                          "'tilesets': [{'firstgid': 1, 'source': 'own.tsj'}, {'firstgid': 5, 'source': 'gone.tsx'}], "
                          "'layers': [{'type': 'tilelayer', 'chunks': "
                          "[{'x': -2, 'y': -1, 'width': 2, 'height': 1, 'data': [2147483649, 7]}]}]}"),
                 scratch, "map.json");
        QVERIFY(map.scenario.grid == GridKind::Square);
        QCOMPARE(typeAt(map.scenario, {-2, -1}), "wall");
        QCOMPARE(typeAt(map.scenario, {-1, -1}), "gone-2");
        VERIFY_CONTAINS(causesOf(map.notices), "gone.tsx");
        QCOMPARE(read(scenarioWith("'properties': {'tilewidth': 8}"), scratch, "ours.json").scenario.properties.size(),
                 1U);
    }

    void aPointyMapOfTheLargestSizeFits()
    {
        const QByteArray tiles = zlibOf(QByteArray::fromHex("01000000").repeated(qsizetype{1024} * 1024)).toBase64();
        const QByteArray map = mapWith(layerWith(tiles, "encoding='base64' compression='zlib'"))
                                   .replace("'2'", "'1024'")
                                   .replace("axis='x'", "axis='y'");
        QCOMPARE(read(map).scenario.tiles.size(), 1024 * 1024);
    }
};

HEXWRIGHT_TEST(TiledReadingTest)
