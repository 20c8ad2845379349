#include "../measured_files.h"
#include "base/random.h"
#include "formats/tile_mapping.h"
#include "qtbase/text.h"
#include "serial/scenario_json.h"
#include "tiled_support.h"
#include "view/art.h"

#include <QRegularExpression>

using namespace hexwright;
using namespace hexwright::tiled_tests;

/// Maps that came from Tiled go back as they were, but for what was edited.
class TiledSourceTest : public QObject {
    Q_OBJECT

    static QString valePath() { return sourcePath("tests/data/tiled/rich/maps/vale.tmx"); }
    static Scenario vale() { return readScenarioFile(valePath()).scenario; }
    static TileTypeIndex typeIn(const Scenario& scenario, const char* id)
    {
        return findTileType(scenario.tileTypes, id).value();
    }

    /// As if it lay beside its tilesets.
    static QByteArray textOf(const Scenario& scenario) { return prepareExport(scenario, valePath()).files.at(0).bytes; }

    static QByteArrayList linesThatDiffer(const Scenario& scenario)
    {
        QByteArrayList lines = textOf(scenario).split('\n');
        for (const QByteArray& line : bytesOfFile(valePath()).split('\n'))
            lines.removeOne(line);
        for (QByteArray& line : lines)
            line = line.trimmed();
        return lines;
    }

    /// As Tiled writes it with all that it links to, and without the folders of pictures.
    static QString savedByTiled(const Scratch& scratch, const QString& map)
    {
        if (!runTiled(scratch, "tiled",
                      {"--embed-tilesets", "--detach-templates", "--export-map", "tmx", map, "saved.tmx"}))
            return "Tiled cannot open " + map;
        return QString(bytesOfFile(scratch.path("saved.tmx")))
            .replace(QRegularExpression("source=\"[^\"]*/"), "source=\"");
    }

    /// What the rules read and what shows, without the numbers of types and variants.
    static QString gistOf(Scenario scenario)
    {
        QString gist;
        const auto describe = [&](Cell cell, Tile tile) {
            const auto shown = shownSprite(scenario.tileTypes, scenario.grid, cell, tile);
            const Look look = shown ? shown->look : Look();
            const unsigned half = look.turn / 3U; // is the same as both flips
            gist += QString("%1,%2 %3 %4 %5 %6 %7%8%9\n")
                        .arg(cell.q)
                        .arg(cell.r)
                        .arg(tile.level)
                        .arg(tile.owner)
                        .arg(shown ? QString::fromStdString(shown->sprite->origin) : "-")
                        .arg(tile.look.bare)
                        .arg(look.flippedAcross ^ half)
                        .arg(look.flippedDown ^ half)
                        .arg(look.turn % 3);
        };
        scenario.tiles.forEach([&](Cell cell, Tile tile) {
            gist += typeAt(scenario, cell) + ' ' + qstring(nameOf(*scenario.terrainAt(cell))) + ' ';
            describe(cell, tile);
        });
        for (DecorationLayer& layer : scenario.layers) {
            gist += QString::fromStdString(layer.name) + '\n';
            std::exchange(layer.tiles, {}).forEach(describe);
        }
        scenario.tiles = {};
        scenario.tileTypes.clear();
        scenario.source = {};
        return gist + QString::fromStdString(writeScenarioJson(scenario));
    }

    static Scenario throughFile(const Scenario& scenario, const Scratch& scratch, const QString& name = "vale.tmx")
    {
        writeScenarioFile(scenario, scratch.path(name));
        return readScenarioFile(scratch.path(name)).scenario;
    }

    static void editTiles(Scenario& scenario, Random& random, Cell cell)
    {
        const auto pick = [&](std::size_t count) {
            return static_cast<std::uint16_t>(random.below(static_cast<int>(count)));
        };
        Tile tile{.type = static_cast<TileTypeIndex>(1 + pick(terrainCount + scenario.tileTypes.size())),
                  .look{.flippedAcross = pick(2), .turn = pick(6)}};
        DecorationLayer& layer = scenario.layers[pick(scenario.layers.size())];
        switch (pick(9)) {
        case 0: layer.tiles.set(cell, tile); break;
        case 1: layer.visible = !layer.visible; break;
        case 2: layer.opacity = pick(101); break;
        case 3: std::swap(scenario.layers[1], scenario.layers.back()); break;
        case 4:
            scenario.layers.push_back({.name = "New " + std::to_string(scenario.layers.size()), .left = 250});
            break;
        case 5: scenario.tiles.set(cell, {}); break;
        case 6: scenario.tileTypes[pick(scenario.tileTypes.size())].behavesAs = Terrain::Wall; break;
        default: tile.level += pick(2); scenario.tiles.set(cell, tile);
        }
    }

