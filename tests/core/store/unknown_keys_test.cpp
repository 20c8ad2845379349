#include "edit/card_edits.h"
#include "edit/scenario_edits.h"
#include "model/unknown_keys.h"
#include "serial/scenario_json.h"
#include "store/project_file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexwright {

class UnknownKeysTest : public QObject {
    Q_OBJECT

    /// Gives every object with known keys one more, which says where it is.
    static QJsonValue marked(const QJsonValue& value, const QString& place)
    {
        QJsonArray items = value.toArray();
        for (qsizetype index = 0; index < items.size(); ++index)
            items[index] = marked(items[index], place + QString::number(index));
        if (!value.isObject())
            return value.isArray() ? items : value;
        QJsonObject object = value.toObject();
        for (const QString& key : object.keys()) {
            if (!QStringList{"properties", "options", "thresholds", "config"}.contains(key))
                object[key] = marked(object[key], place + '.' + key);
        }
        object["x-mine"] = QJsonArray{place, QJsonValue()};
        return object;
    }

    static QJsonObject jsonOf(const Scenario& scenario)
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(writeScenarioJson(scenario))).object();
    }

    static Scenario read(const QByteArray& json, Notices& notices)
    {
        return readScenarioJson(json.toStdString(), notices);
    }

private slots:
    void theySurviveAtEveryLevel()
    {
        Notices notices;
        Scenario plain = read(bytesOfFile(sourcePath("tests/data/everything.json")), notices);
        plain.sketch.picture = plain.cards[0].picture;
        plain.checks = {{"Holds", RecordedGame{1, {{2}}, {{}}}, {{}}}};
        QVERIFY(!hasUnknownKeys(plain));
        const QJsonObject wanted = marked(jsonOf(plain), {}).toObject();
        Scenario scenario = read(QJsonDocument(wanted).toJson(), notices);
        QVERIFY(notices.size() > 15);
        VERIFY_CONTAINS(notices.back().message().english().c_str(), "the unknown key “x-mine” is kept");

        // The project has these cards and decks without the keys, so the second scenario needs overrides.
        for (const bool afterPlain : {false, true}) {
            const Scratch folder;
            Project project;
            if (afterPlain)
                applyPatch(project, importScenario(plain));
            applyPatch(project, importScenario(scenario));
            for (const auto& [from, to] : {std::pair("kit", "pack"), std::pair("pack", "kit")})
                applyPatch(project, renameCard(from, to));
            applyPatch(project, changeCard("nest", scenario.name, {}, [](Card& card) { ++card.hp; }));
            applyPatch(project, changeCard("nest", scenario.name, {}, [](Card& card) { --card.hp; }));
            createProject(folder.path("p.hexw"), project);
            const Project loaded = loadProject(folder.path("p.hexw"));
            QCOMPARE(jsonOf(resolve(loaded, *loaded.scenarios[0])), wanted);
        }
        QVERIFY(dropUnknownKeys(scenario));
        QCOMPARE(jsonOf(scenario), jsonOf(plain));
    }

    void oneThatAnEditMakesKnownIsNotWrittenTwice()
    {
        Notices notices;
        Scenario scenario = read(scenarioWith("'triggers': [{'when': {'round': 3, 'Card': 'mite'}}]"), notices);
        scenario.triggers[0].when = TriggerKind::Kills;
        scenario.triggers[0].subject = "spider";
        QCOMPARE(readScenarioJson(writeScenarioJson(scenario), notices).triggers[0].subject, "spider");
    }
};

HEXWRIGHT_TEST(UnknownKeysTest)

} // namespace hexwright
