#include "serial/scenario_json.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QJsonDocument>

using namespace hexwright;

class ScenarioVersionTest : public QObject {
    Q_OBJECT

    static int versionWrittenFor(const QByteArray& fields)
    {
        Notices notices;
        const std::string json = writeScenarioJson(readScenarioJson(scenarioWith(fields).toStdString(), notices));
        return notices.empty() ? QJsonDocument::fromJson(QByteArray::fromStdString(json))["version"].toInt() : 0;
    }

private slots:
    void whatVersionOneWouldMisreadHasVersionTwo()
    {
        for (const char* fields :
             {"'cards': [{'id': 'a', 'kind': 'status'}]", "'cards': [{'id': 'a', 'kind': 'unit'}]",
              "'cards': [{'id': 'a', 'abilities': [{'on': 'use'}]}]", "'tileTypes': [{'id': 'a', 'moveCost': 1}]",
              "'tileTypes': [{'id': 'a', 'blocksSight': false}]",
              "'tileTypes': [{'id': 'a', 'abilities': [{'on': 'enter'}]}]", "'triggers': [{'when': {'cleared': true}}]",
              "'triggers': [{'when': {'counter': 'a', 'atLeast': 1}}]",
              "'triggers': [{'when': {'round': 1}, 'if': [{'of': 'round', 'atMost': 1}]}]",
              "'options': {'orderGuard': 'hero'}"})
            QVERIFY2(versionWrittenFor(fields) == 2, fields);
        for (const QByteArray effect :
             {"'lose'", "'heal', 'to': 'other'", "'heal', 'to': {}", "'heal', 'after': 1", "'heal', 'amount': [1, 2]",
              "'heal', 'amount': {'of': 'hp'}", "'bonus', 'stat': 'cost'"}) {
            const QByteArray effects = "'effects': [{'do': " + effect + "}]";
            QVERIFY2(versionWrittenFor("'cards': [{'id': 'a', " + effects + "}]") == 2, effect);
            QVERIFY2(versionWrittenFor("'triggers': [{'when': {'round': 1}, " + effects + "}]") == 2, effect);
        }
    }

    void allElseKeepsVersionOne()
    {
        QCOMPARE(versionWrittenFor("'options': {'orderGuard': 'none'}, 'cards': [{'id': 'a', 'abilities': [], "
                                   "'effects': [{'do': 'heal', 'to': 'self'}]}]"),
                 1);
        const std::string released = bytesOfFile(sourcePath("tests/data/releases/1.0.0/scenario.json")).toStdString();
        Notices notices;
        QCOMPARE(writeScenarioJson(readScenarioJson(released, notices)), released);
    }
};

HEXWRIGHT_TEST(ScenarioVersionTest)