    static void editObjects(Scenario& scenario, Random& random, Cell cell)
    {
        std::vector<Piece>& pieces = scenario.pieces;
        const auto piece = pieces.begin() + random.below(static_cast<int>(pieces.size()));
        switch (random.below(8)) {
        case 0: piece->at = cell; break;
        case 1: piece->rad = random.below(2); break;
        case 2: piece->properties["weight"] = "0.75"; break;
        case 3: pieces.insert(piece, {.kind = PieceKind::Unit, .at = cell, .card = "rat"}); break;
        case 4: pieces.erase(piece, piece + (pieces.size() > 1 ? 1 : 0)); break;
        case 5: scenario.lanes[0].hexes.push_back(cell); break;
        case 6: scenario.areas.insert(scenario.areas.begin(), {"A" + cellText(cell), {cell}}); break;
        default: scenario.properties["gravity"] = "1";
        }
    }

private slots:
    void aMapComesBackInEitherSyntax_data()
    {
        addMeasuredFiles("tiled");
        QTest::newRow("vale") << valePath() << QString();
        QTest::newRow("pointy") << sourcePath("tests/data/tiled/layers-pointy.tmx") << QString();
        QTest::newRow("template") << sourcePath("tests/data/tiled/template-tileset.tmx") << QString();
    }

    void aMapComesBackInEitherSyntax()
    {
        QFETCH(const QString, path);
        const Scratch scratch;
        const Scenario first = readScenarioFile(path).scenario;
        const WrittenScenario inPlace = prepareExport(first, path, {path.endsWith(".tmx") ? "tmx" : "tmj"});
        QCOMPARE(inPlace.files.size(), 1U);
        QCOMPARE(inPlace.files[0].bytes, bytesOfFile(path));

        Scenario scenario = throughFile(first, scratch, "kept.json");
        for (const char* name : {"a.tmj", "b.tmx"}) {
            scenario = throughFile(scenario, scratch, name);
            scenario.name = first.name;
            QCOMPARE(gistOf(scenario), gistOf(first));
            QVERIFY(!bytesOfFile(scratch.path(name)).contains("hexwright"));
        }
    }

