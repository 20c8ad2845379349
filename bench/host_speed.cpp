// Has people play at many tables of the real `hexwright serve`, over loopback, and times each call to act.
// Every seat and a watcher of each table keep a long poll waiting, as the page does. A person acts after a pause drawn
// evenly from 0 to twice PAUSE_MS. With EXPERTS, so many more tables have a person who never pauses against `expert`.
// Usage: host_speed PROGRAM SCENARIO [TABLES=200] [EXPERTS=0] [SECONDS=30] [PAUSE_MS=1000]

#include "base/random.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>

#include <httplib.h>
#include <sys/resource.h>

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

namespace {

struct Tally {
    std::atomic<bool> over = false;
    std::atomic<int> failures = 0;
    std::atomic<int> views = 0;
    std::atomic<int> ended = 0;
    std::mutex mutex;
    std::vector<double> milliseconds;
};

/// One open page.
void visit(const QUrl& link, int pauseMs, std::uint64_t seed, Tally& tally)
{
    httplib::Client client(link.host().toStdString(), link.port());
    client.set_keep_alive(true);
    client.set_tcp_nodelay(true);
    client.set_read_timeout(60s);
    const std::string path = link.path().toStdString();
    hexwright::Random random(seed);
    httplib::Result reply = client.Get(path + "/view");
    while (!tally.over) {
        if (!reply || reply->status != 200) {
            ++tally.failures;
            return;
        }
        ++tally.views;
        const QJsonObject view = QJsonDocument::fromJson(QByteArray::fromStdString(reply->body)).object();
        const QJsonArray legal = view[u"legal"].toArray();
        if (!view[u"outcome"].isNull()) {
            tally.ended += view[u"seat"] == 0 ? 1 : 0;
            return;
        }
        if (legal.empty()) {
            reply = client.Get(path + "/view?after=" + std::to_string(view[u"version"].toInteger()));
            continue;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(random.below(2 * pauseMs + 1)));
        const QJsonObject act{{"step", view[u"step"]}, {"action", legal[random.below(static_cast<int>(legal.size()))]}};
        const Clock::time_point begun = Clock::now();
        reply = client.Post(path + "/act", QJsonDocument(act).toJson().toStdString(), "application/json");
        const std::chrono::duration<double, std::milli> taken = Clock::now() - begun;
        const std::scoped_lock lock(tally.mutex);
        if (!tally.over)
            tally.milliseconds.push_back(taken.count());
    }
}

QJsonArray serve(QProcess& host, const QStringList& arguments, int tables, const QString& players)
{
    host.start(arguments[1], {"serve", arguments[2], "--json", "--port", "0", "--tables", QString::number(tables),
                              "--bots", players});
    while (!host.canReadLine()) {
        if (!host.waitForReadyRead(-1))
            throw std::runtime_error("the host did not start: " + host.readAllStandardError().toStdString());
    }
    return QJsonDocument::fromJson(host.readLine())[u"tables"].toArray();
}

void openPages(const QJsonArray& tables, int pauseMs, Tally& tally, std::vector<std::jthread>& pages)
{
    for (const QJsonValue table : tables) {
        pages.emplace_back(visit, QUrl(table[u"watch"].toString()), 0, 0, std::ref(tally));
        for (const QJsonValue seat : table[u"seats"].toArray())
            pages.emplace_back(visit, QUrl(seat[u"url"].toString()), pauseMs, pages.size(), std::ref(tally));
    }
}

void report(const char* title, Tally& tally, int seconds)
{
    std::vector<double>& times = tally.milliseconds;
    std::ranges::sort(times);
    const auto at = [&](int percent) { return times.empty() ? 0 : times[(times.size() - 1) * percent / 100]; };
    std::printf("%s: %zu actions (%zu a second) and %d views, %d games ended, %d failures\n"
                "  median %.1f ms, 95%% %.1f ms, 99%% %.1f ms, slowest %.1f ms\n",
                title, times.size(), times.size() / seconds, tally.views.load(), tally.ended.load(),
                tally.failures.load(), at(50), at(95), at(99), at(100));
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    if (argc < 3) {
        std::cerr << "usage: host_speed PROGRAM SCENARIO [TABLES] [EXPERTS] [SECONDS] [PAUSE_MS]\n";
        return 2;
    }
    const int experts = arguments.value(4, "0").toInt();
    const int seconds = std::max(1, arguments.value(5, "30").toInt());
    const QTemporaryDir folder("host_speed"); // on the disk in use, as the system's own may be in memory
    const QString data = QDir(folder.path()).absolutePath();
    qputenv("XDG_DATA_HOME", QFile::encodeName(data));
    const QString project = data + "/game.hexw";
    for (const QStringList& command : {QStringList{"new", project}, QStringList{"import", project, arguments[2]}}) {
        if (QProcess::execute(arguments[1], command) != 0)
            return 2;
    }
    arguments[2] = project;

    QProcess host;
    QJsonArray expertTables;
    if (experts > 0) { // the next run of the host has these too
        expertTables = serve(host, arguments, experts, "human,expert");
        host.terminate();
        host.waitForFinished();
    }
    const QJsonArray tables = serve(host, arguments, arguments.value(3, "200").toInt(), "human");

    Tally people;
    Tally againstExperts;
    std::vector<std::jthread> pages;
    openPages(tables, arguments.value(6, "1000").toInt(), people, pages);
    openPages(expertTables, 0, againstExperts, pages);
    host.waitForFinished(seconds * 1000);
    people.over = againstExperts.over = true;
    host.terminate();
    host.waitForFinished();
    pages.clear();

    report("people", people, seconds);
    if (experts > 0)
        report("against experts", againstExperts, seconds);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    std::printf("the host: %ld s of processor time, peak memory %ld MB\n",
                usage.ru_utime.tv_sec + usage.ru_stime.tv_sec, usage.ru_maxrss / 1024);
    return people.failures + againstExperts.failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
