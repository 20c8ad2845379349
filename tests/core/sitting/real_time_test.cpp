#include "seated_game.h"
#include "sim/real_time.h"
#include "sim/recording.h"

using namespace hexwright;
using namespace std::chrono_literals;

class SittingRealTimeTest : public QObject {
    Q_OBJECT

    static Scenario battlefield()
    {
        const std::vector<Scenario> boards = boardCatalogue();
        return *std::ranges::find_if(boards, [](const Scenario& board) { return ticksASecondOf(board) > 0; });
    }

    static QJsonArray troopsIn(const QJsonObject& view) { return view["live"].toObject()["troops"].toArray(); }

    static QJsonArray placeOf(const QJsonObject& view, const QJsonValue& unit)
    {
        for (const QJsonValue token : view["board"].toObject()["tokens"].toArray()) {
            if (token["id"] == unit && token["kind"] == "figure")
                return token["at"].toArray();
        }
        return {};
    }

    static int order(SeatedGame& game, int seat, const QJsonArray& orders, bool end)
    {
        return game.post(seat, "orders", {{"orders", orders}, {"end", end}});
    }

private slots:
    void theTimeIsToldInMinutesAndSeconds()
    {
        QCOMPARE(gameTimeText(133), "2:13");
        QCOMPARE(gameTimeText(420), "7:00");
        QCOMPARE((Outcome{Result::Win, seatBit(2), 65}.describe(true).english()), "Seat 2 wins at 1:05");
    }

    void ordersStandAndSurviveARestart()
    {
        SeatedGame game(battlefield(), {"person", "regular"});
        const QJsonObject first = game.view(1);
        const QJsonValue unit = troopsIn(first).first();
        const QJsonArray start = placeOf(first, unit);
        QCOMPARE(order(game, 1, {QJsonObject{{"units", QJsonArray{unit, 9999}}, {"at", QJsonArray{24, 16}}}}, false),
                 200);
        QCOMPARE(game.view(1)["status"], "0:01");
        QVERIFY(!game.canUndo(1));

        constexpr int ticks = 12;
        for (int tick = 0; tick < ticks; ++tick) {
            game.runBots();
            QCOMPARE(order(game, 1, {}, true), 200);
        }
        const QJsonObject later = game.view(1);
        QCOMPARE(later["status"], "0:07");
        QVERIFY(placeOf(later, unit) != start);
        QCOMPARE(game.journal.size(), 1U + 2 * ticks); // a bot's whole tick is one line
        game.restart();
        QCOMPARE(game.view(1), later);

        const Replay replay = game->replay();
        Playback again(game.rules, setupOf(*game.rules, replay.game));
        QVERIFY(!verify(again, replay.game));
    }

    void aButtonKeepsItsPlaceWhenItCannotBeUsed()
    {
        SeatedGame game(battlefield(), {"person", "regular"});
        const auto buttons = [&] { return game.view(1)["live"].toObject()["buttons"].toArray(); };
        const QJsonArray before = buttons();
        QJsonArray presses;
        while (presses.size() < 100)
            presses.append(QJsonObject{{"action", before.first()["actions"][0]}});
        QCOMPARE(order(game, 1, presses, false), 200);
        QCOMPARE(buttons().size(), before.size());
        QVERIFY(before.first()["whyNot"].isUndefined() && buttons().first()["whyNot"].isString());
    }

    void theGameWaitsForBothAndTellsWhoHasGone()
    {
        SeatedGame game(battlefield());
        const auto isAway = [&] { return game.view(1)["seats"].toArray().last()["away"].toBool(); };
        QVERIFY(isAway());
        const int step = game.step(2);
        const QJsonValue board = game.view(2).value("board");
        const QJsonArray theirs = troopsIn(game.view(2));
        QCOMPARE(order(game, 1, {QJsonObject{{"units", theirs}, {"at", QJsonArray{24, 16}}}}, true), 200);
        QCOMPARE(game.view(1)["turn"], QJsonValue(QJsonArray{2}));
        QCOMPARE(game.view(2)["board"], board);
        QVERIFY(game.view(2)["seats"].toArray().first()["ready"].toBool());
        QVERIFY(!isAway());
        game.now += 7s;
        game.get(2, "view", {{"after", "0"}});
        QVERIFY(isAway());

        QCOMPARE(game.post(2, "orders", {{"step", step}, {"end", true}}), 200);
        QCOMPARE(game.post(2, "orders", {{"step", step}, {"end", true}}), 409);
        QCOMPARE(game.view(1)["turn"], QJsonValue(QJsonArray{1, 2}));
    }

    void whatCannotBeDoneIsRefused()
    {
        VERIFY_CONTAINS(errorOf([] { SeatedGame game({.players = {"person"}, .hosted = false}, battlefield()); }),
                        "two persons cannot play in real time");
        SeatedGame game(battlefield());
        QJsonArray crowd;
        while (crowd.size() <= 500)
            crowd.append(1);
        QCOMPARE(order(game, 1, {QJsonObject{{"units", crowd}}}, true), 400);
        VERIFY_CONTAINS(game.error, "at most 500");
        SeatedGame inTurns(twoHeroField());
        QCOMPARE(order(inTurns, inTurns.seatToAct(), {}, true), 400);
    }
};

HEXWRIGHT_TEST(SittingRealTimeTest)
