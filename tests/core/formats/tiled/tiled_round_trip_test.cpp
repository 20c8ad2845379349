#include "grid/hex.h"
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

    static Scenario named(const QString& name)
    {
        if (name == "empty")
            return {{.name = "Empty"}};
        if (name == "text")
            return withAwkwardText();
        if (name.endsWith(".json"))
            return readScenarioFile(sourcePath(name)).scenario;
        return field(name == "square" ? GridKind::Square : GridKind::Hex);
    }

private slots:
    void nothingIsLost_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("file");
        for (const char* source :
             {"tests/data/everything.json", "scenarios/crossroads.json", "hex", "square", "empty", "text"}) {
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
        QCOMPARE(scratch.names(), QStringList({"map-hexwright.png", file}));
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
        VERIFY_CONTAINS(causesOf(readScenarioFile(scratch.write("map.tmx", text)).notices), "properties of the tiles");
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

    void theRevisionIsStamped()
    {
        const Scratch scratch;
        const WrittenScenario written = prepareExport(field(GridKind::Hex), scratch.path("map.tmj"), {}, "7 3fa2b1c4");
        VERIFY_CONTAINS(written.files.front().bytes, "\"value\": \"7 3fa2b1c4\"");
    }
};

HEXWRIGHT_TEST(TiledRoundTripTest)
