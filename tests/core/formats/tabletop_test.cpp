#include "drawn_exports.h"
#include "grid/tiling.h"
#include "view/token_supply.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace hexwright;

class TabletopTest : public QObject {
    Q_OBJECT

    const Scratch m_scratch;

    [[nodiscard]] QJsonArray objectsOf(const Scenario& scenario, const std::string& deck = {},
                                       const Options& options = {}) const
    {
        writeScenarioFile(scenario, m_scratch.path("my game.json"), {"tts", deck, options});
        return QJsonDocument::fromJson(bytesOfFile(m_scratch.path("my game.json")))["ObjectStates"].toArray();
    }

    [[nodiscard]] QImage imageAt(const QJsonValue& name) const { return QImage(m_scratch.path(name.toString())); }

    /// Cut from its sheet, as the game does it.
    [[nodiscard]] QImage slotOf(const QJsonValue& deck, int id) const
    {
        const QJsonValue sheet = deck["CustomDeck"][QString::number(id / 100)];
        const QImage image = imageAt(sheet["FaceURL"]);
        const int columns = sheet["NumWidth"].toInt();
        const QSize size(image.width() / columns, image.height() / sheet["NumHeight"].toInt());
        return image.copy({QPoint(id % 100 % columns * size.width(), id % 100 / columns * size.height()), size});
    }

    static QList<QJsonValue> named(const QJsonArray& objects, const char* kind, const char* nickname = nullptr)
    {
        QList<QJsonValue> found;
        for (const QJsonValue object : objects) {
            if (object["Name"] == kind && (nickname == nullptr || object["Nickname"] == nickname))
                found << object;
        }
        return found;
    }

    /// A tile is 2 units deep. Its own x runs to its picture's left, and its own z down it.
    static QPoint pixelUnder(const QImage& picture, double x, double z)
    {
        return (QRectF(picture.rect()).center() + QPointF(-x, z) * picture.height() / 2).toPoint();
    }

private slots:
    void snapPointsAndPiecesLieOnTheirCellsOfThePicture()
    {
        // An L that is the same in no mirror, and a colour for each of its cells.
        const std::vector<Cell> cells{{-2, 1}, {-2, 2}, {-2, 3}, {-2, 4}, {-1, 1}};
        Scenario scenario{{.rules = rulesNamed("arena")}};
        for (const Cell cell : cells) {
            const auto number = static_cast<int>(scenario.tileTypes.size());
            scenario.tileTypes.push_back(
                {.id = "t" + std::to_string(number), .color = QColor(50 * number, 200, 0).name().toStdString()});
            scenario.tiles.set(cell, {static_cast<TileTypeIndex>(firstCustomType + number)});
        }
        scenario.cards = {{.id = "imp", .kind = CardKind::Critter}};
        scenario.pieces = {{.kind = PieceKind::Unit, .at = cells.back(), .card = "imp", .count = 2}};
        for (const Tiling tiling : {Tiling(), Tiling(GridKind::Hex, true), Tiling(GridKind::Square)}) {
            scenario.grid = tiling.grid;
            scenario.pointy = tiling.pointy;
            const QJsonArray objects = objectsOf(scenario);
            const QImage picture = imageAt(objects[0]["CustomImage"]["ImageURL"]);
            QVERIFY(picture.width() >= picture.height());
            std::set<int> reds;
            for (const QJsonValue point : objects[0]["AttachedSnapPoints"].toArray()) {
                const QPoint pixel =
                    pixelUnder(picture, point["Position"]["x"].toDouble(), point["Position"]["z"].toDouble());
                QVERIFY((drawn::boundsOf(picture, picture.pixel(pixel)).center() - pixel).manhattanLength() <= 4);
                reds.insert(qRed(picture.pixel(pixel)));
            }
            QVERIFY(reds == std::set({0, 50, 100, 150, 200}));

            const QList<QJsonValue> imps = named(objects, "Custom_Tile", "imp");
            QCOMPARE(imps.size(), 2);
            const QJsonValue at = imps[1]["Transform"];
            const double scale = objects[0]["Transform"]["scaleX"].toDouble();
            QCOMPARE(objects[0]["Transform"]["rotY"], 180);
            // The picture shows the bare tile there.
            QCOMPARE(picture.pixel(pixelUnder(picture, -at["posX"].toDouble() / scale, -at["posZ"].toDouble() / scale)),
                     qRgb(200, 200, 0));
            QVERIFY(at["posY"].toDouble() > imps[0]["Transform"]["posY"].toDouble() && imps[1]["Locked"] == false);
        }
    }

