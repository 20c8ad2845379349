#include "jobs/job.h"
#include "support/test.h"

#include <QSemaphore>
#include <QThread>

#include <span>

namespace hexwright {

template <typename Function, typename Input>
concept startsAJob = requires(Job job, Function work, std::tuple<Input> inputs, void (*done)(int)) {
    job.start({}, work, inputs, done);
};

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void workRunsElsewhereAndItsResultArrivesHere()
    {
        Job job;
        QStringList heard;
        job.start(
            "first", [](const Progress& /*progress*/) { return QThread::currentThread(); }, std::tuple(),
            [&](QThread* worker) {
                heard << (worker != thread() && QThread::currentThread() == thread() ? "done" : "");
            });
        job.whenIdle([&] {
            job.start(
                "second", [](const Progress& /*progress*/) -> int { throw Error(Message::verbatim("no room")); },
                std::tuple(), [&](int /*result*/) { heard << "wrong"; }, [&](const QString& cause) { heard << cause; });
        });
        job.whenIdle([&] { heard << "idle"; });
        QVERIFY(job.running() && !job.lasting());
        job.wait();
        QCOMPARE(heard, QStringList({"done", "No room", "idle"}));
    }

    void workThatBorrowsDoesNotCompile()
    {
        const int local = 1;
        const auto plain = [](const auto& /*input*/, const Progress& /*progress*/) { return 0; };
        const auto capturing = [&local](int input, const Progress& /*progress*/) {
            return input + *std::addressof(local);
        };
        using Plain = decltype(plain);
        QVERIFY((startsAJob<Plain, std::string>));
        QVERIFY(!(startsAJob<decltype(capturing), int>));
        QVERIFY(!(startsAJob<Plain, const int&>));
        QVERIFY(!(startsAJob<Plain, const int*>));
        QVERIFY(!(startsAJob<Plain, std::reference_wrapper<int>>));
        QVERIFY(!(startsAJob<Plain, std::string_view>));
        QVERIFY(!(startsAJob<Plain, QStringView>));
        QVERIFY(!(startsAJob<Plain, std::span<int>>));
        QVERIFY(!(startsAJob<Plain, std::function<int()>>));
    }

    void onlyTheLatestWorkIsHeard()
    {
        Job job;
        QList<int> heard;
        for (int number = 1; number <= 20; ++number)
            job.start(
                {}, [](int given, const Progress& /*progress*/) { return given; }, std::tuple(number),
                [&](int got) { heard << got; });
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
        struct Signals {
            QSemaphore begun;
            QSemaphore cancelled;
            std::atomic<bool> wentOn = false;
        };
        const auto shared = std::make_shared<Signals>();
        bool heard = false;
        {
            Job job;
            const auto work = [](const std::shared_ptr<Signals>& line, bool commits, const Progress& progress) {
                progress.report(1, 4);
                if (commits)
                    progress.commit();
                line->begun.release();
                line->cancelled.acquire();
                progress.check();
                return line->wentOn = true;
            };
            job.start({}, work, std::tuple(shared, committed), [&](bool /*result*/) { heard = true; });
            shared->begun.acquire();
            const double fraction = job.fraction();
            job.cancel();
            shared->cancelled.release();
            QCOMPARE(fraction, 0.25);
            QCOMPARE(job.running(), committed);
            job.wait();
        }
        QCOMPARE(shared->wentOn.load(), committed);
        QCOMPARE(heard, committed);
    }
};

HEXWRIGHT_TEST(JobTest)

} // namespace hexwright
