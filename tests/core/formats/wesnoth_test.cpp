#include "formats/formats.h"
#include "formats/tile_mapping.h"
#include "grid/hex.h"
#include "measured_files.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class WesnothTest : public QObject {
    Q_OBJECT

    const QByteArray m_map = "Xv, Xv, Xv, Xv, Xv\n"
                             "Xv, 2 Kh, Wo^Bw|, _off^_usr, Xv\n"
                             "Xv, lake Wo, 1 Kh, Mm^Xm, Xv\n"
                             "Xv, Xv, Xv, Xv, Xv\n";

    static Scenario read(const QByteArray& text) { return readScenarioFile(Scratch().write("a.map", text)).scenario; }

    static QByteArray textOf(const Scenario& scenario, const ExportChoices& choices = {})
    {
        return prepareExport(scenario, Scratch().path("../a.map"), choices).files.at(0).bytes;
    }

    static QString measuresOf(const Scenario& map)
    {
        int ends = 0;
        map.tiles.forEach([&](Cell cell, Tile /*tile*/) {
            for (const Cell step : hexDirections)
                ends += map.tiles.contains(cell + step) ? 1 : 0;
        });
        return QString("tiles=%1 pairs=%2 starts=%3 apart=%4")
            .arg(map.tiles.size())
            .arg(ends / 2)
            .arg(std::ranges::count(map.pieces, PieceKind::Start, &Piece::kind))
            .arg(hexDistance(map.pieces.at(0).at, map.pieces.at(1).at));
    }

