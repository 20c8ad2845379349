#include "tiled_support.h"

using namespace hexwright;

class TiledHiddenTest : public QObject {
    Q_OBJECT

    static ReadScenario readRow(const QByteArray& layers)
    {
        return readScenarioFile(
            Scratch().write("a.tmx", "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"
                                     "<tileset firstgid='1' name='land' tilewidth='8' tileheight='8'/>" +
                                         layers + "</map>"));
    }

    static QByteArray layer(const QByteArray& attributes, const QByteArray& cells)
    {
        return "<layer width='3' height='1' " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
    }

    static QString typesOf(const Scenario& row)
    {
        return tiled_tests::typeAt(row, {0, 0}) + ',' + tiled_tests::typeAt(row, {1, 0}) + ',' +
               tiled_tests::typeAt(row, {2, 0});
    }

private slots:
    void whatTiledDoesNotShowIsNotPlayed()
    {
        const QByteArray point = "<object id='1' x='4' y='4'><point/></object>";
        for (const QByteArray& hidden :
             QByteArrayList{layer("name='Draft' visible='0'", "2,2,2"), layer("name='Draft' opacity='0'", "2,2,2"),
                            "<group name='Draft' visible='0'><group>" + layer("", "2,2,2") + "</group></group>",
                            "<objectgroup name='Draft' visible='0'>" + point + "</objectgroup>"}) {
            const ReadScenario read = readRow(layer("visible='1' opacity='0.5'", "1,1,0") + hidden);
            QCOMPARE(typesOf(read.scenario), "land-0,land-0,");
            QVERIFY(read.scenario.pieces.empty());
            if (read.scenario.layers.empty())
                VERIFY_CONTAINS(tiled_tests::causesOf(read.notices), "hidden layer “Draft”");
            else
                QVERIFY(!read.scenario.layers[0].visible || read.scenario.layers[0].opacity == 0);
        }
        const ReadScenario read = readRow("<objectgroup>" + point + "<object id='2' visible='0'/></objectgroup>");
        QCOMPARE(read.scenario.pieces.size(), 1U);
        VERIFY_CONTAINS(tiled_tests::causesOf(read.notices), "hidden objects are kept for Tiled, and not read: 1");
    }

    void jsonHidesLayersToo()
    {
        const QByteArray map = requoted(R"({'orientation': 'orthogonal', 'width': 3, 'height': 1, 'tilewidth': 8,
            'tileheight': 8, 'tilesets': [{'firstgid': 1, 'name': 'land'}], 'layers': [
            {'type': 'tilelayer', 'width': 3, 'height': 1, 'visible': true, 'data': [1, 1, 0]},
            {'type': 'group', 'visible': false, 'layers': [
              {'type': 'tilelayer', 'width': 3, 'height': 1, 'visible': true, 'data': [2, 2, 2]}]}]})");
        QCOMPARE(typesOf(readScenarioFile(Scratch().write("a.tmj", map)).scenario), "land-0,land-0,");
    }

    void hidingOurOwnLayersLosesNothing()
    {
        const Scratch folder;
        const Scenario scenario = readScenarioFile(sourcePath("tests/data/everything.json")).scenario;
        writeScenarioFile(scenario, folder.path("a.tmx"));
        QByteArray map = bytesOfFile(folder.path("a.tmx"));
        map.replace("<layer ", "<layer visible='0' ").replace("<objectgroup ", "<objectgroup visible='0' ");
        QVERIFY(readScenarioFile(folder.write("a.tmx", map)).scenario == scenario);

        map.replace("</map>", layer("", "1,0,0") + "</map>");
        const ReadScenario repainted = readScenarioFile(folder.write("a.tmx", map));
        QCOMPARE(repainted.scenario.tiles.size(), 1);
        QCOMPARE(repainted.scenario.layers.at(0).name, "Tiles");
    }
};

HEXWRIGHT_TEST(TiledHiddenTest)