    void tiledReadsAndDrawsTheSame_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("vale") << valePath();
        QTest::newRow("pointy") << sourcePath("tests/data/tiled/layers-pointy.tmx");
    }

    void tiledReadsAndDrawsTheSame()
    {
        if (!tiledIsInstalled())
            QSKIP("Tiled is not installed");
        QFETCH(const QString, path);
        const Scratch scratch;
        const QImage picture = drawnByTiled(scratch, path);
        const QString structure = savedByTiled(scratch, path);
        QVERIFY(!picture.isNull());
        Scenario scenario = readScenarioFile(path).scenario;
        for (const char* name : {"a.tmj", "b.tmx"}) {
            scenario = throughFile(scenario, scratch, name);
            QCOMPARE(drawnByTiled(scratch, name), picture);
            QCOMPARE(savedByTiled(scratch, name), structure);
        }
    }

    void onlyWhatWasEditedDiffers()
    {
        Scenario scenario = vale();
        scenario.tiles.set({0, 0}, {.type = typeIn(scenario, "land-2"), .look{.flippedDown = 1, .turn = 1}});
        scenario.layers.at(2).tiles.set({0, 0}, {typeIn(scenario, "props-0")});
        scenario.layers[1].name = "Woods";
        scenario.pieces.at(0).at.r += 1;
        scenario.pieces.at(1).properties["weight"] = "3.25";
        scenario.areas.at(0).name = "Pond";
        QCOMPARE(linesThatDiffer(scenario),
                 QByteArrayList({"1610612739,1,2,2,3,4,5,6,",
                                 R"(<layer id="5" name="Woods" width="8" height="5" tintcolor="#ffeedd">)",
                                 "7,0,0,0,0,0,0,0,", R"(<object id="1" template="../art/camp.tx" x="39.5" y="53"/>)",
                                 R"(<property name="weight" type="float" value="3.25"/>)",
                                 R"(<object id="3" name="Pond" type="zone" x="50" y="90" width="50" height="56">)"}));
    }

    void everyEncodingTakesAnEdit_data() { addMeasuredFiles("tiled"); }

    void everyEncodingTakesAnEdit()
    {
        QFETCH(const QString, path);
        Scenario scenario = readScenarioFile(path).scenario;
        const Scratch scratch;
        const Cell first = scenario.tiles.cells().front();
        scenario.tiles.set(first, {.type = scenario.tiles.at(first).type, .look{.flippedAcross = 1}});
        scenario.tiles.set(first + Cell{-21, 3}, scenario.tiles.at(first));
        const QString name = QFileInfo(path).completeBaseName() + (path.endsWith(".tmx") ? ".tmx" : ".tmj");
        QCOMPARE(gistOf(throughFile(scenario, scratch, name)), gistOf(scenario));
        for (const char* word : {"zlib", "gzip", "zstd", "base64", "chunk", "<tile gid"})
            QCOMPARE(bytesOfFile(scratch.path(name)).contains(word), bytesOfFile(path).contains(word));
    }

    void anyEditComesBack()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Scenario scenario = vale();
            for (const char* name : {"vale.tmx", "vale.tmj"}) {
                for (int edit = 0; edit < 6; ++edit) {
                    const Cell cell{random.below(11) - 2, random.below(9) - 4};
                    (edit % 2 == 0 ? editTiles : editObjects)(scenario, random, cell);
                }
                for (Area& area : scenario.areas)
                    std::erase_if(area.hexes, [&](Cell cell) { return !scenario.tiles.contains(cell); });
                const Scenario again = throughFile(scenario, {}, name);
                QCOMPARE(QString::number(seed) + gistOf(again), QString::number(seed) + gistOf(scenario));
                scenario = again;
            }
        }
    }

    void aShiftedMapKeepsItsPlaces()
    {
        Scenario scenario = readScenarioFile(sourcePath("tests/data/tiled/layers-pointy.tmx")).scenario;
        QVERIFY(scenario.pointy);
        const Cell way{5, -3};
        for (TileMap* tiles : {&scenario.tiles, &scenario.layers.at(0).tiles})
            std::exchange(*tiles, {}).forEach([&](Cell cell, Tile tile) { tiles->set(cell + way, tile); });
        scenario.pieces.at(0).at = scenario.pieces[0].at + way;
        scenario.source.shift = way;
        const Scratch scratch;
        QCOMPARE(gistOf(throughFile(scenario, scratch, "layers-pointy.tmx")), gistOf(scenario));
        VERIFY_CONTAINS(bytesOfFile(scratch.path("layers-pointy.tmx")), ">1,2,1,2,536870913,2,1,2147483650,0<");

        scenario.pointy = false;
        VERIFY_CONTAINS(causesOf(writeScenarioFile(scenario, scratch.path("flat.tmx"))), "written anew");
        QVERIFY(readScenarioFile(scratch.path("flat.tmx")).scenario.tiles == scenario.tiles);
    }

    void aMappingChangesTheRulesAndNoTile_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("terrains"); // of grass, grass under a pine, water, and a pine alone
        QTest::newRow("as") << requoted("{'land-1': 'as wall'}") << "generic generic wall generic";
        QTest::newRow("built in") << requoted("{'land-?': 'wall', 'land-0': 'generic'}")
                                  << "generic generic wall generic";
        QTest::newRow("kept") << requoted("{'land-0': 'land-1', 'land-1': 'as trap'}") << "trap trap trap generic";
        QTest::newRow("pile") << requoted("{'*+props-*': 'as difficult'}") << "generic difficult generic generic";
        QTest::newRow("pile built in") << requoted("{'land-0+props-0': 'wall'}") << "generic wall generic generic";
        QTest::newRow("higher") << requoted("{'props-0': 'as wall'}") << "generic wall generic wall";
        QTest::newRow("higher built in") << requoted("{'props-0': 'wall', 'land-0': 'loot'}")
                                         << "loot wall generic wall";
        QTest::newRow("none") << requoted("{'land-1': 'none', 'props-0': 'none'}") << "generic generic - -";
        QTest::newRow("none below") << requoted("{'land-0': 'none'}") << "- generic generic generic";
        QTest::newRow("no pile") << requoted("{'*+props-0': 'none'}") << "generic - generic generic";
    }

    void aMappingChangesTheRulesAndNoTile()
    {
        QFETCH(const QByteArray, json);
        const Scratch scratch;
        Scenario scenario = vale();
        QCOMPARE(causesOf(mapTileTypes(scenario, readTileMapping(scratch.write("map.json", json)))), "");
        QStringList terrains;
        for (const Cell cell : {Cell{1, -1}, {0, 0}, {2, -1}, {7, 0}})
            terrains << (scenario.tiles.contains(cell) ? qstring(nameOf(*scenario.terrainAt(cell))) : "-");
        QTEST(terrains.join(' '), "terrains");

        QByteArrayList left = bytesOfFile(valePath()).split('\n').sliced(2);
        for (const QByteArray& line : textOf(scenario).split('\n'))
            left.removeOne(line);
        QCOMPARE(left, QByteArrayList());
        Scenario again = throughFile(scenario, scratch);
        again.areas = scenario.areas; // a shape covers only tiles
        again.lanes = scenario.lanes;
        QCOMPARE(gistOf(again), gistOf(scenario));
        QVERIFY(!QDir(scratch.path("pictures")).exists());
    }

    void aHexThatIsRepaintedInTiledIsTheNewTile()
    {
        Scenario scenario = vale();
        scenario.tiles.set({0, 0}, {typeIn(scenario, "land-0"), 5});
        const Scratch scratch;
        writeScenarioFile(scenario, scratch.path("vale.tmx"));
        const QByteArray text = bytesOfFile(scratch.path("vale.tmx")).replace("\n1,1,2,2,3", "\n4,1,2,2,3");
        const Scenario repainted = readScenarioFile(scratch.write("vale.tmx", text)).scenario;
        QCOMPARE(typeAt(repainted, {0, 0}), "land-3");
        QCOMPARE(repainted.tiles.at({0, 0}).level, 5);
    }

    void noFileOfTheDesignerIsReplaced()
    {
        const Scratch scratch;
        const Scratch outside;
        scratch.write("land.png", "theirs");
        QVERIFY(QFile::link(outside.path("pine.png"), scratch.path("pine.png")));
        const Scenario scenario = vale();
        QVERIFY(std::ranges::equal(throughFile(scenario, scratch).tileTypes, scenario.tileTypes, {}, &TileType::art,
                                   &TileType::art));
        QCOMPARE(bytesOfFile(scratch.path("land.png")), "theirs");
        QCOMPARE(outside.names(), QStringList());
        QCOMPARE(prepareExport(scenario, scratch.path("again.tmx")).files.size(), 1U);
    }

    void aMapGetsNoFileThatIsNotWhatItSays()
    {
        const Scratch scratch;
        scratch.write("notes.txt", "private");
        scratch.write("settings.json", R"({"name": "private"})");
        scratch.write("page.xml", "<html>private</html>");
        const ReadScenario read = readScenarioFile(scratch.write(
            "a.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                     "<tileset firstgid='1' source='settings.json'/><tileset firstgid='5' source='a.tmx'/>"
                     "<imagelayer><image source='notes.txt'/></imagelayer>"
                     "<objectgroup><object template='page.xml'/></objectgroup></map>"));
        QCOMPARE(read.scenario.source.files.size(), 1U);
        VERIFY_CONTAINS(causesOf(read.notices), "another kind of file");
    }

    void picturesFromOtherFoldersAreNamed()
    {
        VERIFY_CONTAINS(causesOf(readScenarioFile(valePath()).notices), "art/sky.png");
        QCOMPARE(causesOf(readScenarioFile(sourcePath("tests/data/tiled/layers-pointy.tmx")).notices), "");
    }

    void aCopyIsNamedAsWhatItIs()
    {
        Scenario scenario = readScenarioFile(sourcePath("tests/data/tiled/layers-pointy.tmx")).scenario;
        std::vector<SourceFile>& files = scenario.source.files;
        files.at(1).name = "../.hidden.cfg";
        files[0].content = Asset::fromBytes(
            QByteArrayView(files[0].content.bytes()).toByteArray().replace("big.png", "../.hidden.cfg").toStdString());
        const Scratch scratch;
        writeScenarioFile(scenario, scratch.path("a.tmx"));
        QCOMPARE(scratch.names(), QStringList({"a.tmx", "hidden.cfg.png"}));
    }
};

HEXWRIGHT_TEST(TiledSourceTest)
