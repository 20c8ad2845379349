#include "jobs/job.h"
#include "support/test.h"

#include <QSemaphore>
#include <QThread>

namespace hexwright {

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void workRunsElsewhereAndItsResultArrivesHere()
    {
        Job job;
        QStringList heard;
        job.start(
            "first", [](const Progress& /*progress*/) { return QThread::currentThread(); },
            [&](QThread* worker) {
                heard << (worker != thread() && QThread::currentThread() == thread() ? "done" : "");
            });
        job.whenIdle([&] {
            job.start(
                "second", [](const Progress& /*progress*/) -> int { throw Error(Message::verbatim("no room")); },
                [&](int /*result*/) { heard << "wrong"; }, [&](const QString& cause) { heard << cause; });
        });
        job.whenIdle([&] { heard << "idle"; });
        QVERIFY(job.running() && !job.lasting());
        job.wait();
        QCOMPARE(heard, QStringList({"done", "No room", "idle"}));
    }

    void onlyTheLatestWorkIsHeard()
    {
        Job job;
        QList<int> heard;
        for (int number = 1; number <= 20; ++number)
            job.start({}, [number](const Progress& /*progress*/) { return number; }, [&](int got) { heard << got; });
        job.wait();
        QCOMPARE(heard, QList{20});
    }

    void cancelStopsWorkUnlessItHasCommitted_data()
    {
        QTest::addColumn<bool>("committed");
        QTest::newRow("working") << false;
        QTest::newRow("committed") << true;
    }

    void cancelStopsWorkUnlessItHasCommitted()
    {
        QFETCH(bool, committed);
        QSemaphore begun;
        QSemaphore cancelled;
        std::atomic<bool> wentOn = false;
        bool heard = false;
        {
            Job job;
            const auto work = [&](const Progress& progress) {
                progress.report(1, 4);
                if (committed)
                    progress.commit();
                begun.release();
                cancelled.acquire();
                progress.check();
                return wentOn = true;
            };
            job.start({}, work, [&](bool /*result*/) { heard = true; });
            begun.acquire();
            const double fraction = job.fraction();
            job.cancel();
            cancelled.release();
            QCOMPARE(fraction, 0.25);
            QCOMPARE(job.running(), committed);
            job.wait();
        }
        QCOMPARE(wentOn.load(), committed);
        QCOMPARE(heard, committed);
    }
};

HEXWRIGHT_TEST(JobTest)

} // namespace hexwright

#include "job_test.moc"
