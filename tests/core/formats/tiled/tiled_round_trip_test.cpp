#include "grid/hex.h"
#include "render/pictures.h"
#include "serial/scenario_json.h"
#include "tiled_support.h"

#include <QImage>
#include <QRegularExpression>

using namespace hexwright;
using namespace hexwright::tiled_tests;

class TiledRoundTripTest : public QObject {
    Q_OBJECT

    static QString jsonOf(const Scenario& scenario) { return QString::fromStdString(writeScenarioJson(scenario)); }

    static Scenario field(GridKind grid)
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.name = "Field";
        scenario.grid = grid;
        for (const Cell cell : hexagon({-6, -9}, 3))
            scenario.tiles.set(cell, tileOf(Terrain::Generic));
        scenario.tiles.set({-7, -8}, {typeIndexOf(Terrain::Wall), 3, 2});
        scenario.pieces.push_back({.kind = PieceKind::Start, .at{-6, -9}, .seat = 1});
        scenario.lanes.push_back({"Road", LaneAxis::Vertical, {{-5, -8}, {-5, -9}, {-5, -10}}, {{-5, -8}, {-5, -10}}});
        std::vector<Cell> ringAndIslands = hexagon({-6, -9}, 1);
        std::erase(ringAndIslands, Cell{-6, -9});
        ringAndIslands.insert(ringAndIslands.end(), {{-9, -9}, {-3, -9}, {40, 40}});
        scenario.areas = {{"Ring", ringAndIslands}, {"Nowhere", {}}};
        return scenario;
    }

    static Scenario withAwkwardText()
    {
        const std::string text = " <a b=\"c\">&amp;]]>\x01\r\n\t\xEF\xBF\xBF ../x ";
        Scenario scenario = field(GridKind::Hex);
        scenario.name = scenario.briefing = scenario.pieces[0].name = scenario.lanes[0].name = text;
        scenario.tileTypes.push_back({text, text});
        scenario.tiles.set({-6, -8}, {firstCustomType});
        scenario.properties = {{"seat", "\"x\""},   {"a:json", "1"}, {"properties", "[1,null]"},    {text, "1.50"},
                               {"n", "4294967296"}, {"", "true"},    {"hexwright:originQ", "\"\""}, {"kind", "{}"}};
        scenario.pieces[0].properties = scenario.properties;
        scenario.tiles.setDetails({-6, -8}, {.config = "\"text\"", .properties = scenario.properties});
        return scenario;
    }

    static Scenario withArt(GridKind grid, bool pointy)
    {
        const auto picture = [](const char* name) {
            return readPictureFile(sourcePath("tests/data/tiled/rich/art/") + name);
        };
        Scenario scenario = field(grid);
        scenario.pointy = pointy;
        scenario.tileTypes = {
            {.id = "meadow",
             .art{.variants{{picture("land.png"), {1, 1, 32, 28}}, {picture("land.png"), {69, 1, 32, 28}}},
                  .turns = true}},
            {.id = "pine", .art{.variants{{picture("pine.png"), {}, {-700, -2200, 1400, 2600}}}}}};
        unsigned count = 0;
        for (const Cell cell : scenario.tiles.cells()) {
            ++count;
            const Look look{.variant = static_cast<std::uint16_t>(count % 3),
                            .flippedAcross = count % 5 == 0,
                            .flippedDown = count % 7 == 0,
                            .turn = static_cast<std::uint16_t>(count / 3 % directions(grid).size()),
                            .bare = count == 20};
            scenario.tiles.set(cell, {firstCustomType, static_cast<std::uint8_t>(1 + count % 2), 0, look});
        }
        scenario.layers = {{.name = "Under\n", .opacity = 35, .below = true},
                           {.name = "Pines", .left = 130, .top = -77}};
        for (DecorationLayer& layer : scenario.layers) {
            layer.tiles.set({-6, -9}, {firstCustomType + 1});
            layer.tiles.set({2, -9}, {.type = firstCustomType + 1, .look{.flippedAcross = 1}});
        }
        scenario.pieces[0].picture = picture("flag.png");
        scenario.pieces[0].picture.framing.zoom = 150;
        return scenario;
    }

    static Scenario named(const QString& name)
    {
        if (name == "empty")
            return {{.name = "Empty"}};
        if (name == "text")
            return withAwkwardText();
        if (name.endsWith("art"))
            return withArt(name.startsWith("square") ? GridKind::Square : GridKind::Hex, name.startsWith("pointy"));
        if (name.endsWith(".json"))
            return readScenarioFile(sourcePath(name)).scenario;
        return field(name == "square" ? GridKind::Square : GridKind::Hex);
    }

