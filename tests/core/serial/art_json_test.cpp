#include "links/picture_uses.h"
#include "model/art_limits.h"
#include "model/unknown_keys.h"
#include "model/without_art.h"
#include "serial/game_json.h"
#include "serial/scenario_version.h"
#include "support/art_scenarios.h"
#include "support/test.h"

#include <QJsonDocument>

using namespace hexwright;

class ArtJsonTest : public QObject {
    Q_OBJECT

    const QByteArray m_glade = bytesOfFile(sourcePath("tests/data/art.json"));

    static Scenario read(const QByteArray& json)
    {
        Notices notices;
        return readScenarioJson(stringView(json), notices);
    }

    static QByteArray ofVersionTwo(const QByteArray& fields)
    {
        return requoted("{'format': 'hexwright', 'version': 2, " + fields + '}');
    }

    static QByteArray repeated(int count, const std::function<QString(int)>& item)
    {
        QStringList items;
        for (int index = 0; index < count; ++index)
            items << item(index);
        return items.join(',').toUtf8();
    }

private slots:
    void everyKeyComesBackAsItWent()
    {
        Notices notices;
        const Scenario glade = readScenarioJson(stringView(m_glade), notices);
        QVERIFY(notices.empty());
        QCOMPARE(QByteArray::fromStdString(writeScenarioJson(glade)), m_glade);
        QVERIFY(glade.tiles.at({0, 0}).look == (Look{2, 1, 0, 5, 0}));
        QCOMPARE(tileTypeId(glade.tileTypes, glade.layers.at(1).tiles.at({40, -3}).type), "oak");
        QVERIFY(glade.cards[0].picture.framing == (Framing{10, 90, 200}));
        QCOMPARE(glade.source.files.at(0).content.bytes(), "Gg, Ww\n");
        QCOMPARE(picturesOf(glade).size(), 1U);
        QCOMPARE(assetsOf(glade).size(), 3U);
        // With sorted keys, the version and the tile types come after the layers.
        QVERIFY(read(QJsonDocument::fromJson(m_glade).toJson()) == glade);
    }

