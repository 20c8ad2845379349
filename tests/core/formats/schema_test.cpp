#include "formats/formats.h"
#include "generate/generate.h"
#include "grid/geometry.h"
#include "grid/hex.h"
#include "serial/scenario_json.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

using namespace hexwright;

class SchemaTest : public QObject {
    Q_OBJECT

    const QString m_schemaFile = sourcePath("docs/scenario.schema.json");
    const QJsonObject m_schema = QJsonDocument::fromJson(bytesOfFile(m_schemaFile)).object();
    const QString m_clientsPage = bytesOfFile(sourcePath("docs/clients.md"));

    static QByteArray jsonOf(const Scenario& scenario)
    {
        return QByteArray::fromStdString(writeScenarioJson(scenario));
    }

    static std::optional<Scenario> scenarioOf(const QByteArray& json)
    {
        Notices notices;
        std::optional<Scenario> scenario;
        errorOf([&] { scenario = readScenarioJson(stringView(json), notices); });
        return notices.empty() ? scenario : std::nullopt;
    }

    /// With every kind of object that a file can have.
    static Scenario fullScenario()
    {
        Scenario scenario = readScenarioFile(sourcePath("tests/data/everything.json")).scenario;
        scenario.grid = GridKind::Square;
        scenario.lanes[0].waypoints = {{1, 0}};
        scenario.lanes[0].width = 3;
        scenario.sketch.picture = scenario.cards[0].picture;
        const Scenario art = readScenarioFile(sourcePath("tests/data/art.json")).scenario;
        scenario.tileTypes[0].art = art.tileTypes[0].art;
        scenario.pieces[0].picture = art.pieces[0].picture;
        scenario.layers = art.layers;
        scenario.layouts = art.layouts;
        scenario.source = art.source;
        const RecordedGame game{~std::uint64_t{0},
                                {{2, "builder", {"warden", {{"kit"}}}}},
                                {{{{2, "end", ""}, {2, "buy 0,0 0,0", "kit"}}, 0xabc}, {}},
                                2};
        scenario.checks = {{"Holds", game, {{2, Claim::SeatIn, true, "kit", 2, Cell{0, 1}, 3, "move"}}}};
        return scenario;
    }

