#include "core/host/host_bench.h"
#include "host/host_address.h"
#include "host/host_limits.h"
#include "support/test.h"

#include <QRegularExpression>
#include <QTcpServer>

#include <list>

namespace hexwright {

class HostGuardsTest : public QObject {
    Q_OBJECT

    std::optional<HostBench> m_bench;
    TableInfo m_table;
    QString m_link;

    [[nodiscard]] WebReply raw(const QByteArray& method, const QByteArray& rest) const
    {
        return WebLine(m_link)
            .send(method + ' ' + QUrl(m_link).path().toUtf8() + "/name HTTP/1.1\r\nHost: localhost\r\n" + rest)
            .receive();
    }

private slots:
    void init()
    {
        m_table = m_bench.emplace().host->open(bridgeTable());
        m_link = m_table.seats.front().url;
    }

    void aLinkIsOnLoopbackAndGivesOneSeat()
    {
        const QRegularExpression shape(R"(^http://127\.0\.0\.1:\d+/t/[0-9a-f]{32}$)");
        QCOMPARE(m_table.seats.size(), 2U);
        for (const SeatLink& link : {m_table.seats[0], m_table.seats[1], SeatLink{0, m_table.watchUrl}}) {
            QVERIFY(link.url.contains(shape));
            QCOMPARE(webCall(link.url + "/view")["seat"].toInt(-1), link.seat);
        }
        QVERIFY(webCall(m_table.watchUrl + "/act", firstLegalOf(webCall(m_link + "/view"))).status >= 400);
        QVERIFY(!m_bench->host->tables().front().begun);
        for (const QString& wrong : {m_link.chopped(1), m_link + "0/view", m_link.section('/', 0, 3), m_link + "/x"})
            QCOMPARE(webCall(wrong).status, 404);
    }

    void thePageAndItsPicturesComeWithSafeHeaders()
    {
        const WebReply page = webCall(m_link);
        VERIFY_CONTAINS(page.header("Content-Type"), "text/html");
        VERIFY_CONTAINS(page.header("Content-Security-Policy"), "script-src 'sha256-");
        QCOMPARE(webCall(m_link + '/').body, page.body);
        for (const WebReply& reply : {page, webCall(m_link + "/view"), webCall(m_link + 'x')}) {
            QCOMPARE(reply.header("Cache-Control"), "no-store");
            QCOMPARE(reply.header("Referrer-Policy"), "no-referrer");
            QCOMPARE(reply.header("X-Content-Type-Options"), "nosniff");
            VERIFY_CONTAINS(reply.header("Content-Security-Policy"), "frame-ancestors 'none'");
        }
        const WebReply kit = webCall(m_link + "/kit");
        VERIFY_CONTAINS(kit.body, "data:image/");
        QCOMPARE(webCall(m_link + "/kit", {}, "If-None-Match: " + kit.header("ETag") + "\r\n").status, 304);
    }

    void hostAndOriginMustBeOurs()
    {
        const auto statusWith = [&](const QByteArray& headers) {
            return webCall(m_link + "/name", R"({"name": "Ann"})", headers + "\r\n").status;
        };
        for (const QByteArray host : {"localhost:80", "LOCALHOST", "[::1]:8", "127.0.0.1"})
            QCOMPARE(statusWith("Host: " + host), 200);
        QCOMPARE(statusWith("Host: " + QSysInfo::machineHostName().toUtf8()), 200);
        for (const QByteArray host : {"other.example", "localhost.other.example", "127.0.0.1.other.example",
                                      "other.example@localhost", "", "localhost\r\nHost: other.example"})
            QCOMPARE(statusWith("Host: " + host), 403);
        QCOMPARE(statusWith("Origin: " + m_link.section('/', 0, 2).toUtf8()), 200);
        for (const QByteArray origin : {"http://other.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"})
            QCOMPARE(statusWith("Origin: " + origin), 403);
    }

    void aProxyMayKeepItsPathOrTakeItOff()
    {
        const int port = QUrl(m_link).port();
        const QString path = QUrl(m_link).path();
        m_bench->options.publicUrl = "https://Games.example/play/";
        m_bench->restart();
        QCOMPARE(m_bench->host->tables().front().seats.front().url, "https://games.example/play" + path);
        for (const QString prefix : {"", "/play"}) {
            const QString url = QStringLiteral("http://127.0.0.1:%1").arg(port) + prefix + path + "/view";
            QCOMPARE(webCall(url, {}, "Host: games.example\r\nOrigin: https://games.example\r\n").status, 200);
            QCOMPARE(webCall(url, {}, "Origin: https://games.example\r\n").status, 200);
            QCOMPARE(webCall(url, {}, "Origin: https://games.example:444\r\n").status, 403);
        }
    }

    void addressesAreChecked()
    {
        QCOMPARE(HostAddress("::1", {}).base(80), "http://[::1]:80");
        QCOMPARE(HostAddress({}, "https://games.example/").base(80), "https://games.example");
        QVERIFY(!HostAddress("0.0.0.0", {}).base(80).contains("0.0.0.0"));
        VERIFY_CONTAINS(errorOf([] { HostAddress("lan", {}); }), "is no IP address");
        VERIFY_CONTAINS(errorOf([] { HostAddress("192.0.2.77", {}); }), "does not have the address");
        for (const QString url : {"games.example", "ftp://games.example", "https://games.example/?a"})
            VERIFY_CONTAINS(errorOf([&] { HostAddress({}, url); }), "is not an address such as");
    }

