#include "catalog/catalog.h"
#include "core/host/host_bench.h"
#include "store/database.h"
#include "support/test.h"

namespace hexwright {

class HostTablesTest : public QObject {
    Q_OBJECT

private slots:
    void aLongPollEndsWithTheNextChange()
    {
        HostBench bench;
        const TableInfo table = bench.host->open(bridgeTable());
        const WebReply before = webCall(table.seats[1].url + "/view");
        WebLine waiting(table.watchUrl);
        waiting.send(webRequest(urlAfter(table.seats[1].url, before)));
        QCOMPARE(actOnceAt(table.seats[0].url).status, 200);
        const WebReply after = waiting.receive();
        QVERIFY(after["version"].toInteger() > before["version"].toInteger());
        QVERIFY(!after["legal"].toArray().empty());
    }

    void aDoubleClickActsOnce()
    {
        HostBench bench;
        const QString link = bench.host->open(bridgeTable({"person", "random"})).seats[0].url;
        const QByteArray click = webRequest(link + "/act", firstLegalOf(webCall(link + "/view")));
        WebLine first(link);
        WebLine second(link);
        first.send(click);
        second.send(click);
        QCOMPARE((QSet{first.receive().status, second.receive().status}), (QSet{200, 409}));
    }

    void aNewHostListsAndServesTheOldTables()
    {
        HostBench bench;
        const QString link = bench.host->open(bridgeTable()).seats[0].url;
        QCOMPARE(webCall(link + "/name", R"({"name": "Ann"})").status, 200);
        const WebReply view = actOnceAt(link);
        const std::string status = bench.host->tables().front().status.english();
        bench.restart();
        const TableInfo table = bench.host->tables().front();
        QCOMPARE(table.seats[0].url, link);
        QCOMPARE(table.seats[0].name, "Ann");
        QCOMPARE(table.status.english(), status);
        QVERIFY(table.begun && !table.ended);
        QCOMPARE(webCall(link + "/view").body, view.body);
    }

    void theTablesArePrivateAndHaveOneHost()
    {
        HostBench bench;
        const QString link = bench.host->open(bridgeTable()).seats[0].url;
        for (const QFileInfo& file : QDir(bench.options.folder).entryInfoList(QDir::AllEntries | QDir::NoDotDot))
            QVERIFY(!file.permission(QFile::ReadGroup) && !file.permission(QFile::ReadOther));
        VERIFY_CONTAINS(errorOf([&] { const Host second(bench.options, {}); }), "another Hexwright is hosting");
        QCOMPARE(actOnceAt(link).status, 200);
    }

    void aGameIsDeliveredUntilItArrivesAndThenNoMore()
    {
        HostBench bench;
        bench.refusesGames = true;
        const QString link = bench.host->open(bridgeTable({"person", "random"})).seats[0].url;
        QVERIFY(playToEndAt(link)["outcome"].isObject());
        QTRY_VERIFY(bench.troubles.contains("has not been saved yet"));
        bench.refusesGames = false;
        bench.restart();
        QTRY_COMPARE(bench.delivered.size(), 1U);

        QCOMPARE(webCall(link + "/name", R"({"name": "Ann"})").status, 200);
        QCOMPARE(webCall(link + "/answers", R"({"answers": ["Fun"]})").status, 200);
        bench.host->deliverNow();
        QCOMPARE(bench.delivered.size(), 2U);
        QCOMPARE(bench.delivered.back().account->players.at(0).answers.at(0).text, "Fun");

        bench.restart();
        QVERIFY(webCall(link + "/view")["outcome"].isObject());
        bench.host->deliverNow();
        QCOMPARE(bench.delivered.size(), 2U);
    }

    void closingEndsTheLinksAndKeepsABegunGame()
    {
        HostBench bench;
        const TableInfo begun = bench.host->open(bridgeTable());
        const TableInfo untouched = bench.host->open(bridgeTable());
        QCOMPARE(actOnceAt(begun.seats[0].url).status, 200);
        bench.host->close(begun.id);
        bench.host->close(untouched.id);
        QCOMPARE(webCall(begun.watchUrl).status, 404);
        QVERIFY(bench.host->tables().empty());
        bench.restart();
        QCOMPARE(webCall(begun.seats[0].url + "/view").status, 404);
        bench.host->deliverNow();
        QCOMPARE(bench.delivered.size(), 1U);
        QCOMPARE(QString::fromStdString(bench.delivered[0].account->id), begun.id);
        bench.host.reset();
        QCOMPARE(Database(bench.file()).value("SELECT count(*) FROM versions").toInt(), 0);
    }

    void aDamagedTableStopsNoOther_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::newRow("line") << "UPDATE journal SET line = x'7b' WHERE game = ?";
        QTest::newRow("gap") << "DELETE FROM journal WHERE game = ? AND number = 0";
        QTest::newRow("terms") << "UPDATE games SET terms = x'00', settled = 0 WHERE id = ?";
        QTest::newRow("scenario") << "UPDATE games SET version = 'lost' WHERE id = ?";
    }