    /// For each file, the validator's first complaint, or "ok". Empty if there is no validator.
    QStringList verdictsOn(const QByteArrayList& files) const
    {
        const QString script = "import json, sys\n"
                               "from jsonschema import Draft202012Validator as Validator\n"
                               "schema = json.load(open(sys.argv[1], encoding='utf-8'))\n"
                               "Validator.check_schema(schema)\n"
                               "for file in json.load(sys.stdin.buffer):\n"
                               "    error = next(Validator(schema).iter_errors(file), None)\n"
                               "    print(error.validator + ' at ' + error.json_path if error else 'ok')\n";
        QProcess python;
        python.start("/usr/bin/python3", {"-c", script, m_schemaFile});
        python.write('[' + files.join(',') + ']');
        python.closeWriteChannel();
        python.waitForFinished(120'000);
        const QString errors = python.readAllStandardError();
        if (python.error() == QProcess::FailedToStart || errors.contains("ModuleNotFoundError"))
            return {};
        return QString(python.readAllStandardOutput() + errors.toUtf8()).trimmed().split('\n');
    }

    QJsonObject definition(const QString& name) const { return m_schema["$defs"][name].toObject(); }

    /// Of alternatives, the last is the object.
    QJsonObject resolved(const QJsonValue& rule) const
    {
        if (const QJsonArray choices = rule["anyOf"].toArray(); !choices.empty() && !rule["properties"].isObject())
            return resolved(choices.last());
        return rule["$ref"].isString() ? definition(rule["$ref"].toString().section('/', -1)) : rule.toObject();
    }

    using ReadWith = std::function<std::optional<Scenario>(const QJsonValue&)>;

    /// Tries each key's range and default on the reader. `readWith` reads the whole file with `value` replaced.
    void compareWithReader(const QJsonObject& rule, const QJsonValue& value, const ReadWith& readWith,
                           QSet<QString>& seen) const
    {
        if (value.isArray() && !value.toArray().empty()) {
            const QJsonArray items = value.toArray();
            for (qsizetype i = 0; i < items.size(); ++i) {
                const auto readItem = [&](const QJsonValue& item) {
                    QJsonArray changed = items;
                    changed[i] = item;
                    return readWith(changed);
                };
                compareWithReader(resolved(rule["items"]), items[i], readItem, seen);
            }
        }
        const QJsonObject keys = value.isObject() ? rule["properties"].toObject() : QJsonObject();
        const bool isFirst = !keys.empty() && !seen.contains(rule["description"].toString());
        if (isFirst)
            seen << rule["description"].toString();
        for (const QString& key : keys.keys()) {
            const auto readKey = [&](const QJsonValue& member) {
                QJsonObject changed = value.toObject();
                changed.insert(key, member);
                return readWith(changed);
            };
            if (isFirst && !rule.contains("oneOf"))
                compareKey(key, keys[key].toObject(), rule["required"].toArray().contains(key), readKey);
            if (value.toObject().contains(key))
                compareWithReader(resolved(keys[key]), value[key], readKey, seen);
        }
    }

    static void compareKey(const QString& key, const QJsonObject& rule, bool required, const ReadWith& readWith)
    {
        const QByteArray name = (key + ": " + rule["description"].toString()).toUtf8();
        QVERIFY2(rule.contains("description"), name);
        if (required)
            QVERIFY2(!readWith(QJsonValue::Undefined), name);
        if (rule.contains("default"))
            QVERIFY2(readWith(rule["default"]) && readWith(rule["default"]) == readWith(QJsonValue::Undefined), name);
        if (rule.contains("maximum")) {
            QVERIFY2(readWith(rule["minimum"]) && !readWith(rule["minimum"].toInt() - 1), name);
            // A deck's other cards count towards its limit.
            QVERIFY2((key == "copies" || readWith(rule["maximum"])) && !readWith(rule["maximum"].toInt() + 1), name);
        }
    }

    QByteArray workedExample() const { return m_clientsPage.section("```json\n", -1).section("```", 0, 0).toUtf8(); }

private slots:
    void whatHexwrightShipsAndWritesIsValid()
    {
        QByteArrayList files{bytesOfFile(sourcePath("tests/data/everything.json")),
                             jsonOf(fullScenario()),
                             bytesOfFile(sourcePath("tests/data/art.json")),
                             jsonOf(generate::generateMap({})),
                             jsonOf({}),
                             workedExample()};
        const QFileInfoList shipped = QDir(sourcePath("scenarios")).entryInfoList({"*.json", "m0.txt"});
        QVERIFY(shipped.size() >= 5);
        for (const QFileInfo& file : shipped) {
            files << jsonOf(readScenarioFile(file.filePath()).scenario);
            if (file.suffix() == "json")
                files << bytesOfFile(file.filePath());
        }
        for (QDirIterator cases(sourcePath("tests/core/arena/cases"), {"*.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             cases.hasNext();)
            files << QJsonDocument(QJsonDocument::fromJson(bytesOfFile(cases.next()))["scenario"].toObject()).toJson();
        const QStringList verdicts = verdictsOn(files);
        if (verdicts.empty())
            QSKIP("python3-jsonschema is not installed");
        QCOMPARE(verdicts, QStringList(files.size(), "ok"));
    }

    void wrongFilesFail()
    {
        const std::vector<std::pair<QByteArray, QString>> wrong{
            {"'tiles': [{'type': 'wall'}]", "required at $.tiles[0]"},
            {"'tiles': [{'at': [1, 2, 3]}]", "maxItems at $.tiles[0].at"},
            {"'tiles': [{'at': [1, 2.5]}]", "type at $.tiles[0].at[1]"},
            {"'tiles': [{'at': [1, 2], 'level': 256}]", "maximum at $.tiles[0].level"},
            {"'pieces': [{'kind': 'dragon', 'at': [0, 0]}]", "enum at $.pieces[0].kind"},
            {"'cards': [{'id': 'a', 'armor': 1}]", "additionalProperties at $.cards[0]"},
            {"'triggers': [{'when': {'round': 1, 'kills': 2}}]", "oneOf at $.triggers[0].when"},
            {"'triggers': [{'when': {'cleared': false}}]", "const at $.triggers[0].when.cleared"},
            {"'triggers': [{'when': {'round': 1}, 'if': [{'of': 'round'}]}]", "anyOf at $.triggers[0].if[0]"},
            {"'cards': [{'id': 'a', 'abilities': [{'on': 'hits'}]}]", "enum at $.cards[0].abilities[0].on"},
            {"'cards': [{'id': 'a', 'effects': [{'do': 'heal', 'amount': [1]}]}]",
             "anyOf at $.cards[0].effects[0].amount"},
            {"'cards': [{'id': 'a', 'effects': [{'do': 'kill', 'to': {'within': 101}}]}]",
             "anyOf at $.cards[0].effects[0].to"},
            {"'tileTypes': [{'id': 'a', 'moveCost': 0}]", "minimum at $.tileTypes[0].moveCost"},
            {"'options': {'goal': []}", "type at $.options.goal"},
            {"'checks': [{'seed': 'x', 'rounds': []}]", "pattern at $.checks[0].seed"}};
        QByteArrayList files{"{}"};
        QStringList expected{"required at $"};
        for (const auto& [fields, verdict] : wrong) {
            files << scenarioWith(fields);
            expected << verdict;
            QVERIFY2(!scenarioOf(files.last()), fields);
        }
        const QStringList verdicts = verdictsOn(files);
        if (verdicts.empty())
            QSKIP("python3-jsonschema is not installed");
        QCOMPARE(verdicts, expected);
    }

    /// A new key is in no sample yet, so this looks at the writers themselves.
    void hasEveryKeyThatTheWritersName()
    {
        QStringList known = m_schema["properties"].toObject().keys() << "scenario" << "account"; // of a replay
        for (const auto rule : m_schema["$defs"].toObject())
            known += rule.toObject()["properties"].toObject().keys();
        const QRegularExpression writtenKey(
            R"re(\.(?:add|unlessDefault|raw|field|list|optional|stated|required|newer)\(\s*"(\w+)")re");
        int found = 0;
        for (const QFileInfo& file :
             QDir(sourcePath("core/serial")).entryInfoList({"*_json.cpp", "*_writer.cpp", "*_keys.h"})) {
            if (file.fileName() == "account_json.cpp") // no scenario holds one
                continue;
            for (const QRegularExpressionMatch& key : writtenKey.globalMatch(QString(bytesOfFile(file.filePath())))) {
                QVERIFY2(known.contains(key.captured(1)), qPrintable(key.captured(1)));
                ++found;
            }
        }
        QVERIFY(found > 100);
    }

    void rangesAndDefaultsAreTheReaders()
    {
        const auto read = [](const QJsonValue& file) { return scenarioOf(QJsonDocument(file.toObject()).toJson()); };
        QSet<QString> seen;
        compareWithReader(m_schema, QJsonDocument::fromJson(jsonOf(fullScenario())).object(), read, seen);
        for (const auto each : m_schema["$defs"].toObject()) {
            const QJsonObject rule = each.toObject();
            const QString description = rule["description"].toString();
            QVERIFY2(!rule.contains("properties") || seen.contains(description), qPrintable(description));
        }
    }

    void theWorkedExampleIsRight()
    {
        const Scenario map = scenarioOf(workedExample()).value_or(Scenario());
        QCOMPARE(map.tiles.size(), 5);
        const Cell start = map.pieces.at(0).at;
        map.tiles.forEach([&](Cell cell, Tile tile) {
            const Point centre = centreOf(map.tiling(), cell);
            const QString row = QString("| %1, %2 | %3 | %4 | %5, %6 | %1, %7 | %8 |")
                                    .arg(cell.q)
                                    .arg(cell.r)
                                    .arg(QString::fromUtf8(QByteArrayView(tileTypeId(map.tileTypes, tile.type))))
                                    .arg(tile.level)
                                    .arg(40 * centre.x, 0, 'f', 1)
                                    .arg(40 * centre.y, 0, 'f', 1)
                                    .arg(offsetRow(cell))
                                    .arg(hexDistance(start, cell));
            QVERIFY2(m_clientsPage.contains(row), qPrintable(row));
        });
        const Cell faced = start + hexDirections.at(map.pieces[0].facing);
        VERIFY_CONTAINS(m_clientsPage, QString("faces `[%1, %2]`").arg(faced.q).arg(faced.r));
        const Cell clicked = cellAt(map.tiling(), {-45.0 / 40, 20.0 / 40});
        VERIFY_CONTAINS(m_clientsPage, QString("pixel -45, 20 lies in `[%1, %2]`").arg(clicked.q).arg(clicked.r));
    }
};

HEXWRIGHT_TEST(SchemaTest)