private slots:
    void mapsHaveTheirMeasures_data() { addMeasuredFiles("wesnoth"); }

    void mapsHaveTheirMeasures()
    {
        QFETCH(const QString, path);
        const Scenario map = read(bytesOfFile(path));
        QTEST(measuresOf(map), "expected");
        QCOMPARE(textOf(map), bytesOfFile(path));
    }

    void codesBecomeTypesAndStartsSeats()
    {
        const Scenario map = read(m_map);
        QCOMPARE(measuresOf(map), "tiles=5 pairs=7 starts=2 apart=2");
        QCOMPARE(map.pieces.at(0).at, (Cell{1, 1}));
        QCOMPARE(map.pieces.at(1).seat, 2);
        QCOMPARE(map.pieces.at(2).name, "lake");
        QCOMPARE(tileTypeId(map.tileTypes, map.tiles.at({1, 0}).type), "Wo^Bw|");
        QVERIFY(map.hasGround({1, 0}) && !map.hasGround({0, 1}) && !map.hasGround({2, 0}));
        QVERIFY(read(textOf(map)) == map);
        QCOMPARE(read("border_size=0\nusage=mask\n\n" + m_map).tiles.size(), 19);
    }

    void aMapComesBackAsItWent()
    {
        const QByteArray padded = "\xEF\xBB\xBF"
                                  "border_size=1\r\nusage=map\r\n\r\n" +
                                  QByteArray(m_map).replace(", ", "   ,").replace("\n", " \r\n");
        QVERIFY(read(padded).tiles == read(m_map).tiles);
        const QByteArray named = QByteArray(m_map).replace("lake", "01-a  ford 3").replace("_off", "far _off");
        for (const QByteArray& text : {padded, named, "border_size=0\n" + m_map, "edge " + m_map.trimmed()}) {
            const Scratch folder;
            writeScenarioFile(read(text), folder.path("a.json"));
            QCOMPARE(textOf(readScenarioFile(folder.path("a.json")).scenario), text);
        }
    }

    void onlyWhatWasEditedDiffers()
    {
        Scenario map = read(m_map);
        mapTileTypes(map, {{"Wo*", "wall"}, {"Mm^Xm", "none"}});
        QCOMPARE(textOf(map), m_map);
        map.tiles.set({1, 0}, tileOf(Terrain::Generic));
        map.pieces.at(1).at = {1, 0};
        QCOMPARE(textOf(map), QByteArray(m_map).replace("2 Kh, Wo^Bw|", "Kh, 2 Gg"));
        QCOMPARE(textOf(read(m_map), {.assets{{"Xv", "Xu"}, {"Kh", "Ke"}}}),
                 QByteArray(m_map).replace("Xv", "Xu").replace("Kh", "Ke"));
    }

    void aMovedOrPointyMapIsTheSameFile()
    {
        Scenario map = read(m_map);
        map.source.shift = {7, -3};
        std::exchange(map.tiles, {}).forEach([&](Cell cell, Tile tile) {
            map.tiles.set(cell + map.source.shift, tile);
        });
        for (Piece& piece : map.pieces)
            piece.at = piece.at + map.source.shift;
        map.pointy = true;
        const WrittenScenario written = prepareExport(map, Scratch().path("a.map"));
        QCOMPARE(written.files.at(0).bytes, m_map);
        QCOMPARE(written.leftOut.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(written.leftOut[0].cause.english()), "flat tops");
    }

    void aGrownSideGetsANewBorder()
    {
        Scenario map = read("Xv, Xv, Xv\nXv, 1 Kh, Xv\nXv, Xv, Xv\n");
        map.tiles.set({1, 0}, tileOf(Terrain::Generic));
        QCOMPARE(textOf(map), "Xv, Xv, Gg, Gg\nXv, 1 Kh, Gg, Gg\nXv, Xv, Gg, Gg\n");
        map.tiles.set({-1, 0}, tileOf(Terrain::Wall));
        const Scenario back = read(textOf(map));
        const Cell start = back.pieces.at(0).at;
        QCOMPARE(back.tiles.size(), 3);
        QVERIFY(back.terrainAt(start + Cell{-1, 0}) == Terrain::Wall && back.hasGround(start + Cell{1, 0}));
    }

    void aCodeIsWalkedAsInTheGame()
    {
        const std::map<Terrain, QByteArray> codes{
            {Terrain::Wall,
             R"(Mv Rr^Pr/ Uu^Pw\ Gg^Eqf Gg^Xo Mm^Xm Ql Wo Wo^Vm Wo^Fp Qxu^Tf Xu^Efm Gg^_fme _s Wo^hulS)"},
            {Terrain::Difficult, "Gg^Dr Ww^Vm Hh^Vov Gg^Fp Wo^Uf Hh^Efm Ai Uh Wwr Hh^Pw|o"},
            {Terrain::Generic, R"(Rr^Pr/o Gg^Eff Xu^Br| Ql^Bs\ Mm^Vhh Chw Wwf Dd Uu Wo^dekS Ql^Yl Gg^FntS Gg^)"}};
        for (const auto& [terrain, list] : codes) {
            for (const QByteArray& code : list.split(' ')) {
                const ReadScenario read = readScenarioFile(Scratch().write("a.map", "border_size=0\n" + code));
                QVERIFY2(read.scenario.terrainAt({0, 0}) == terrain && read.notices.empty(), code);
            }
        }
    }

    void anAddOnsCodeIsGuessedAndKept()
    {
        const QByteArray text = QByteArray("Xzz, Xzz, abc, Hh^x-y1, Hh^x-y1\n").repeated(3);
        const ReadScenario read = readScenarioFile(Scratch().write("a.map", text));
        QVERIFY(read.scenario.terrainAt({0, 0}) == Terrain::Wall);
        QVERIFY(read.scenario.terrainAt({1, 0}) == Terrain::Generic);
        QVERIFY(read.scenario.terrainAt({2, -1}) == Terrain::Difficult);
        QCOMPARE(read.notices.size(), 3U);
        VERIFY_CONTAINS(QString::fromStdString(read.notices[0].message().english()), "line 2, hex 2: “Xzz”");
        QCOMPARE(textOf(read.scenario), text);
    }

    void neighboursStayWhereverTheMapLies()
    {
        for (const Cell centre : {Cell{-7, 3}, Cell{-8, -5}, Cell{3, 3}, Cell{501, 0}, Cell{502, -900}}) {
            Scenario map;
            for (const Cell cell : hexagon(centre, 2))
                map.tiles.set(cell, tileOf(Terrain::Generic));
            map.pieces = {{.kind = PieceKind::Start, .at = centre, .seat = 1},
                          {.kind = PieceKind::Start, .at = centre + Cell{1, 1}, .seat = 2}};
            const Scenario back = read(textOf(map));
            QCOMPARE(measuresOf(back), "tiles=19 pairs=42 starts=2 apart=2");
            QCOMPARE(back.pieces[1].at - back.pieces[0].at, (Cell{1, 1}));
        }
    }

    void ourTypesGetCodes()
    {
        Scenario map{{.grid = GridKind::Square, .tileTypes{{.id = "Ice", .behavesAs = Terrain::Difficult}}}};
        map.tiles.set({0, 0}, tileOf(Terrain::Wall));
        map.tiles.set({1, 0}, {firstCustomType});
        map.pieces = {{.name = "a, b"}};
        QCOMPARE(textOf(map), QByteArray("Xu, Xu, Hh, Hh\n").repeated(3));
        QCOMPARE(textOf(map, {.assets{{"Ice", "Ai"}}}), QByteArray("Xu, Xu, Ai, Ai\n").repeated(3));
        VERIFY_CONTAINS(errorOf([&] { textOf(map, {.assets{{"Ice", "Ai, Gg"}}}); }), "no Wesnoth terrain code");
        QCOMPARE(textOf({}).count("_off^_usr"), 9);
        const Scenario everything = readScenarioFile(sourcePath("tests/data/everything.json")).scenario;
        QCOMPARE(read(textOf(everything)).tiles.size(), everything.tiles.size());
    }

    void aTypesOwnRulesChooseItsCode()
    {
        Scenario map;
        map.tileTypes = {{.id = "water", .behavesAs = Terrain::Wall, .blocksSight = false},
                         {.id = "forest", .blocksSight = true},
                         {.id = "marsh", .moveCost = 3},
                         {.id = "planks", .behavesAs = Terrain::Difficult, .moveCost = 1}};
        for (int type = 0; type < 4; ++type)
            map.tiles.set({0, type}, {static_cast<TileTypeIndex>(firstCustomType + type)});
        const WrittenScenario written = prepareExport(map, Scratch().path("a.map"), {}, {});
        VERIFY_CONTAINS(written.files.at(0).bytes, "Wo, Wo, Wo\nGs^Fds, Gs^Fds, Gs^Fds\nHh, Hh, Hh\nGg, Gg, Gg\n");
        VERIFY_CONTAINS(QString::fromStdString(written.leftOut.back().cause.english()),
                        "own move costs, sight and abilities");
    }

    void badMapsNameThePlace()
    {
        const auto errorWith = [&](const char* from, const char* to) {
            return errorOf([&] { read(QByteArray(m_map).replace(from, to)); });
        };
        VERIFY_CONTAINS(errorWith("1 Kh, ", ""), "a.map: line 3: this row has 4 hexes");
        VERIFY_CONTAINS(errorWith("Mm^Xm", "grass"), "line 3, hex 4: “grass”");
        VERIFY_CONTAINS(errorWith("1 Kh", "2 Kh"), "twice");
        VERIFY_CONTAINS(errorOf([] { read(QByteArray("map_data=\"").append(QByteArray("Gg, Gg, Gg\n").repeated(4))); }),
                        "line 1");
        VERIFY_CONTAINS(errorWith("1 Kh", "25 Kh"), "from 1 to 24");
        VERIFY_CONTAINS(errorOf([] { read(QByteArray("Gg, Gg, Gg\n").repeated(1100)); }), "1024");
    }
};

HEXWRIGHT_TEST(WesnothTest)
