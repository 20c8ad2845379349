#include "drawn_exports.h"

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

private slots:
    void aLargeDeckTakesSeveralSheets()
    {
        Scenario scenario;
        scenario.decks = {{.name = "Big"}};
        for (int i = 0; i < 71; ++i) {
            scenario.cards.push_back({.id = "card" + std::to_string(i)});
            scenario.decks[0].cards.push_back({scenario.cards.back().id, i == 0 ? 3 : 1});
        }
        scenario.cards[70].picture = drawn::twoColorPicture();
        const QJsonValue deck = objectsOf(scenario).at(0);
        const QJsonArray ids = deck["DeckIDs"].toArray();
        QCOMPARE(ids.size(), 73);
        QCOMPARE((QJsonArray{ids[0], ids[2], ids[3], ids[70], ids[71], ids[72]}),
                 (QJsonArray{100, 100, 101, 168, 200, 201}));
        for (int i = 0; i < ids.size(); ++i)
            QCOMPARE(deck["ContainedObjects"][i]["CardID"], ids[i]);

        const QJsonValue full = deck["CustomDeck"]["1"];
        QCOMPARE(QSize(full["NumWidth"].toInt(), full["NumHeight"].toInt()), QSize(10, 7));
        QCOMPARE(imageAt(full["FaceURL"]).size(), QSize(4080, 3990));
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
        QCOMPARE(slotOf(objects[0], objects[0]["CardID"].toInt()).size(), QSize(408, 570));
    }

    void theBoardComesWithTheDecks()
    {
        Scenario scenario = drawn::scenarioAt("tests/data/everything.json");
        scenario.name = "../[b]{en}<i>]] os.exit()";
        const QJsonArray objects = objectsOf(scenario);
        QCOMPARE(objects.size(), 3);
        QCOMPARE(objects[0]["Nickname"], "../(b)(en)‹i›)) os.exit()");
        QCOMPARE(imageAt(objects[0]["CustomImage"]["ImageURL"]).width(), 4096);
        QCOMPARE(objects[1]["Nickname"], "Shop");
        QCOMPARE(objects[1]["DeckIDs"], (QJsonArray{100, 100, 100}));
        QCOMPARE(objects[2]["Nickname"], "Other cards");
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
        QCOMPARE(backWith(""), "my game-back.png");
        QVERIFY(!bytesOfFile(m_scratch.path("my game.json")).contains(QDir(m_scratch.path()).dirName().toUtf8()));
        QCOMPARE(backWith("https://example.org/a b"), "https://example.org/a%20b/my%20game-back.png");
        QCOMPARE(backWith("https://example.org/"), "https://example.org/my%20game-back.png");
        QCOMPARE(backWith("/srv/art"), "file:///srv/art/my game-back.png");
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
