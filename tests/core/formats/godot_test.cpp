#include "core/formats/engine_art.h"
#include "formats/formats.h"
#include "grid/hex.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>

using namespace hexwright;

class GodotTest : public QObject {
    Q_OBJECT

    const Scenario m_everything = readScenarioFile(sourcePath("tests/data/everything.json")).scenario;
    const QString m_godot = QStandardPaths::findExecutable("godot3-server");
    const std::string m_hostile = "a\"]\n[node name=\"x\"] \\u0041 ../%:@ Größe 龍";
    Scratch m_project;

    /// Round 0,0, so that it has odd and even columns on both sides.
    static Scenario patch(GridKind grid, Cell centre = {}, bool pointy = false)
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.grid = grid;
        scenario.pointy = pointy;
        for (const Cell cell : hexagon(centre, 3))
            scenario.tiles.set(cell, {typeIndexOf(Terrain::Generic), static_cast<std::uint8_t>(scenario.tiles.size())});
        scenario.pieces = {{PieceKind::Spawn, centre + Cell{-3, 1}}};
        return scenario;
    }

    static QString sceneOf(const Scenario& scenario, const ExportChoices& choices = {})
    {
        const Scratch folder;
        return prepareExport(scenario, folder.path("den.tscn"), choices, "7 3fa2b1c4").files.at(0).bytes;
    }

    void exportForThree(const Scenario& scenario, const QString& name, const TileMapping& assets = {}) const
    {
        writeFiles(prepareExport(scenario, m_project.path("levels/deep/" + name + ".tscn"),
                                 {.format = "godot3", .assets = assets}, "7 3fa2b1c4")
                       .files);
    }

    QString runGodot(const QStringList& arguments) const
    {
        QProcessEnvironment environment;
        for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            environment.insert(folder, m_project.path(".home"));
        environment.insert("LANG", "en_US.UTF-8");
        QProcess godot;
        godot.setProcessEnvironment(environment);
        godot.setProcessChannelMode(QProcess::MergedChannels);
        godot.start(m_godot, QStringList{"--path", m_project.path()} + arguments);
        return godot.waitForFinished(120'000) ? godot.readAll() : "ERROR: it did not end";
    }

    QJsonValue found(const QString& name) const
    {
        return QJsonDocument::fromJson(bytesOfFile(m_project.path("levels/deep/" + name + ".tscn.json"))).object();
    }

    static QPointF pointIn(const QJsonValue& pair) { return {pair[0].toDouble(), pair[1].toDouble()}; }

    QJsonValue tileAt(const QString& name, int column, int row) const
    {
        for (const auto tile : found(name)["tiles"].toArray()) {
            if (tile.toObject()["cell"].toArray() == QJsonArray{column, row})
                return tile;
        }
        return {};
    }

    static QJsonValue json(const QByteArray& text) { return QJsonDocument::fromJson(requoted(text)).object(); }

    /// Tiles are known by their levels. Those that Godot draws side by side must be our neighbours, each its own way.
    void compareWithPatch(const QString& name, const Scenario& scenario, const QList<QPointF>& steps) const
    {
        QMap<int, QPointF> centres;
        for (const auto tile : found(name)["tiles"].toArray())
            centres[QJsonValue(tile)["facts"]["level"].toInt()] = pointIn(QJsonValue(tile)["centre"]);
        QCOMPARE(centres.size(), 37);
        scenario.tiles.forEach([&](Cell cell, Tile tile) {
            for (qsizetype way = 0; way < steps.size(); ++way) {
                if (const Tile next = scenario.tiles.at(cell + directions(scenario.grid)[way]); next.exists())
                    QCOMPARE(centres[next.level] - centres[tile.level], steps[way]);
            }
        });
        QCOMPARE(pointIn(found(name)["pieces"][0]["position"]),
                 centres[scenario.tiles.at(scenario.pieces[0].at).level]);
    }

    void checkPlaces() const
    {
        const QList<QPointF> hexSteps{{0, -104}, {90, -52}, {90, 52}, {0, 104}, {-90, 52}, {-90, -52}};
        compareWithPatch("hexes", patch(GridKind::Hex), hexSteps);
        compareWithPatch("far", patch(GridKind::Hex, {900'001, -70'000}), hexSteps);
        compareWithPatch("pointy", patch(GridKind::Hex),
                         {{-60, -105}, {60, -105}, {120, 0}, {60, 105}, {-60, 105}, {-120, 0}});
        compareWithPatch("squares", patch(GridKind::Square), {{0, -120}, {120, 0}, {0, 120}, {-120, 0}});
        QCOMPARE(found("far")["root"]["origin"], (QJsonArray{899'998, -70'003}));
        QCOMPARE(found("hexes")["pieces"][0]["cell"], (QJsonArray{-3, -1}));
        QCOMPARE(found("empty")["tiles"], QJsonArray());
    }

    void checkEverything() const
    {
        const QJsonValue den = found("den");
        QCOMPARE(den["tiles"].toArray().size(), 6);
        for (const auto tile : den["tiles"].toArray())
            QVERIFY(tile.toObject()["drawn"].toBool());
        QCOMPARE(tileAt("den", -40, -17)["name"], "ice");
        QCOMPARE(tileAt("den", 0, 0)["facts"], json("{'type': 'generic', 'terrain': 'generic', 'level': 6, 'owner': 2, "
                                                    "'moveCost': 1, 'blocksSight': false}"));
        QCOMPARE(tileAt("den", 0, 0)["details"], json("{'rule': 'produce', 'config': {'rate': 2}, 'stockpile': 4, "
                                                      "'garrison': 5, 'properties': {'note': 'home'}}"));
        QCOMPARE(den["pieces"][2],
                 json("{'node': 'Queen', 'position': [150, 104], 'kind': 'breeder', 'cell': [1, 0], 'at': [1, 0], "
                      "'name': 'Queen', 'seat': 0, 'team': 0, 'card': 'nest', 'rad': 0, 'facing': 5, 'degrees': 300, "
                      "'picture': '', 'count': 1, "
                      "'flipped': true, 'lane': 'West', 'heroes': [], 'loadout': [], 'properties': {}}"));
        QCOMPARE(den["lanes"][0], json("{'name': 'West', 'points': [[60, 52], [150, 104]]}"));
        QCOMPARE(den["root"]["revision"], "7 3fa2b1c4");
        QCOMPARE(den["root"]["name"].toString().toStdString(), m_everything.name);
        QCOMPARE(den["root"]["properties"]["tags"], json("{'z': [1, 2.5, null], 'a': true}"));
        QCOMPARE(den["root"]["cards"][0]["hp"], 9);
        const QString picture = den["root"]["pictures"][den["root"]["cards"][0]["picture"].toString()].toString();
        QCOMPARE(bytesOfFile(m_project.path("levels/deep/" + picture)).toStdString(),
                 m_everything.cards[0].picture.bytes());
    }

    void checkNamesAndArt() const
    {
        const QJsonValue hostile = found("hostile ö");
        const QJsonValue text = QString::fromStdString(m_hostile);
        QCOMPARE(hostile["pieces"].toArray().size(), 5);
        for (const QJsonValue& value : {hostile["pieces"][4]["name"], hostile["lanes"][0]["name"],
                                        tileAt("hostile ö", 0, 1)["name"], hostile["root"]["briefing"]})
            QCOMPARE(value, text);

        QCOMPARE(tileAt("textures", 0, 1)["texture"], "res://art.png");
        QCOMPARE(tileAt("textures", 0, 1)["centre"], tileAt("den", 0, 1)["centre"]);
        QCOMPARE(tileAt("textures", 1, 1)["texture"], "res://levels/deep/textures_hexwright.png");
        QCOMPARE(tileAt("own", 0, 0)["name"], "grass");
        QCOMPARE(tileAt("own", 1, 0)["details"]["level"], patch(GridKind::Hex).tiles.at({1, 0}).level);
    }

    void checkArtLayers() const
    {
        const QJsonValue art = found("grove")["art"];
        const QImage sheet(m_project.path("levels/deep/grove_hexwright_art.png"));
        // What Godot draws of a tile at a point of the scene.
        const auto colorAt = [&](const QJsonValue& tile, QPointF point) {
            const QJsonValue region = tile["region"];
            const QPointF middle = pointIn(region) + QPointF(region[2].toDouble(), region[3].toDouble()) / 2;
            return sheet.pixelColor((middle + point - pointIn(tile["centre"])).toPoint());
        };
        QCOMPARE(art[0]["node"], "Tiles");
        QCOMPARE(art[0]["tiles"].toArray().size(), 2);
        const QPointF road = pointIn(tileAt("grove", 0, 1)["centre"]);
        QCOMPARE(colorAt(art[0]["tiles"][1], road + QPointF(40, -10)), QColor(Qt::blue));
        QCOMPARE(colorAt(art[0]["tiles"][1], road + QPointF(-40, -10)), QColor(Qt::red));

        QCOMPARE(art[1]["node"], "Trees");
        QCOMPARE(art[1]["opacity"], 0.5);
        const QPointF foot = pointIn(tileAt("grove", 0, 0)["centre"]) + QPointF(-180, -105);
        QCOMPARE(colorAt(art[1]["tiles"][0], foot + QPointF(0, -8)), QColor(Qt::black));
        QCOMPARE(colorAt(art[1]["tiles"][0], foot + QPointF(0, -200)), QColor(Qt::green));
        QCOMPARE(bytesOfFile(m_project.path("levels/deep/" + found("grove")["pieces"][0]["picture"].toString()))
                     .toStdString(),
                 pointyMapWithArt().pieces[0].picture.bytes());
    }

private slots:
    void godot3FindsWhatWasExported()
    {
        if (m_godot.isEmpty())
            QSKIP("godot3-server is not installed");
        QVERIFY(QDir(m_project.path()).mkpath("levels/deep"));
        m_project.write("project.godot", "config_version=4\n");
        m_project.write("probe.gd", bytesOfFile(sourcePath("tests/core/formats/godot_probe.gd")));
        m_project.write("own.tres", "[gd_resource type=\"TileSet\" format=2]\n[resource]\n3/name = \"grass\"\n");
        QImage art(200, 200, QImage::Format_RGB32);
        art.fill(Qt::red);
        QVERIFY(art.save(m_project.path("art.png")));

        Scenario hostile = m_everything;
        hostile.briefing = hostile.lanes[0].name = hostile.tileTypes[0].id = m_hostile;
        for (Piece& piece : hostile.pieces)
            piece.name = m_hostile;
        exportForThree(hostile, "hostile ö");
        exportForThree(m_everything, "den");
        exportForThree({}, "empty");
        exportForThree(patch(GridKind::Hex), "hexes");
        exportForThree(patch(GridKind::Hex, {}, true), "pointy");
        exportForThree(pointyMapWithArt(), "grove");
        exportForThree(patch(GridKind::Square), "squares");
        exportForThree(patch(GridKind::Hex, {900'001, -70'000}), "far");
        exportForThree(m_everything, "textures", {{"lava", "res://art.png#10,20,120,150"}});
        exportForThree(patch(GridKind::Hex), "own", {{"generic", "res://own.tres#3"}});

        runGodot({"--editor", "--quit"}); // imports the pictures
        const QString output = runGodot({"--script", "probe.gd"});
        QVERIFY2(!output.contains("ERROR"), qPrintable(output));
        checkPlaces();
        checkEverything();
        checkNamesAndArt();
        checkArtLayers();
    }

    void godot4IsTheDefaultAndHasTheSameCells()
    {
        const QString scene = sceneOf(m_everything, {.assets = {{"lava", "art/lava.png#10,20,120,150"}}});
        QVERIFY(scene.startsWith("[gd_scene load_steps=6 format=4]\n"));
        VERIFY_CONTAINS(scene, "[ext_resource type=\"Texture2D\" path=\"den_hexwright.png\" id=\"1\"]");
        VERIFY_CONTAINS(scene, "tile_shape = 3\ntile_offset_axis = 1\ntile_size = Vector2i(120, 104)\n");
        VERIFY_CONTAINS(scene, "margins = Vector2i(10, 20)\ntexture_region_size = Vector2i(120, 150)\n0:0/0 = 0\n"
                               "0:0/0/custom_data_0 = \"lava\"\n0:0/0/custom_data_1 = \"trap\"\n");
        VERIFY_CONTAINS(scene, "1:2/0/custom_data_2 = 6\n1:2/0/custom_data_3 = 2\n");
        VERIFY_CONTAINS(scene,
                        "[node name=\"Queen\" type=\"Sprite2D\" parent=\"Pieces\"]\nposition = Vector2(150, 104)");
        VERIFY_CONTAINS(scene, "metadata/revision = \"7 3fa2b1c4\"");

        const QByteArray data =
            QByteArray::fromBase64(scene.section("PackedByteArray(\"", 1).section('"', 0, 0).toUtf8());
        QCOMPARE(data.size(), 2 + 6 * 12);
        // The version; -40,-17 from 0:2 of source 0; 0,0 from 1:2; and 0,1 from source 1.
        QCOMPARE(data.left(38).toHex(), "0000"
                                        "d8ffefff0000000002000000"
                                        "000000000000010002000000"
                                        "000001000100000000000000");
    }

    void godot4HasRowsAndStandsATreeOnItsCell()
    {
        const QString scene = sceneOf(pointyMapWithArt());
        VERIFY_CONTAINS(scene, "tile_shape = 3\ntile_offset_axis = 0\ntile_size = Vector2i(120, 140)\n");
        VERIFY_CONTAINS(scene, "Vector2i(74, 214)\n0:0/0 = 0\n0:0/0/texture_origin = Vector2i(0, 105)\n");
        VERIFY_CONTAINS(scene, "[node name=\"Trees\" type=\"TileMapLayer\" parent=\"Art\"]");
        VERIFY_CONTAINS(scene, "parent=\".\"]\nvisible = false\n");
        QVERIFY(!scene.contains("grove.tmx"));
    }

    void artThatIsLeftOutIsNamed()
    {
        const auto leftOut = [&](const Scenario& map, const ExportChoices& choices) {
            const WrittenScenario written = prepareExport(map, m_project.path("den.tscn"), choices, {});
            QString causes = written.files.at(0).bytes.contains("\"Art\"") ? "with art: " : "plain: ";
            for (const Diagnostic& notice : written.leftOut)
                causes += QString::fromStdString(notice.cause.english());
            return causes;
        };
        Scenario map = pointyMapWithArt();
        VERIFY_CONTAINS(leftOut(map, {}), "with art: the borders");
        VERIFY_CONTAINS(leftOut(map, {.assets = {{"road", "res://road.png"}}}), "plain: the art and the decoration");
        map.layers[0].tiles = {};
        map.layers[0].tiles.set({90'000, 0}, plainTile);
        VERIFY_CONTAINS(leftOut(map, {}), "with art: the layer “Trees”");
        map.tileTypes[0].art.variants[1].place = {-30'000, -30'000, 60'000, 60'000};
        VERIFY_CONTAINS(leftOut(map, {}), "plain: the art is left out");
    }

    void abilitiesComeWithTheirSentences()
    {
        const QString scene = sceneOf(m_everything);
        VERIFY_CONTAINS(
            scene, "\"to\": \"other\"}], \"sentence\": \"Venom. On hit: give Poison to the victim for 2 rounds.\"}");
        VERIFY_CONTAINS(scene, "\"sentence\": \"Slip. ");
        VERIFY_CONTAINS(scene, "custom_data_layer_5/name = \"blocksSight\"\ncustom_data_layer_5/type = 1\n");
        VERIFY_CONTAINS(scene, "0:2/0/custom_data_4 = 3\n0:2/0/custom_data_5 = true\n");
    }

    void theCellSizeIsAnOption()
    {
        VERIFY_CONTAINS(sceneOf({}, {.options = {{"cell-width", std::int64_t{64}}}}), "tile_size = Vector2i(64, 56)");
        const QString squares = sceneOf(patch(GridKind::Square), {.options = {{"cell-height", std::int64_t{60}}}});
        VERIFY_CONTAINS(squares, "\"]\ntile_size = Vector2i(120, 60)");
    }

    void aSheetPastTheLargestTextureIsRefused()
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.tileTypes.resize(1100);
        VERIFY_CONTAINS(errorOf([&] { sceneOf(scenario, {.options = {{"cell-width", std::int64_t{512}}}}); }), "1024");
    }

    void aMappingThatCannotWorkIsRefused()
    {
        const auto errorWith = [&](const TileMapping& assets) {
            return errorOf([&] { sceneOf(m_everything, {.assets = assets}); });
        };
        VERIFY_CONTAINS(errorWith({{"lava", "res://lava.gd"}}), "“lava”");
        VERIFY_CONTAINS(errorWith({{"lava", "res://own.tres#3"}}), "res://tiles.tres#0,2,1");
        VERIFY_CONTAINS(errorWith({{"lava", "res://own.tres#0,2,1"}}), "must give “ice” a tile");
    }
};

HEXWRIGHT_TEST(GodotTest)
