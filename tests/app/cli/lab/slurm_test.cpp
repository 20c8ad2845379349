#include "app/cli/lab/lab_folder.h"
#include "support/test.h"

namespace hexwright {

/// Against stand-ins for sbatch and squeue. scripts/test-cluster tries the real ones.
class SlurmTest : public QObject {
    Q_OBJECT

    const QByteArray m_path = qgetenv("PATH");
    const QString m_batch = "balance duel.json --games 12 --shards 4 --json --slurm run";
    std::optional<LabFolder> m_folder;

    ProgramRun run(const QString& commandLine) const { return m_folder->run(commandLine); }

    void writeStandIn(const QString& name, const QByteArray& script) const
    {
        QFile::setPermissions(m_folder->write(name, "#!/bin/sh\n" + script),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    /// The arguments that sbatch got for a job. Jobs count from 1.
    [[nodiscard]] QStringList job(int number) const
    {
        return QString(m_folder->bytes("job" + QString::number(number))).split('\n', Qt::SkipEmptyParts);
    }

    /// As a node would, in another folder. Returns the exit status.
    [[nodiscard]] int runJob(int number, int task = 0) const
    {
        QProcess node;
        node.setWorkingDirectory(m_folder->path("node"));
        node.start("env",
                   {"SLURM_ARRAY_TASK_ID=" + QString::number(task), "sh", job(number).value(job(number).size() - 1)});
        return finishProgram(node).status;
    }

private slots:
    void init()
    {
        m_folder.emplace().write("queue", {});
        QDir(m_folder->path()).mkdir("node");
        writeStandIn("sbatch",
                     R"(n=1; while [ -e job$n ]; do n=$((n + 1)); done; printf '%s\n' "$@" >job$n; echo "$n;here")");
        writeStandIn("squeue", "cat queue");
        qputenv("PATH", m_folder->path().toUtf8() + ':' + m_path);
    }

    void cleanup()
    {
        qputenv("PATH", m_path);
        qunsetenv("SBATCH_CLUSTERS");
    }

    void theQueueIsAskedAboutTheClusterThatSbatchUses()
    {
        qputenv("SBATCH_CLUSTERS", "here,there");
        writeStandIn("squeue", R"(case "$*" in *--clusters=here,there*) cat queue;; esac)");
        run(m_batch);
        QVERIFY2(job(2).contains("--clusters=here"), "the merge waits on the cluster of its shards");
        m_folder->write("queue", "CLUSTER: here\nCLUSTER: there\n1_0\n1_1\n1_2\n2\n");
        QCOMPARE(run(m_batch)["submitted"].toArray(), QJsonArray{3});
        QVERIFY(job(3).contains("--clusters=there"));
    }

    void aResultThatCannotBeKeptFailsTheMergeAndIsKeptLater()
    {
        run("new p.hexw --samples");
        const QString batch = "balance p.hexw --scenario Duel --games 4 --shards 1 --slurm run";
        run(batch);
        QCOMPARE(runJob(1), 0);
        QVERIFY(QFile::rename(m_folder->path("p.hexw"), m_folder->path("away")));
        QCOMPARE(runJob(2), 2);
        QVERIFY(QFile::rename(m_folder->path("away"), m_folder->path("p.hexw")));
        VERIFY_CONTAINS(run(batch).errors, "kept as result 1");
    }

    void anArrayAndItsMergeGiveTheWholeRun()
    {
        const ProgramRun first = run(m_batch + " --threads 2 --sbatch=--time=5 -o r.csv");
        QCOMPARE(first["submitted"].toArray(), QJsonArray({0, 1, 2, 3}));
        for (const char* option : {"--array=0-3", "--cpus-per-task=2", "--time=5"})
            QVERIFY2(job(1).contains(option), option);
        QVERIFY(job(2).contains("--dependency=afterok:1"));

        for (int task = 0; task < 4; ++task)
            QCOMPARE(runJob(1, task), 0);
        QCOMPARE(runJob(2), 0);
        QCOMPARE(m_folder->bytes("run/result.json"), run("balance duel.json --games 12 --json").output);
        VERIFY_CONTAINS(m_folder->bytes("r.csv"), "winRate");
        QCOMPARE(run(m_batch)["done"], true);
        QCOMPARE(job(3), {});
    }

    void everySkillIsSharedOut()
    {
        m_folder->write("scout.json", bytesOfFile(sourcePath("scenarios/boards/scout.json")));
        const QString batch = "balance scout.json --games 4 --skills --expert-games 1 --json";
        run(batch + " --shards 2 --slurm run");
        for (int task = 0; task < 2; ++task)
            QCOMPARE(runJob(1, task), 0);
        QCOMPARE(runJob(2), 0);
        QCOMPARE(m_folder->bytes("run/result.json"), run(batch).output);
        QCOMPARE(m_folder->json("run/result.json")["skills"][2]["games"].toInt(), 1);
    }

    void anExplanationIsSharedOutToo()
    {
        const QString explain = "explain duel.json --set initiative=fixed --games 10 --json";
        run(explain + " --shards 2 --slurm run");
        for (int task = 0; task < 2; ++task)
            QCOMPARE(runJob(1, task), 0);
        QCOMPARE(runJob(2), 0);
        QCOMPARE(m_folder->bytes("run/result.json"), run(explain).output);
    }

    void aTuningIsSharedOutAndResumed()
    {
        m_folder->write("map.json", bytesOfFile(sourcePath("bench/lopsided-wave.json")));
        const QString tune =
            "tune map.json --bots rush --expert-games 0 --max-games 4000 --shards 2 --slurm run --json";
        run(tune + " --threads 2 -o fair.json");
        QVERIFY2(job(2).contains("--cpus-per-task=2"), "this merge plays games");
        QCOMPARE(runJob(1, 0), 0);
        VERIFY_CONTAINS(run(tune + " --keep waves -o fair.json").errors, "holds another run");
        QCOMPARE(run("rerun run/run.json --slurm run -o fair.json --json")["submitted"].toArray(), QJsonArray{1});
        QCOMPARE(runJob(3, 1), 0);
        QCOMPARE(runJob(4), 0);
        QCOMPARE(m_folder->json("run/result.json")["answer"]["edits"][0]["kind"].toString(), "twin");
        QCOMPARE(m_folder->json("fair.json")["waves"].toArray().size(), 2);
        QCOMPARE(run(tune + " -o again.json")["done"], true);
        QCOMPARE(m_folder->bytes("again.json"), m_folder->bytes("fair.json"));
    }

    void aVerdictOfNoFailsNoJob()
    {
        const QString tune = "tune duel.json --max-games 1 --slurm run -o fair.json";
        run(tune);
        QCOMPARE(runJob(1), 0);
        QCOMPARE(runJob(2), 0);
        QCOMPARE(run(tune).status, 1);
        QVERIFY(!m_folder->names().contains("fair.json"));
    }

    void onlyMissingShardsAreSubmittedAgain()
    {
        const QString sweep = "sweep duel.json --vary grow=0,1 --games 10 --shards 5 --json --slurm run";
        run(sweep);
        m_folder->write("queue", "1_0\n1_1\n1_2\n1_3\n1_4\n2\n");
        QCOMPARE(run(sweep)["mergeJob"], "2");
        QCOMPARE(job(3), {});

        QCOMPARE(runJob(1, 0), 0);
        m_folder->write("run/shards/1.json", m_folder->bytes("run/shards/0.json").left(500));
        m_folder->write("run/shards/2.json", m_folder->bytes("run/shards/0.json"));
        m_folder->write("queue", "1_3\n2\n");
        const ProgramRun again = run(sweep);
        QCOMPARE(again["finished"].toVariant().toList(), QVariantList{0});
        QCOMPARE(again["queued"].toVariant().toList(), QVariantList{3});
        QVERIFY(job(3).contains("--array=1-2,4"));
        QVERIFY(job(4).contains("--dependency=afterok:1_3:3"));
    }

    void oddNamesStayText()
    {
        const QString odd = "it's $(touch a) `touch b`; 5%a";
        m_folder->writeDuel("odd.json", {}, odd);
        const auto quoted = [&](const QString& ending) { return " \"" + odd + ending + '"'; };
        run("new" + quoted(".hexw"));
        run("import" + quoted(".hexw") + " odd.json");
        QCOMPARE(run("balance" + quoted(".hexw") + " --games 1 --slurm" + quoted("") + " -o" + quoted(".csv")).status,
                 0);
        QCOMPARE(runJob(1), 0);
        QCOMPARE(runJob(2), 0);

        VERIFY_CONTAINS(job(1).filter("--output=").value(0), "; 5%%a/logs/%a.log");
        VERIFY_CONTAINS(m_folder->bytes(odd + ".csv"), odd);
        QCOMPARE(run("results" + quoted(".hexw") + " --json")["results"][0]["scenario"], odd);
        QVERIFY(QDir(m_folder->path("node")).isEmpty());
        QCOMPARE(QDir(m_folder->path(odd)).entryList({"a", "b"}), {});
    }

    void aFolderHoldsOneRun()
    {
        run(m_batch);
        VERIFY_CONTAINS(run(m_batch + " --seed 2").errors, "holds another run: its seed is 1, not 2");
        VERIFY_CONTAINS(run(m_batch + " --set income=0").errors, "another version of it");
        VERIFY_CONTAINS(run("balance duel.json --slurm .").errors, "holds other files");
        VERIFY_CONTAINS(run("balance duel.json --slurm a\\b").errors, "backslash");
        VERIFY_CONTAINS(run(m_batch + " --sbatch=--array=1").errors, "Hexwright sets “--array=1” itself");
        QCOMPARE(job(3), {});
        QCOMPARE(run("rerun run/run.json --slurm run --json")["submitted"].toArray().size(), 4);
    }

    void aFailureOfSlurmIsToldInItsWords()
    {
        writeStandIn("sbatch", "echo 'invalid partition' >&2; exit 1");
        const ProgramRun refused = run(m_batch);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "sbatch failed: invalid partition");
        qputenv("PATH", m_folder->path("node").toUtf8());
        VERIFY_CONTAINS(run(m_batch).errors, "sbatch is not on the PATH");
    }
};

HEXWRIGHT_TEST(SlurmTest)

} // namespace hexwright