    void plainClientsAreUnderstood()
    {
        const QByteArray name = R"({"name": "Ann"})";
        for (const QByteArray type : {"application/x-www-form-urlencoded", "multipart/form-data", "text/plain"})
            QCOMPARE(webCall(m_link + "/name", name, "Content-Type: " + type + "\r\n").status, 200);
        QCOMPARE(raw("POST", "Transfer-Encoding: chunked\r\n\r\nf\r\n" + name + "\r\n0\r\n\r\n").status, 200);
        QCOMPARE(raw("POST", "\r\n").status, 400);
        const QByteArray view = webCall(m_link + "/view").body;
        QCOMPARE(webCall(m_link + "/view", {}, "Range: bytes=0-1,0-1\r\nAccept-Encoding: br\r\n").body, view);
        WebLine line(m_link);
        line.send(webRequest(m_link + "/view") + webRequest(m_link + "/view"));
        QCOMPARE(line.receive().body + line.receive().body, view + view);
    }

    void whatIsTooLargeOrOddIsRefused_data()
    {
        QTest::addColumn<QByteArray>("method");
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const QByteArray& method, const QByteArray& rest, int status) {
            QTest::newRow(name) << method << rest << status;
        };
        const QByteArray chunked = "Transfer-Encoding: chunked\r\n\r\n";
        const QByteArray much(1'000'000, '1');
        row("stated body", "POST", "Content-Length: 99999999999\r\n\r\n", 413);
        row("sent body", "POST", "Content-Length: 1000000\r\n\r\n" + much, 413);
        row("chunks", "POST", chunked + "f4240\r\n" + much, 413);
        row("a chunk's size", "POST", chunked + much, 400);
        row("one header", "GET", "A: " + much, 431);
        row("many headers", "GET", QByteArray("A: b\r\n").repeated(3000) + "\r\n", 431);
        row("compressed", "POST", "Content-Encoding: gzip\r\nContent-Length: 1\r\n\r\nx", 415);
        row("two lengths", "POST", "Content-Length: 1\r\n" + chunked, 400);
        row("body of a GET", "GET", "Content-Length: 1\r\n\r\nx", 400);
        row("method", "DELETE", "\r\n", 405);
        row("no HTTP", "how do", "\r\n", 400);
    }

    void whatIsTooLargeOrOddIsRefused()
    {
        QFETCH(const QByteArray, method);
        QFETCH(const QByteArray, rest);
        const WebReply reply = raw(method, rest);
        QTEST(reply.status, "status");
        QCOMPARE(reply.header("Connection"), "close");
        QVERIFY(!reply["error"].toString().isEmpty());
        QCOMPARE(webCall(m_link + "/view").status, 200);
    }

    void guessingIsStoppedAndShutsNobodyOut()
    {
        WebLine line(m_link);
        int guesses = 0;
        WebReply reply;
        while ((reply = line.send(webRequest(m_link + "x")).receive()).status == 404 && guesses < 1000)
            ++guesses;
        QVERIFY(guesses >= hostLimits::guessesInBurst);
        QCOMPARE(reply.status, 429);
        QCOMPARE(line.send(webRequest(m_link + "/view")).receive().status, 200);
    }

    void aCrowdAtOneLinkLeavesTheOthersFree()
    {
        const QString& watch = m_table.watchUrl;
        const QByteArray poll = webRequest(urlAfter(watch, webCall(watch + "/view")));
        std::list<WebLine> crowd;
        while (crowd.size() <= hostLimits::openCallsOfLink)
            crowd.emplace_back(watch).send(poll);
        // A call that looks can take the place of one of the crowd, which is then a call short for good.
        const auto statusWithOneMore = [&] {
            crowd.emplace_back(watch).send(poll);
            return webCall(watch + "/view").status;
        };
        QTRY_COMPARE(statusWithOneMore(), 429);
        QCOMPARE(actOnceAt(m_link).status, 200);
        const auto answered = std::ranges::count_if(crowd, [](WebLine& line) { return line.receive().status == 200; });
        QVERIFY(answered >= hostLimits::openCallsOfLink - 1);
    }

    void oneAddressCannotTakeEveryConnection()
    {
        std::list<WebLine> idle;
        while (idle.size() < hostLimits::connectionsOfProxy)
            idle.emplace_back(m_link);
        QCOMPARE(WebLine(m_link).receive().status, 503);

        QTcpSocket other;
        if (!other.bind(QHostAddress("127.0.0.2")))
            QSKIP("Loopback has only one address here");
        other.connectToHost(QHostAddress::LocalHost, QUrl(m_link).port());
        QVERIFY(other.waitForConnected());
        other.write(webRequest(m_link + "/view"));
        QVERIFY(other.waitForReadyRead());
        VERIFY_CONTAINS(other.readLine(), "200");
    }

    void aPortIsNeverShared()
    {
        HostOptions second = m_bench->options;
        second.source += "2";
        second.port = QUrl(m_link).port();
        VERIFY_CONTAINS(errorOf([&] { const Host host(second, {}); }), "is taken");

        m_bench->host.reset();
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost, *second.port));
        m_bench->options.port.reset();
        VERIFY_CONTAINS(errorOf([&] { m_bench->restart(); }), "which the links of unfinished games have");
        m_bench->options.port = 0;
        m_bench->restart();
        QTRY_VERIFY(m_bench->troubles.contains("earlier links now need port"));
    }
};

HEXWRIGHT_TEST(HostGuardsTest)

} // namespace hexwright