private slots:
    void nothingIsLost_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("file");
        for (const char* source : {"tests/data/everything.json", "scenarios/crossroads.json", "hex", "square", "empty",
                                   "text", "art", "pointy art", "square art"}) {
            for (const char* file : {"map.tmx", "map.tmj"})
                QTest::addRow("%s %s", source, file) << source << file;
        }
    }

    void nothingIsLost()
    {
        QFETCH(QString, source);
        QFETCH(QString, file);
        const Scratch scratch;
        const Scenario scenario = named(source);
        QCOMPARE(causesOf(writeScenarioFile(scenario, scratch.path(file))), "");
        QVERIFY(scratch.names().contains("map-hexwright.png"));
        QVERIFY(!bytesOfFile(scratch.path(file)).contains("iVBORw0KGgo")); // how a PNG begins in Base64
        const ReadScenario read = readScenarioFile(scratch.path(file));
        QCOMPARE(jsonOf(read.scenario), jsonOf(scenario));
        QCOMPARE(causesOf(read.notices), "");
        QVERIFY(!read.foreignTiles);

        if (!tiledIsInstalled())
            QSKIP("Tiled is not installed");
        for (const QString format : {"tmx", "json"}) {
            QVERIFY(runTiled(scratch, "tiled", {"--export-map", format, file, "saved." + format}));
            QCOMPARE(jsonOf(readScenarioFile(scratch.path("saved." + format)).scenario), jsonOf(scenario));
        }
    }

    void aClientFindsSentencesAndMoveCostsAndAChangeToThemIsNoticed()
    {
        const Scratch scratch;
        writeScenarioFile(named("tests/data/everything.json"), scratch.path("map.tmx"));
        QByteArray text = bytesOfFile(scratch.path("map.tmx"));
        VERIFY_CONTAINS(text, "stalker&quot;:[&quot;Venom. On hit: give Poison to the victim for 2 rounds.&quot;,");
        const QByteArray cost = requoted("name='moveCost' type='int' value='3'");
        VERIFY_CONTAINS(text, cost);
        text.replace(cost, requoted("name='moveCost' type='int' value='4'"));
        VERIFY_CONTAINS(causesOf(readScenarioFile(scratch.write("map.tmx", text)).notices), "“moveCost” is not read");
    }

    void whatIsMovedComesBackOnItsNewHex()
    {
        if (!tiledIsInstalled())
            QSKIP("Tiled is not installed");
        const Scratch scratch;
        Scenario scenario = field(GridKind::Hex);
        writeScenarioFile(scenario, scratch.path("map.tmx"));
        // Dragged by hand: a hex to the lower right, and a little off its middle.
        QString text = bytesOfFile(scratch.path("map.tmx"));
        for (const QString type : {"start", "lane"}) {
            const auto match = QRegularExpression("type=\"" + type + "\" x=\"(\\d+)\" y=\"(\\d+)\"").match(text);
            QVERIFY(match.hasMatch());
            text.replace(match.captured(), QString("type=\"%1\" x=\"%2\" y=\"%3\"")
                                               .arg(type)
                                               .arg(match.captured(1).toInt() + 52.5)
                                               .arg(match.captured(2).toInt() + 17.25));
        }
        scratch.write("map.tmx", text.toUtf8());
        QVERIFY(runTiled(scratch, "tiled", {"--export-map", "tmx", "map.tmx", "saved.tmx"}));

        scenario.pieces[0].at = {-5, -9};
        scenario.lanes[0] = {"Road", LaneAxis::Vertical, {{-4, -10}, {-4, -9}, {-4, -8}}};
        QCOMPARE(jsonOf(readScenarioFile(scratch.path("saved.tmx")).scenario), jsonOf(scenario));
    }

    void tiledDrawsTheClientsOwnTiles()
    {
        if (!tiledIsInstalled())
            QSKIP("Tiled is not installed");
        const Scratch scratch;
        QImage art(120, 52, QImage::Format_RGB32);
        art.fill(Qt::blue);
        art.setPixelColor(90, 26, Qt::red);
        QVERIFY(art.save(scratch.path("art.png")));
        scratch.write("art.tsx",
                      "<tileset name='art' tilewidth='60' tileheight='52'><image source='art.png'/></tileset>");
        Scenario scenario{{.name = "Pair"}};
        scenario.tiles.set({0, 0}, {typeIndexOf(Terrain::Wall), 2});
        scenario.tiles.set({0, 1}, {firstCustomType});
        scenario.tileTypes.push_back({"moss", "Moss", "#00ff00"});
        writeScenarioFile(scenario, scratch.path("map.tmx"), {.assets{{"wall", "art.tsx#1"}, {"moss", "Moss_01"}}});
        VERIFY_CONTAINS(bytesOfFile(scratch.path("map.tmx")), "name=\"asset\" type=\"string\" value=\"Moss_01\"");

        QVERIFY(runTiled(scratch, "tmxrasterizer", {"map.tmx", "map.png"}));
        const QImage drawn(scratch.path("map.png"));
        QCOMPARE(drawn.pixelColor(30, 26), QColor(Qt::red));
        QCOMPARE(drawn.pixelColor(30, 78), QColor(Qt::green));
        QVERIFY(runTiled(scratch, "tiled", {"--export-map", "tmx", "map.tmx", "saved.tmx"}));
        QCOMPARE(jsonOf(readScenarioFile(scratch.path("saved.tmx")).scenario), jsonOf(scenario));
    }

    void tiledDrawsOurArtWhereWeDo()
    {
        if (!tiledIsInstalled())
            QSKIP("Tiled is not installed");
        const Scratch scratch;
        Scenario scenario = withArt(GridKind::Hex, true);
        scenario = {{.pointy = true, .tileTypes = scenario.tileTypes, .layers{{.name = "Pines"}}}};
        for (const Cell cell : {Cell{0, 0}, {0, 1}, {-1, 2}})
            scenario.tiles.set(cell, {.type = firstCustomType, .look{.variant = 2, .turn = 4}});
        scenario.layers[0].tiles.set({-1, 2}, {firstCustomType + 1});
        writeScenarioFile(scenario, scratch.path("map.tmx"));
        VERIFY_CONTAINS(bytesOfFile(scratch.path("map.tmx")), "staggeraxis=\"y\"");
        const QImage drawn = drawnByTiled(scratch, "map.tmx");
        QCOMPARE(drawn.pixelColor(14, 24), QColor(200, 180, 110));
        QCOMPARE(drawn.pixelColor(26, 128), QColor(90, 60, 30)); // the trunk
        QCOMPARE(drawn.pixelColor(26, 85).red(), 20);            // the crown, two rows up
    }

    void whatADesignerAddsInTiledIsKept()
    {
        const Scratch scratch;
        writeScenarioFile(field(GridKind::Hex), scratch.path("map.tmx"));
        const QByteArray note = R"(<objectgroup id="40" name="Notes" tintcolor="#ff0000"/>)";
        const QByteArray frames = R"(<animation>
    <frame tileid="1" duration="50"/>
   </animation>)";
        QByteArray text = bytesOfFile(scratch.path("map.tmx"));
        text.replace("</map>", note + "</map>").replace("<tile id=\"0\">", "<tile id=\"0\">" + frames);
        Scenario scenario = readScenarioFile(scratch.write("map.tmx", text)).scenario;
        scenario.tiles.set({-6, -9}, {typeIndexOf(Terrain::Trap), 7});
        scenario.pieces.push_back({.kind = PieceKind::Start, .at{-4, -9}, .seat = 2});
        scenario.pieces[0].facing = 2;

        const Scratch elsewhere;
        writeScenarioFile(scenario, elsewhere.path("map.tmx"));
        QCOMPARE(elsewhere.names(), QStringList({"map-hexwright.png", "map.tmx"}));
        VERIFY_CONTAINS(bytesOfFile(elsewhere.path("map.tmx")), note);
        VERIFY_CONTAINS(bytesOfFile(elsewhere.path("map.tmx")), frames);
        Scenario again = readScenarioFile(elsewhere.path("map.tmx")).scenario;
        again.source = scenario.source = {};
        QCOMPARE(jsonOf(again), jsonOf(scenario));
    }

    void aMapOpensWithoutThePicturesBesideIt()
    {
        const Scratch scratch;
        const Scenario scenario = withArt(GridKind::Hex, false);
        writeScenarioFile(scenario, scratch.path("map.tmx"));
        QVERIFY(QDir(scratch.path("pictures")).removeRecursively());
        const ReadScenario read = readScenarioFile(scratch.path("map.tmx"));
        QCOMPARE(read.scenario.tiles.cells(), scenario.tiles.cells());
        QVERIFY(read.scenario.pieces.at(0).picture.empty());
        VERIFY_CONTAINS(causesOf(read.notices), "without its pictures");
    }

    void theRevisionIsStamped()
    {
        const Scratch scratch;
        const WrittenScenario written = prepareExport(field(GridKind::Hex), scratch.path("map.tmj"), {}, "7 3fa2b1c4");
        VERIFY_CONTAINS(written.files.front().bytes, "\"value\":\"7 3fa2b1c4\"");
    }
};

HEXWRIGHT_TEST(TiledRoundTripTest)