    void theTableHasTheTokensOfPrint()
    {
        for (const char* path : {"scenarios/duel.json", "scenarios/boards/relay.json", "scenarios/boards/scout.json"}) {
            const Scenario scenario = drawn::scenarioAt(path);
            Notices notices;
            qsizetype printed = 0;
            for (const TokenSort& sort : TokenSupply(scenario).sorts(notices))
                printed += sort.copies;
            const QJsonArray objects = objectsOf(scenario, {}, {{"rules-view", true}});
            QList<QJsonValue> discs = named(objects, "Custom_Tile").mid(1);
            const auto isMarker = [](const Piece& piece) { return piece.kind == PieceKind::Spawn; };
            QVERIFY(discs.size() >= std::ssize(scenario.pieces) - std::ranges::count_if(scenario.pieces, isMarker));
            for (const QJsonValue& bag : named(objects, "Bag"))
                discs << named(bag["ContainedObjects"].toArray(), "Custom_Tile");
            QCOMPARE(discs.size(), printed);
            for (const QJsonValue& disc : discs)
                QVERIFY(QFile::exists(m_scratch.path(disc["CustomImage"]["ImageSecondaryURL"].toString())));
            QCOMPARE(named(objects, "Die_6").size(), scenario.rules->hasChance ? 1 : 0);
            QCOMPARE(named(objects, "Notecard").size(), 1);
            VERIFY_CONTAINS(
                QJsonDocument::fromJson(bytesOfFile(m_scratch.path("my game.json")))["TabStates"]["0"]["body"]
                    .toString(),
                "To win: ");
        }
    }

    void aHugeMapHasNoSnapPoints()
    {
        Scenario scenario;
        for (int i = 0; i < 5001; ++i)
            scenario.tiles.set({i / 5, i % 5 - i / 10}, tileOf(Terrain::Generic));
        const WrittenScenario written = prepareExport(scenario, m_scratch.path("a.json"), {"tts"});
        VERIFY_CONTAINS(drawn::causesOf(written), "no snap points, since it has more than 5000 cells");
        QVERIFY(!written.files.front().bytes.contains("Position"));
    }

    void eachLayoutHasItsBackAndItsSize()
    {
        Scenario scenario;
        scenario.layouts = {{.name = "Wide", .width = 880, .height = 440, .backColor = "#008000"}};
        scenario.cards = {{.id = "a"}, {.id = "b", .layout = "Wide"}};
        scenario.decks = {{.name = "Mixed", .cards = {{"a", 1}, {"b", 1}}}};
        const QJsonValue deck = objectsOf(scenario, "Mixed").at(0);
        const QJsonValue wide = deck["ContainedObjects"][1];
        QCOMPARE(wide["Transform"]["scaleZ"], 0.5);
        QCOMPARE(deck["ContainedObjects"][0]["Transform"]["scaleZ"], 1);
        const QImage back = imageAt(deck["CustomDeck"][QString::number(wide["CardID"].toInt() / 100)]["BackURL"]);
        QCOMPARE(back.size(), QSize(409, 205));
        QVERIFY(drawn::boundsOf(back, qRgb(0, 128, 0)).width() > 400);
    }

