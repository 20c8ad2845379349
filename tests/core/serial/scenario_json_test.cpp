#include "model/card_fields.h"
#include "serial/scenario_json.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class ScenarioJsonTest : public QObject {
    Q_OBJECT

    Notices m_notices;
    const QByteArray m_everything = bytesOfFile(sourcePath("tests/data/everything.json"));

    Scenario read(const QByteArray& json) { return readScenarioJson(json.toStdString(), m_notices); }

private slots:
    void init() { m_notices.clear(); }

    void everyFieldComesBackAsItWasWritten()
    {
        const Scenario scenario = read(m_everything);
        QVERIFY(m_notices.empty());
        QCOMPARE(QByteArray::fromStdString(writeScenarioJson(scenario)), m_everything);
        QCOMPARE(scenario.terrainAt({0, 1}), Terrain::Trap);
        QCOMPARE(scenario.terrainAt({-40, 3}), Terrain::Difficult);
        QCOMPARE(scenario.tiles.details().at({0, 0}).garrison, 5);
        QCOMPARE(scenario.pieces[2].facing, 5);
        QCOMPARE(scenario.triggers[3].subject, "spider");
        QCOMPARE(scenario.cards[0].tempers[0].damage, 3);
        QCOMPARE(scenario.decks[0].copies(), 3);
        for (const CardField& field : cardFields())
            QVERIFY(std::ranges::any_of(scenario.cards, [&](const Card& card) { return !field.sameIn(card, {}); }));
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne()
    {
        QByteArray typed = "\xEF\xBB\xBF" + m_everything;
        typed.replace("\n", "\r\n")
            .replace("\"kind\": \"start\"", "\"Kind\": \"START\"")
            .replace("\"wall\"", "\"Wall\"");
        typed.replace("30,", "30.0,").replace("[1, 1]", "[1.0, 1e0]").replace("\"tiles\"", "\"TILES\"");
        QVERIFY(read(typed) == read(m_everything));
        QVERIFY(m_notices.empty());
    }

    void tileTypesMayFollowTheTiles()
    {
        const Scenario scenario = read(requoted("{'tiles': [{'at': [0, 0], 'type': 'b'}], 'format': 'hexwright',"
                                                "'tileTypes': [{'id': 'a'}, {'id': 'b', 'behavesAs': 'wall'}]}"));
        QCOMPARE(scenario.terrainAt({0, 0}), Terrain::Wall);
    }

    void whatOnlyRepeatsADefaultIsNotKept()
    {
        const Scenario scenario =
            read(scenarioWith("'cards': [{'id': 'a', 'name': 'a'}], 'lanes': null,"
                              "'pieces': [{'kind': 'start', 'at': [9, 9], 'seat': 2, 'team': 2}]"));
        QVERIFY(scenario.cards[0].name.empty());
        QCOMPARE(scenario.pieces[0].team, 0);
    }

    void anUnknownKeyIsNoticedOnce()
    {
        read(scenarioWith("'tiles': [{'at': [0, 0]}, {'at': [0, 1], 'levl': 2}, {'at': [0, 2], 'levl': 2}]"));
        QCOMPARE(m_notices.size(), 1U);
        QCOMPARE(m_notices[0].message().english(),
                 "tiles[1].levl: the unknown key “levl” is kept, and has no effect; did you mean “level”?");
    }

    void badInputNamesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("error");
        const auto row = [](const QByteArray& json, const char* error) { QTest::newRow(error) << json << error; };
        row(" \n", "the file is empty");
        row(requoted("{\n 'ä': 1 2}"), "line 2, column 9: this is not valid JSON");
        row(m_everything.left(700), "the file may be cut off");
        row("[]", "not a Hexwright scenario");
        row(requoted("{'tiles': [{'id': 0}], 'type': 'tileset'}"), "this JSON is not a Hexwright scenario");
        row(requoted("{'tiles': [7], 'format': 'hexwright', 'version': 3}"), "from a newer Hexwright");
        row(scenarioWith("'name': 'a', 'name': 'b'"), "the key “name” is there twice");
        row(scenarioWith("'rules': 'none', 'Rules': 'arena'"), "the key “rules” is there twice");
        row(scenarioWith("'rules': 'chess'"), "rules: “chess” is not one of arena");
        row(scenarioWith("'tiles': [{'at': [0, 0]}, {'at': [0, 0]}]"), "tiles[1]: the tile at 0,0 is there twice");
        row(scenarioWith("'tiles': [{'at': [0, 0], 'type': 'wal'}]"), "tiles[0].type: there is no tile type “wal”");
        row(scenarioWith("'tiles': [{'at': [0, 0]}, {'at': [1024, 0]}]"),
            "tiles[1]: the map is past the limit of 1024");
        row(scenarioWith("'tiles': [{'at': [0, 0.5]}]"), "tiles[0].at[1]: expected a whole number");
        row(scenarioWith("'pieces': [{'kind': 'unit', 'at': [1]}]"), "pieces[0].at: expected two coordinates");
        row(scenarioWith("'pieces': [{'kind': 'unit'}]"), "pieces[0]: “at” is missing");
        row(scenarioWith("'pieces': [{'kind': 'unit', 'at': [0, 0], 'count': 4}]"), "from 1 to 3, found 4");
        row(scenarioWith("'pieces': [{'kind': 'start', 'at': [0, 0], 'seat': 25}]"), "from 0 to 24, found 25");
        row(scenarioWith("'cards': [{'id': 'a'}, {'id': 'a'}]"), "cards[1]: “a” is there twice");
        row(scenarioWith("'cards': [{'hp': 1}]"), "cards[0]: “id” is missing");
        row(scenarioWith("'decks': [{'name': 'a'}, {'name': 'a'}]"), "decks[1]: “a” is there twice");
        row(scenarioWith("'decks': [{'name': 'a', 'cards': [{'card': 'a', 'copies': 100000}, {'card': 'b'}]}]"),
            "past the limit of 100000 copies");
        row(scenarioWith("'triggers': [{'when': {'round': 1, 'area': 'a'}}]"),
            "triggers[0].when: expected exactly one");
        row(scenarioWith("'properties': {'a': " + QByteArray(100'000, '[')), "properties.a: the JSON is nested deeper");
        QByteArray cards = "{'id': 'first'}";
        for (int i = 0; i < 10'000; ++i)
            cards += ", {'id': '" + QByteArray::number(i) + "'}";
        row(scenarioWith("'cards': [" + cards + "]"), "cards[10000]: there are more cards than the limit");
    }

    void badInputNamesThePlaceAndTheCause()
    {
        QFETCH(const QByteArray, json);
        QFETCH(const QString, error);
        VERIFY_CONTAINS(errorOf([&] { read(json); }), error);
    }
};

HEXWRIGHT_TEST(ScenarioJsonTest)
