#include "catalog/catalog.h"
#include "serial/scenario_json.h"
#include "serial/script_json.h"
#include "sim/playback.h"
#include "support/test.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace hexwright;

// Each file in cases/ holds a scenario, a script, and the state at the end of some rounds, which holds for every seed.
class CasesTest : public QObject {
    Q_OBJECT

    static QJsonArray statusesOf(const Token& token)
    {
        QStringList ids;
        for (const auto& status : token.statuses)
            ids << QString::fromStdString(status.card);
        ids.sort();
        return QJsonArray::fromStringList(ids);
    }

    static QJsonObject stateOf(const BoardView& view)
    {
        QJsonArray units;
        QJsonArray spawners;
        QJsonArray seats;
        for (const Token& token : view.tokens) {
            const QJsonObject fields{{"at", QJsonArray{token.at.q, token.at.r}},
                                     {"card", QString::fromStdString(token.card)},
                                     {"seat", token.seat},
                                     {"count", token.count},
                                     {"hp", token.hp},
                                     {"egg", token.kind == TokenKind::Egg},
                                     {"statuses", statusesOf(token)},
                                     {"flipped", token.flipped},
                                     {"kind", token.kind == TokenKind::Breeder ? "breeder" : "synthesizer"}};
            if (isUnit(token.kind))
                units << fields;
            else if (isSpawner(token.kind))
                spawners << fields;
        }
        for (const SeatView& seat : view.seats)
            seats << QJsonObject{{"seat", seat.seat}, {"rad", seat.rad}, {"anger", seat.anger}, {"out", seat.out}};
        return {{"units", units}, {"spawners", spawners}, {"seats", seats}};
    }

    static bool hasFields(const QJsonObject& found, const QJsonObject& wanted)
    {
        return std::ranges::all_of(wanted.keys(), [&](const QString& key) { return found[key] == wanted[key]; });
    }

    static bool matchesOneForOne(const QJsonArray& found, const QJsonArray& wanted)
    {
        return found.size() == wanted.size() && std::all_of(wanted.begin(), wanted.end(), [&](const QJsonValue& item) {
                   return std::any_of(found.begin(), found.end(), [&](const QJsonValue& other) {
                       return hasFields(other.toObject(), item.toObject());
                   });
               });
    }

    static void checkRound(Playback& game, const QJsonObject& wanted)
    {
        const int round = wanted["round"].toInt();
        while (game.match().moment().round < round)
            QVERIFY(game.step(Stride::Round));
        const QJsonObject state = stateOf(game.match().view());
        for (const QString& key : state.keys()) {
            QVERIFY2(!wanted.contains(key) || matchesOneForOne(state[key].toArray(), wanted[key].toArray()),
                     QByteArray::number(round) + QJsonDocument(state).toJson(QJsonDocument::Compact));
        }
        const QJsonObject counters = wanted["counters"].toObject();
        QJsonObject counted;
        for (const auto& counter : game.match().view().counters)
            counted[QString::fromStdString(counter.name)] = counter.value;
        QVERIFY2(hasFields(counted, counters), QJsonDocument(counted).toJson());
        const auto refused = [round](const LogEntry& entry) {
            return entry.round == round && entry.event.type == CommonEvent::Refused;
        };
        QCOMPARE(std::ranges::count_if(game.log(), refused), wanted["refused"].toInt());
    }

private slots:
    void holds_data()
    {
        QTest::addColumn<QJsonObject>("example");
        for (QDirIterator files(HEXWRIGHT_SOURCE_DIR "/tests/core/arena/cases", {"*.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QTest::newRow(qPrintable(files.fileInfo().baseName())) << QJsonDocument::fromJson(file.readAll()).object();
        }
    }

    void holds()
    {
        QFETCH(QJsonObject, example);
        Notices notices;
        const auto rules = makeRuleSet(
            readScenarioJson(QJsonDocument(example["scenario"].toObject()).toJson().toStdString(), notices));
        const Script script = readScript(QJsonDocument(example["script"].toArray()).toJson().toStdString(), notices);
        QVERIFY(notices.empty());

        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Playback game(rules, {.seed = seed, .script = script});
            for (const auto& wanted : example["expect"].toArray())
                checkRound(game, wanted.toObject());
            const Outcome outcome = game.match().outcome();
            QJsonArray winners;
            for (const int seat : outcome.winningSeats())
                winners << seat;
            const QJsonObject found{
                {"result", nameOf(outcome.result).data()}, {"rounds", outcome.rounds}, {"winners", winners}};
            QVERIFY2(hasFields(found, example["outcome"].toObject()), QJsonDocument(found).toJson());
        }
    }
};

HEXWRIGHT_TEST(CasesTest)