    void aLargeDeckTakesSeveralSheets()
    {
        Scenario scenario;
        scenario.decks = {{.name = "Big"}};
        for (int i = 0; i < 71; ++i) {
            scenario.cards.push_back({.id = "card" + std::to_string(i)});
            scenario.decks[0].cards.push_back({scenario.cards.back().id, i == 0 ? 3 : 1});
        }
        scenario.cards[70].picture = drawn::twoColorPicture();
        const QJsonValue deck = objectsOf(scenario, "Big").at(0);
        const QJsonArray ids = deck["DeckIDs"].toArray();
        QCOMPARE(ids.size(), 73);
        QCOMPARE((QJsonArray{ids[0], ids[2], ids[3], ids[70], ids[71], ids[72]}),
                 (QJsonArray{100, 100, 101, 168, 200, 201}));
        for (int i = 0; i < ids.size(); ++i)
            QCOMPARE(deck["ContainedObjects"][i]["CardID"], ids[i]);

        const QJsonValue full = deck["CustomDeck"]["1"];
        QCOMPARE(QSize(full["NumWidth"].toInt(), full["NumHeight"].toInt()), QSize(10, 7));
        QCOMPARE(imageAt(full["FaceURL"]).size(), QSize(4090, 3997));
        QCOMPARE(slotOf(deck, 169), imageAt(full["BackURL"]));
        QVERIFY(drawn::boundsOf(slotOf(deck, 200), qRgb(255, 0, 0)).isEmpty());
        QVERIFY(!drawn::boundsOf(slotOf(deck, 201), qRgb(255, 0, 0)).isEmpty());
    }

    void oneCardIsNoDeck()
    {
        Scenario scenario = drawn::scenarioAt("tests/data/everything.json");
        scenario.decks.push_back({.name = "Alone", .cards = {{"warden", 1}}});
        const QJsonArray objects = objectsOf(scenario, "Alone");
        QCOMPARE(objects.size(), 1);
        QCOMPARE(objects[0]["Name"], "Card");
        QCOMPARE(objects[0]["Nickname"], "Warden");
        QCOMPARE(slotOf(objects[0], objects[0]["CardID"].toInt()).size(), QSize(409, 571));
    }

    void theBoardComesWithTheDecks()
    {
        Scenario scenario = drawn::scenarioAt("tests/data/everything.json");
        scenario.name = "../[b]{en}<i>]] os.exit()";
        const QJsonArray objects = objectsOf(scenario);
        QCOMPARE(objects[0]["Nickname"], "../(b)(en)‹i›)) os.exit()");
        QCOMPARE(imageAt(objects[0]["CustomImage"]["ImageURL"]).width(), 4096);
        const QList<QJsonValue> decks = named(objects, "DeckCustom");
        QCOMPARE(decks.value(0)["Nickname"], "Shop");
        QCOMPARE(decks.value(0)["DeckIDs"], (QJsonArray{100, 100, 100}));
        QCOMPARE(decks.value(1)["Nickname"], "Other cards");
        QVERIFY(m_scratch.names().contains("my game-board.png"));
        QVERIFY(objectsOf({}).isEmpty());
    }

    void picturesAreNamedFromTheBaseAddressAlone()
    {
        Scenario scenario;
        scenario.cards = {{.id = "a"}};
        const auto backWith = [&](const std::string& base) {
            return objectsOf(scenario, {}, {{"base-url", base}}).at(0)["CustomDeck"]["1"]["BackURL"].toString();
        };
        QCOMPARE(backWith(""), "my game-back-1.png");
        QVERIFY(!bytesOfFile(m_scratch.path("my game.json")).contains(QDir(m_scratch.path()).dirName().toUtf8()));
        QCOMPARE(backWith("https://example.org/a b"), "https://example.org/a%20b/my%20game-back-1.png");
        QCOMPARE(backWith("https://example.org/"), "https://example.org/my%20game-back-1.png");
        QCOMPARE(backWith("/srv/art"), "file:///srv/art/my game-back-1.png");
        for (const char* bad : {"example.org/game", "https://example.org/?folder=1"})
            VERIFY_CONTAINS(errorOf([&] { backWith(bad); }), "not the address of a folder");
    }

    void tooManyCardsAreRefused()
    {
        Scenario scenario;
        scenario.cards = {{.id = "a"}};
        scenario.decks = {{.name = "Big", .cards = {{"a", 20'001}}}};
        VERIFY_CONTAINS(errorOf([&] { std::ignore = objectsOf(scenario); }), "the limit is 20000");
    }
};

HEXWRIGHT_TEST(TabletopTest)