    void aDamagedTableStopsNoOther()
    {
        QFETCH(const QString, damage);
        HostBench bench;
        const TableInfo whole = bench.host->open(bridgeTable());
        const TableInfo damaged = bench.host->open(bridgeTable());
        for (const SeatLink& seat : damaged.seats)
            QCOMPARE(actOnceAt(seat.url).status, 200);
        bench.host.reset();
        Database(bench.file()).run(damage, {damaged.id});
        bench.restart();
        QCOMPARE(webCall(damaged.watchUrl + "/view").status, 500);
        QTRY_VERIFY(bench.troubles.contains("cannot go on"));
        QCOMPARE(actOnceAt(whole.seats[0].url).status, 200);
        QCOMPARE(bench.host->resume(bridgeTable(), 1).at(0).id, whole.id);
    }

    void whatCannotBeStoredHasNotHappened()
    {
        HostBench bench;
        const TableInfo whole = bench.host->open(bridgeTable());
        const TableInfo failing = bench.host->open(bridgeTable());
        const QByteArray before = webCall(failing.watchUrl + "/view").body;
        bench.host.reset();
        Database(bench.file())
            .run("CREATE TRIGGER fault BEFORE INSERT ON journal WHEN new.game = '" + failing.id +
                 "' BEGIN SELECT raise(ROLLBACK, 'fault'); END");
        bench.restart();
        QCOMPARE(actOnceAt(failing.seats[0].url).status, 503);
        QCOMPARE(webCall(failing.watchUrl + "/view").body, before);
        QTRY_VERIFY(bench.troubles.contains("cannot be stored"));
        QCOMPARE(actOnceAt(whole.seats[0].url).status, 200);
    }

    void aTimerRunsOutByItself()
    {
        HostBench bench;
        TableRequest request{readScenarioFile(sourcePath("scenarios/duel.json")).scenario};
        setOption(request.scenario, "buildSeconds=1");
        request.terms.players = {"person", "builder"};
        request.terms.timed = request.seedGiven = true;
        const QString link = bench.host->open(request).seats[0].url;
        const auto post = [&](const QString& call, const WebReply& view, const QJsonValue& action) {
            return webCall(link + call,
                           QJsonDocument(QJsonObject{{"step", view["step"]}, {"action", action}}).toJson());
        };
        const WebReply beside = post("/act", awaitTurnOf(link), "move -6,3 -5,3"); // its synthesizer
        const QJsonArray offers = beside["offers"][u"offers"].toArray();
        const auto order = std::find_if(offers.begin(), offers.end(),
                                        [](const QJsonValue& offer) { return offer[u"menu"] == "timed"; });
        QVERIFY(order != offers.end());
        const WebReply opened = post("/menu", beside, QJsonValue(*order)[u"actions"][0]);
        QCOMPARE(opened["secondsLeft"], 1);
        const WebReply later = webCall(urlAfter(link, opened));
        QCOMPARE(later.status, 200);
        QVERIFY(later["secondsLeft"].isUndefined());
    }

    void onlyAFittingTableIsResumed()
    {
        HostBench bench;
        TableRequest request = bridgeTable();
        const TableInfo table = bench.host->open(request);
        QCOMPARE(bench.host->resume(request, 5).size(), 1U);
        QVERIFY(bench.host->resume(bridgeTable({"person", "random"}), 1).empty());
        request.scenario.briefing = "Edited";
        QVERIFY(bench.host->resume(request, 1).empty());
        QCOMPARE(actOnceAt(table.seats[0].url).status, 200);
        QVERIFY(bench.host->resume(request, 1).at(0).outdated);
        QVERIFY(bench.host->resume(bridgeTable({"person", "wizard"}), 1).empty());

        request.scenario.tiles = {};
        bench.restart();
        QCOMPARE(bench.host->resume(request, 1).at(0).watchUrl, table.watchUrl);
        VERIFY_CONTAINS(errorOf([&] { bench.host->open(request); }), "no cell to play on");
    }

    void tablesAreFoundAndMovedWithoutAHost()
    {
        HostBench bench;
        HostOptions& options = bench.options;
        const QString link = bench.host->open(bridgeTable()).seats[0].url;
        const WebReply view = actOnceAt(link);
        QVERIFY(keptTables(options.source, options.folder).held);
        bench.host.reset();
        const QString moved = bench.folder.path("moved.hexw");
        QCOMPARE(keptTables(moved, options.folder).unfinished, 0);
        QCOMPARE(QDir(options.folder).entryList(QDir::Files).size(), 1);

        moveTables(options.source, moved, options.folder);
        QCOMPARE(keptTables(options.source, options.folder).unfinished, 0);
        const KeptTables kept = keptTables(moved, options.folder);
        QCOMPARE(kept.unfinished, 1);
        options = kept.options;
        bench.restart();
        QCOMPARE(webCall(link + "/view").body, view.body);
    }

    void whatCannotBePlayedIsNotStored()
    {
        HostBench bench;
        VERIFY_CONTAINS(errorOf([&] { bench.host->open(bridgeTable({"person", "nobody"})); }), "nobody");
        bench.restart();
        QVERIFY(bench.host->tables().empty());
    }
};

HEXWRIGHT_TEST(HostTablesTest)

} // namespace hexwright
