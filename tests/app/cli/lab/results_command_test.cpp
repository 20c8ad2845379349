#include "app/cli/lab/lab_folder.h"
#include "support/test.h"

namespace hexwright {

class ResultsCommandTest : public QObject {
    Q_OBJECT

    std::optional<LabFolder> m_folder;

    ProgramRun run(const QString& commandLine) const { return m_folder->run(commandLine); }
    [[nodiscard]] QJsonArray kept() const { return run("results p.hexw --json")["results"].toArray(); }

private slots:
    void init()
    {
        m_folder.emplace();
        run("new p.hexw");
        QCOMPARE(run("import p.hexw duel.json").status, 0);
    }

    void aResultIsKeptOnceAndComesBackAsItWas()
    {
        const QByteArray batch = run("balance p.hexw --games 10 --json").output;
        VERIFY_CONTAINS(run("balance p.hexw --games 10").errors, "kept as result 1");
        const QByteArray sweep = run("sweep p.hexw --games 4 --vary grow=0,1 --json").output;
        QCOMPARE(kept().size(), 2);
        QCOMPARE(run("results p.hexw --show 1 --json").output, batch);
        QCOMPARE(run("results p.hexw --show 2 --json").output, sweep);
        VERIFY_CONTAINS(run("results p.hexw --compare 1,2").errors, "result 2 is from “sweep”");

        QCOMPARE(run("results p.hexw --drop 1 --json")["results"][0]["kind"], "sweep");
        VERIFY_CONTAINS(run("results p.hexw --show 1").errors, "p.hexw: there is no result 1");
    }

    void validateReportsWhatAKeptBatchShowsOfTheSeats()
    {
        QJsonObject duel = m_folder->json("duel.json").object();
        QJsonArray pieces = duel["pieces"].toArray();
        for (QJsonValueRef each : pieces) {
            QJsonObject piece = each.toObject();
            if (piece["kind"] == "start" && piece["seat"] == 2)
                piece["rad"] = 200;
            each = piece;
        }
        duel["pieces"] = pieces;
        m_folder->write("rich.json", QJsonDocument(duel).toJson());
        run("import p.hexw rich.json");
        QCOMPARE(run("validate p.hexw --json")["findings"].toArray().size(), 0);

        const int wins = run("balance p.hexw --games 100 --json")["seats"][1]["wins"].toInt();
        const ProgramRun played = run("validate p.hexw --json");
        QCOMPARE(played.status, 0);
        QCOMPARE(played["findings"][0]["check"], "seat.unfair");
        VERIFY_CONTAINS(played["findings"][0]["message"].toString(), QStringLiteral("seat 2 wins %1%").arg(wins));
        QCOMPARE(run("validate p.hexw --set income=0 --json")["findings"].toArray().size(), 0);
    }

    void whatIsNotTheSavedScenariosWholeRunIsNotKept()
    {
        for (const QString options : {"--no-keep", "--set income=0", "--shard 0/2 -o 0.json", "--shard 1/2 -o 1.json"})
            QCOMPARE(run("balance p.hexw --games 4 " + options).status, 0);
        QCOMPARE(kept().size(), 0);

        run("new other.hexw");
        QCOMPARE(run("merge 0.json 1.json --into other.hexw").status, 2);
        QCOMPARE(run("merge 0.json 1.json --into p.hexw").status, 0);
        QCOMPARE(kept().at(0)["games"], 4);
    }

    void twoRevisionsAreCompared()
    {
        const double rounds = run("balance p.hexw --games 30 --json")["rounds"]["mean"].toDouble();
        run("import p.hexw duel.json --set roundLimit=2");
        VERIFY_CONTAINS(run("results p.hexw --revision 2 --revision 3").errors, "revision “3” has no such result");
        run("balance p.hexw --games 30");
        QCOMPARE(kept().at(1)["revision"], 3);

        const ProgramRun compared = run("results p.hexw --revision 2 --revision 3 --json -o change.csv");
        QCOMPARE(compared.output, run("results p.hexw --compare 1,2 --json").output);
        const QJsonValue length = compared["changes"][3];
        QCOMPARE(length["figure"], "rounds");
        QCOMPARE(length["before"]["value"].toDouble(), rounds);
        QCOMPARE(length["after"]["value"].toDouble(), 2.0);
        QCOMPARE(length["withinNoise"], false);
        VERIFY_CONTAINS(m_folder->bytes("change.csv"), "\nnoWinner,,");
    }
};

HEXWRIGHT_TEST(ResultsCommandTest)

} // namespace hexwright