    void anyArtComesBack()
    {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const Scenario dressed = dressedUp(read(standaloneSample("duel.json")), seed);
            QVERIFY(read(QByteArray::fromStdString(writeScenarioJson(dressed))) == dressed);
        }
    }

    void eachNewThingMakesVersionTwo()
    {
        const Scenario glade = gladeScenario();
        Scenario plain = withoutArt(glade);
        plain.pointy = false;
        QCOMPARE(jsonVersionFor(plain), 1);
        const std::vector<std::function<void(Scenario&)>> additions{
            [&](Scenario& to) { to.pointy = true; },
            [&](Scenario& to) { to.tiles = glade.tiles; },
            [&](Scenario& to) { to.tileTypes = glade.tileTypes; },
            [&](Scenario& to) { to.layers = glade.layers; },
            [&](Scenario& to) { to.source = glade.source; },
            [&](Scenario& to) { to.layouts = glade.layouts; },
            [&](Scenario& to) { to.pieces = glade.pieces; },
            [&](Scenario& to) { to.cards[0] = glade.cards[0]; },
            [&](Scenario& to) { to.cards[1] = glade.cards[1]; }};
        for (const auto& add : additions) {
            Scenario scenario = plain;
            add(scenario);
            QCOMPARE(jsonVersionFor(scenario), 2);
        }
        plain.cards[0].picture = picturesOf(glade).begin()->second;
        QVERIFY(writeScenarioJson(plain).find("\"version\": 1") != std::string::npos);
        QVERIFY(writeScenarioJson(plain, PictureBytes::Beside).find("\"version\": 2") != std::string::npos);
    }

    void whatIsPastALimitIsRefused_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("error");
        const auto art = [](const QByteArray& keys) -> QByteArray {
            return "'tileTypes': [{'id': 'a', 'art': {" + keys + "}}]";
        };
        const auto row = [](const char* name, const QByteArray& fields, const QString& error) {
            QTest::newRow(name) << fields << error;
        };
        row("far", art("'variants': [{'place': [31000, 0, 2000, 1]}]"),
            "tileTypes[0].art.variants[0]: “place” has 33000, and must stay from -32000 to 32000");
        row("part", art("'variants': [{'part': [0, 0, -1, 1]}]"), "“part” has -1");
        row("box", art("'variants': [{'part': [0, 0]}]"), "part: expected left, top, width and height");
        row("variants", art("'variants': [" + repeated(1024, [](int) { return "{}"; }) + ']'), "limit of 1023");
        row("edges", art("'edges': [{}, {}, {}, {}, {}, {}, {}]"), "limit of 6");
        row("turn", "'tiles': [{'at': [0, 0], 'look': {'turn': 6}}]", "tiles[0].look.turn: ");
        row("variant", "'tiles': [{'at': [0, 0], 'look': {'variant': 1024}}]", "0 to 1023");
        row("look's key", "'tiles': [{'at': [0, 0], 'look': {'trun': 1}}]", "a look has no keys but");
        row("zoom", "'cards': [{'id': 'a', 'picture': {'id': 'x', 'zoom': 801}}]", "cards[0].picture.zoom: ");
        row("layers", "'layers': [" + repeated(101, [](int n) { return QString("{'name': '%1'}").arg(n); }) + ']',
            "limit of 100");
        row("namesakes", "'layers': [{'name': 'a'}, {'name': 'a'}]", "“a” is there twice");
        row("layer's type", "'layers': [{'name': 'a', 'tiles': [{'at': [0, 0], 'type': 'elm'}]}]",
            "layers[0].tiles[0].type: ");
        row("far layer", "'tiles': [{'at': [0, 0]}], 'layers': [{'name': 'a', 'tiles': [{'at': [9000, 0]}]}]",
            "limit of 4096 cells");
        const QString sparse =
            repeated(1024, [](int n) { return QString("{'at': [%1, %2]}").arg(n / 32 * 32).arg(n % 32 * 32); });
        row("blocks",
            "'layers': [" +
                repeated(17, [&](int n) { return QString("{'name': '%1', 'tiles': [%2]}").arg(n).arg(sparse); }) + ']',
            "limit of 16384 blocks");
        row("card", "'layouts': [{'name': 'a', 'width': 5}]", "layouts[0]: “width” has 5");
        row("font", "'layouts': [{'name': 'a', 'boxes': [{'place': [0, 0, 1, 1], 'size': 9999}]}]", "“size” has 9999");
    }

    void whatIsPastALimitIsRefused()
    {
        QFETCH(const QByteArray, fields);
        QFETCH(const QString, error);
        VERIFY_CONTAINS(errorOf([&] { read(ofVersionTwo(fields)); }), error);
        VERIFY_CONTAINS(errorOf([&] { read(requoted("{'format': 'hexwright', " + fields + '}')); }), error);
    }

    void versionOneKeepsWhatItHadUnderTheNewNames()
    {
        const QByteArray json = scenarioWith(
            "'pointy': 'rather', 'source': 'my notebook', 'layouts': 3, 'layers': [{'tiles': [1, 2]}],"
            "'tileTypes': [{'id': 'a', 'art': 'by Bo'}], 'tiles': [{'at': [0, 0], 'look': {'mood': 'grim'}}],"
            "'pieces': [{'kind': 'spawn', 'at': [0, 0], 'picture': 'gate.png'}], 'cards': [{'id': 'c', 'layout': 7}]");
        Notices notices;
        Scenario scenario = readScenarioJson(stringView(json), notices);
        QCOMPARE(notices.size(), 8U);
        scenario.pointy = true;
        const QString written = QString::fromStdString(writeScenarioJson(scenario));
        for (const char* kept : {"'pointy_v1': 'rather'", "'source_v1': 'my notebook'", "'layouts_v1': 3",
                                 "'layers_v1': [{'tiles':[1,2]}]", "'art_v1': 'by Bo'", "'look_v1': {'mood':'grim'}",
                                 "'picture_v1': 'gate.png'", "'layout_v1': 7"})
            VERIFY_CONTAINS(written, requoted(kept));
        QVERIFY(read(written.toUtf8()) == scenario);
        QVERIFY(read(QByteArray(m_glade).replace("\"version\": 2", "\"version\": 1")) == gladeScenario());
    }

    void unknownKeysStayInArt()
    {
        QByteArray json = m_glade;
        const QByteArrayList anchors{"'turns'", "'weight'",      "'opacity'", "'at': [40", "'paper'",
                                     "'flows'", "'name': 'nut'", "'shift'",   "'content'"};
        for (const QByteArray& anchor : anchors)
            json.replace(requoted(anchor), requoted("'mine': 1, " + anchor));
        Scenario scenario = read(json);
        QCOMPARE(QByteArray::fromStdString(writeScenarioJson(scenario)).count("\"mine\": 1"), anchors.size());
        QVERIFY(dropUnknownKeys(scenario));
        QVERIFY(scenario == gladeScenario());
    }

    void aReplayHasNoArt()
    {
        Notices notices;
        const Replay replay{gladeScenario(), {.edition = 2}};
        const Scenario read = readReplayJson(writeReplayJson(replay), notices).scenario;
        QVERIFY(assetsOf(read).empty() && read.layers.empty() && read.pointy);
        QCOMPARE(read.tiles.size(), 3);
    }
};

HEXWRIGHT_TEST(ArtJsonTest)
