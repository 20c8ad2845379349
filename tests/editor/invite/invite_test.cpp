#include "editor/lab/picture.h"
#include "editor/lab/pit.h"
#include "playlog/played_games.h"
#include "serial/kept_replay.h"
#include "store/history.h"

#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace hexwright {

/// Empty unless the host has answered with 200.
QJsonObject callTable(const QString& url, const std::optional<QJsonObject>& body = {})
{
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkRequest request{QUrl(url)};
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    QNetworkReply* reply = body ? network.post(request, QJsonDocument(*body).toJson()) : network.get(request);
    if (!QTest::qWaitFor([&] { return reply->isFinished(); }, 30'000) || reply->error() != QNetworkReply::NoError)
        return {};
    return QJsonDocument::fromJson(reply->readAll()).object();
}

/// False once the game is over.
bool actAtTable(const QString& link)
{
    QJsonObject view;
    const auto mayAct = [&] {
        view = callTable(link + "/view");
        return !view["outcome"].isNull() || !view["legal"].toArray().isEmpty();
    };
    if (!QTest::qWaitFor(mayAct, 30'000) || !view["outcome"].isNull())
        return false;
    return !callTable(link + "/act", QJsonObject{{"step", view["step"]}, {"action", view["legal"][0]}}).isEmpty();
}

class HostingPit : public Pit {
public:
    void invite() { useMenu(Qt::Key_P, {"inviteEntry"}); }

    /// A person against a bot, on a free port. Returns the person's link.
    QString openTable()
    {
        invite();
        choose("table.seat2", "Bot: rush");
        enter("port", "0");
        willChoose(path("pit.hexw"));
        click("openTable");
        return textOf("link.1");
    }

    QString openTableAndReturn()
    {
        const QString link = openTable();
        click("closeInvite");
        return link;
    }

    bool awaitPlaytests(std::size_t count)
    {
        return QTest::qWaitFor([&] { return project().playtests->size() == count; }, 30'000);
    }
};

class InviteTest : public QObject {
    Q_OBJECT

private slots:
    void aTableIsTiedToASavedRevisionAndShowsItsPlayers()
    {
        HostingPit editor;
        editor.invite();
        editor.click("openTable"); // and the file dialog is cancelled
        QVERIFY(!editor.workspace().invitations.hosting());
        editor.enter("question2", "Too long?");
        QCOMPARE(editor.document().undoText(), "Change the questions");
        editor.click("closeInvite");

        const QString link = editor.openTable();
        QVERIFY2(link.startsWith("http://127.0.0.1:") || link.startsWith("http://localhost:"), qPrintable(link));
        QVERIFY(!editor.document().modified());
        QVERIFY(editor.find("link.2") == nullptr && editor.find("showCode.1") == nullptr);
        QCOMPARE(callTable(link + "/about")["questions"][1].toString(), "Too long?");
        QCOMPARE(callTable(editor.textOf("link.watch") + "/view")["seat"].toInt(-1), 0);
        editor.click("copyLink.1");
        QCOMPARE(QGuiApplication::clipboard()->text(), link);
        VERIFY_CONTAINS(editor.textOf("hostingSign"), "this computer only");

        callTable(link + "/name", QJsonObject{{"name", "<b>Ann</b> %1"}});
        QTRY_COMPARE(editor.textOf("player.1"), "<b>Ann</b> %1");
        VERIFY_CONTAINS(editor.workspace().invitations.tables.row(0).title, "Pit, revision 1 · <b>Ann</b> %1");

        QVERIFY(actAtTable(link));
        QTRY_VERIFY(editor.workspace().invitations.chosenIsUnderWay());
        editor.click("closeTable");
        editor.click("confirmCloseTable");
        QVERIFY(editor.find("link.1") == nullptr && callTable(link + "/view").isEmpty());
        QVERIFY(editor.awaitPlaytests(1));
        QCOMPARE(editor.project().playtests->front().revision, stampOf(listRevisions(editor.path("pit.hexw")).front()));
        QVERIFY(!editor.document().modified());
    }

    void itSaysWhyNoTableOpens()
    {
        HostingPit editor;
        editor.invite();
        editor.choose("reach", "Through a proxy");
        editor.click("openTable");
        VERIFY_CONTAINS(editor.textOf("inviteProblem"), "proxy’s address");
        editor.choose("reach", "This computer only");
        editor.choose("table.seat1", "Bot: rush");
        editor.choose("table.seat2", "Bot: rush");
        editor.click("openTable");
        VERIFY_CONTAINS(editor.textOf("inviteProblem"), "at least one seat");
        editor.click("closeInvite");

        editor.change([](ProjectScenario& scenario) { scenario.pieces.clear(); });
        editor.invite();
        VERIFY_CONTAINS(editor.textOf("inviteProblem"), "cannot be played");
        QVERIFY(!editor.find("openTable")->isEnabled());
    }

    void anEndedGameArrivesWithoutDisturbingTheDesigner()
    {
        HostingPit editor;
        const QString link = editor.openTableAndReturn();
        QVERIFY(editor.document().apply(renameScenario("Pit", "Hole"), {"Hole"}));
        editor.change([](ProjectScenario& scenario) { scenario.briefing = "Unsaved"; });
        editor.workspace().selection.selectPart({.tiles = {{1, 1}}});
        const int steps = editor.document().history().count();
        while (actAtTable(link)) {
        }
        QVERIFY(editor.awaitPlaytests(1));
        VERIFY_CONTAINS(editor.textOf("toast"), "has ended");
        QCOMPARE(editor.project().playtests->front().scenario, "Hole");
        QCOMPARE(loadProject(editor.path("pit.hexw")).playtests->size(), 1U);

        callTable(link + "/answers", QJsonObject{{"answers", QJsonArray{"All of it", "", ""}}});
        editor.workspace().invitations.stop(); // or the host would wait for more words
        const auto isAnswered = [&] {
            const KeptAccount account = accountOf(editor.project().playtests->front().replay);
            return std::ranges::count(account.players.at(0).answers, "All of it", &PlayerAnswer::text) == 1;
        };
        QVERIFY(QTest::qWaitFor(isAnswered, 30'000));
        QVERIFY(editor.find("diskNotice") == nullptr && editor.document().modified());
        QCOMPARE(editor.document().history().count(), steps);
        QCOMPARE(editor.scenario().briefing, "Unsaved");
        QCOMPARE(editor.workspace().selection.item().kind, MapItem::Kind::Tile);

        editor.document().goTo(steps - 2);
        QVERIFY(!editor.document().modified());
        QVERIFY(editor.project() == loadProject(editor.path("pit.hexw")));
        editor.document().goTo(steps);
        editor.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(editor.takeReport(), "");
        QCOMPARE(editor.project().playtests->size(), 1U);
        QVERIFY(isAnswered() && editor.document().canUndo());
    }

    void leavingAsksFirstAndTheLinksWorkAgainLater()
    {
        HostingPit editor;
        const QString link = editor.openTableAndReturn();
        QVERIFY(actAtTable(link));
        QVERIFY(!editor.workspace().files.mayClose());
        editor.settle();
        editor.click("stayAnswer");
        editor.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(!callTable(link + "/view").isEmpty());
        editor.click("leaveAnswer");
        QVERIFY(editor.find("hostingSign") == nullptr && editor.workspace().files.mayClose());

        editor.open(editor.path("pit.hexw"));
        VERIFY_CONTAINS(editor.textOf("keptTables"), "Unfinished tables: 1");
        QVERIFY(!editor.workspace().invitations.hosting());
        editor.click("goOnHosting");
        QVERIFY(editor.find("keptTables") == nullptr);
        QVERIFY(callTable(link + "/view")["step"].toInt() > 0);
    }

    void tablesGoAlongWithSaveAs()
    {
        HostingPit editor;
        const QString link = editor.openTableAndReturn();
        editor.saveAs(editor.path("later.hexw"));
        while (actAtTable(link)) {
        }
        QVERIFY(editor.awaitPlaytests(1));
        QCOMPARE(loadProject(editor.path("later.hexw")).playtests->size(), 1U);
        QCOMPARE(loadProject(editor.path("pit.hexw")).playtests->size(), 0U);
    }

    void aProxyChangesTheLinksOfOpenTables()
    {
        HostingPit editor;
        const QString link = editor.openTable();
        editor.choose("reach", "Through a proxy");
        editor.enter("reach.proxy", "play.example.org");
        editor.click("applyReach");
        VERIFY_CONTAINS(editor.textOf("inviteProblem"), "is not an address");
        QVERIFY(!callTable(link + "/name", QJsonObject{{"name", "Ann"}}).isEmpty());
        editor.enter("reach.proxy", "https://play.example.org");
        editor.click("applyReach");
        QCOMPARE(editor.textOf("link.1"), "https://play.example.org" + QUrl(link).path());
        picture(editor, "invite.png");
        editor.click("showCode.1");
        QCOMPARE(editor.find("linkCode")->property("url").toString(), editor.textOf("link.1"));
    }

    void anotherHostKeepsItsTablesAndItsGamesArrive()
    {
        HostingPit editor;
        const QString path = editor.path("pit.hexw");
        editor.saveAs(path);
        Host other({.source = path, .port = 0}, [&](const Replay& game) { updateProject(path, addPlayedGame(game)); });
        const TableInfo table = other.open({editor.scenario(), {.players = {std::string(personPlayer), "rush"}}});
        QCOMPARE(editor.openTable(), "");
        VERIFY_CONTAINS(editor.textOf("tables.remark"), "hexwright serve");
        QVERIFY(!editor.textOf("inviteProblem").isEmpty());
        while (actAtTable(table.seats.front().url)) {
        }
        QVERIFY(editor.awaitPlaytests(1));
        QVERIFY(editor.find("diskNotice") == nullptr && !editor.document().modified());
    }
};

HEXWRIGHT_TEST(InviteTest)

} // namespace hexwright
