#include "seated_game.h"

using namespace hexwright;
using namespace std::chrono_literals;

class SittingCallsTest : public QObject {
    Q_OBJECT

    static QJsonObject offerAt(SeatedGame& game, Cell at)
    {
        for (const QJsonValue offer : game.view(1)["offers"].toObject()["offers"].toArray()) {
            if (offer["at"] == QJsonArray{at.q, at.r})
                return offer.toObject();
        }
        return {};
    }

    static SittingTerms timedTerms() { return {.players = {"person"}, .timed = true}; }
    static Scenario withSynthesizer() { return twoHeroField({}, "; synthesizer 0,1"); }
    static int openMenu(SeatedGame& game) { return game.post(1, "menu", {{"action", "order 0,0 0,1 lancer"}}); }

private slots:
    void aBadCallChangesNothing()
    {
        SeatedGame game(twoHeroField(), {"person", "random"});
        QCOMPARE(game.post(1, "act", {{"step", 1}, {"action", "end"}}), 409);
        QCOMPARE(game.act(1, "move 0,0 3,0"), 400);
        VERIFY_CONTAINS(game.error, "next to");
        QCOMPARE(game.act(1, "dance"), 400);
        QCOMPARE(game.act(1, "move 0,0 1,0", {"dance"}), 400);
        QCOMPARE(game.act(1, "move 0,0 2147483647,-2147483648"), 400);
        for (const char* body :
             {"", "[]", "{", R"({"action": "end"})", R"({"step": 0})", R"({"step": "0", "action": "end"})",
              R"({"step": 0, "action": 1})", R"({"step": 0, "action": "end", "then": "end"})"})
            QVERIFY2(game.send(1, "act", body) == 400 && !game.error.isEmpty(), body);
        QCOMPARE(game.send(1, "act", std::string(200'000, ' ')), 413);
        QCOMPARE(game.act(watcher, "end"), 403);
        QCOMPARE(game.act(2, "end"), 403);
        QCOMPARE(game.post(1, "cheat"), 404);
        QCOMPARE(game.get(1, "act").status, 404);
        QCOMPARE(game.get(3, "view").status, 404);
        for (const char* at : {"", "1", "1,", "a,b", "1,2,3", "9999999,0"})
            QCOMPARE(game.get(1, "hex", {{"at", at}}).status, 400);
        QCOMPARE(game.get(1, "hex", {{"at", "90,90"}, {"by", "-90,90"}}).status, 200);
        QVERIFY(game.journal.empty() && game->version() == 0 && !game->begun());
    }

    void aDoubleClickActsOnceAlsoAfterAnUndo()
    {
        SeatedGame game(twoHeroField());
        QCOMPARE(game.act(2, "end"), 400);
        QVERIFY(game.view(2)["legal"].toArray().empty() && !game.view(2).contains("offers"));
        const QJsonObject click{{"step", 0}, {"action", "move 0,0 1,0"}};
        QCOMPARE(game.post(1, "act", click), 200);
        QCOMPARE(game.post(1, "act", click), 409);
        QCOMPARE(game.post(1, "undo"), 200);
        QCOMPARE(game.post(1, "act", click), 409);
        QCOMPARE(game.heroAt(1), "0,0");
    }

    void whatCannotBeStoredHasNotHappened()
    {
        SeatedGame game(twoHeroField(), {"person", "random"});
        game.act(1, "move 0,0 1,0");
        const std::string before = game.get(1, "view").json;
        game.diskFull = true;
        QCOMPARE(game.act(1, "move 1,0 2,0", {"end"}), 503);
        QVERIFY(!game.error.contains("designer"));
        QCOMPARE(game.post(1, "undo"), 503);
        QCOMPARE(game.post(1, "leave"), 503);
        QCOMPARE(game.post(1, "note", {{"text", "Hm"}}), 503);
        QCOMPARE(game.act(1, "dance"), 400);
        QCOMPARE(game.get(1, "view").json, before);

        game.diskFull = false;
        game.act(1, "end");
        game.diskFull = true;
        VERIFY_CONTAINS(errorOf([&] { game.runBots(); }), "is full");
        game.diskFull = false;
        game.runBots();

        SeatedGame untroubled(twoHeroField(), {"person", "random"});
        untroubled.act(1, "move 0,0 1,0");
        untroubled.act(1, "end");
        untroubled.runBots();
        QVERIFY(game.journal == untroubled.journal);
    }

    void aWalkKeepsOffHarmAndIsUndoneAsOne()
    {
        SeatedGame game(scenarioOf({{".^..^.", "...###"}, "hero 0,0; hero 5,0"}));
        const QJsonObject around = offerAt(game, {2, 0});
        QCOMPARE(around["actions"].toArray(), QJsonArray({"move 0,0 0,1", "move 0,1 1,1", "move 1,1 2,0"}));
        QVERIFY(around["cost"] == "3 AP, 1 left" && !around.contains("risky") && around["route"].toArray().size() == 4);
        QVERIFY(offerAt(game, {4, 0}).value("risky").toBool());
        QVERIFY(offerAt(game, {3, 1}).empty());

        QCOMPARE(game.act(1, "move 0,0 0,1", {"move 0,1 1,1", "move 1,1 2,0", "move 2,0 4,0", "move 2,0 3,0"}), 200);
        QCOMPARE(game.heroAt(1), "2,0");
        QCOMPARE(game.post(1, "undo"), 200);
        QCOMPARE(game.heroAt(1), "0,0");
        QCOMPARE(game.post(1, "undo"), 400);
    }

    void aDrawnCardEndsAWalkAndAllUndoing()
    {
        SeatedGame game(scenarioOf({{"..?..."}, "hero 0,0; hero 5,0", R"('cards': [{'id': 'dust', 'kind': 'event'}],
            'decks': [{'name': 'Finds', 'role': 'concealed', 'shuffle': false, 'cards': [{'card': 'dust'}]}])"}));
        game.act(1, "move 0,0 1,0");
        QVERIFY(game.canUndo(1));
        game.act(1, "move 1,0 2,0", {"move 2,0 3,0"});
        QCOMPARE(game.heroAt(1), "2,0");
        QVERIFY(!game.canUndo(1));
        QCOMPARE(game.view(2)["board"].toObject()["tiles"].toArray(), QJsonArray({2, 0, plainType - 1, 1, 0}));
    }

    void anUndoLastsUntilAnotherSeatHasChosen()
    {
        SeatedGame people(twoHeroField());
        people.act(1, "end");
        QVERIFY(people.canUndo(1) && !people.canUndo(2) && !people.canUndo(watcher));
        people.act(2, "move 5,1 5,0");
        people.post(2, "undo");
        QVERIFY(!people.canUndo(1) && !people.canUndo(2));

        SeatedGame game(twoHeroField(), {"person", "random"});
        game.act(1, "end");
        std::unique_ptr<BotTurn> late = game->takeBotTurn();
        QVERIFY(late && !game->takeBotTurn());
        QCOMPARE(game.post(1, "undo"), 200);
        game.act(1, "end");
        late->think({});
        game->finish(std::move(late), game.now);
        QCOMPARE(game->version(), 3);

        std::unique_ptr<BotTurn> hurried = game->takeBotTurn();
        hurried->think([] { return true; });
        game->finish(std::move(hurried), game.now);
        QVERIFY(game->takeBotTurn() && game.canUndo(1));
        game.runBots();
        QVERIFY(game->version() > 3 && !game.canUndo(1));
    }

    void aPathThatIsNotListedCanBeSet()
    {
        SeatedGame game(sampleFor(rulesNamed("territory")));
        const int seat = game.seatToAct();
        const QJsonObject view = game.view(seat);
        const QJsonValue home = view["offers"]["choosable"][0];
        const std::string by = cellText({home[0].toInt(), home[1].toInt()});
        QVERIFY(SeatedGame::parsed(game.get(seat, "offers", {{"by", by}}))["open"].toBool());
        QString unlisted;
        for (const Cell cell : game.rules->scenario().tiles.cells()) {
            const QJsonValue offer =
                SeatedGame::parsed(game.get(seat, "hex", {{"at", cellText(cell)}, {"by", by}})).value("offer");
            if (offer["route"].toArray().size() > 1 && !view["legal"].toArray().contains(offer["actions"][0]))
                unlisted = offer["actions"][0].toString();
        }
        QCOMPARE(game.act(seat, unlisted), 200);
        QCOMPARE(game.view(watcher)["board"].toObject()["paths"].toArray().size(), 1);
    }

    void aViewHasTheLatestLinesOfTheLog()
    {
        SeatedGame game(twoHeroField("'options': {'roundLimit': 60}"), {"random"});
        game.view(watcher);
        game.runBots();
        const QJsonArray latest = game.view(watcher)["log"].toArray();
        QCOMPARE(SeatedGame::parsed(game.get(watcher, "log"))["log"].toArray(), latest);
        const int first = latest[0]["index"].toInt();
        QVERIFY(latest.size() == 100 && first > 0);
        const QJsonArray earlier =
            SeatedGame::parsed(game.get(1, "log", {{"before", std::to_string(first)}}))["log"].toArray();
        QCOMPARE(earlier.last()["index"].toInt(), first - 1);
        QCOMPARE(game.get(1, "log", {{"before", "x"}}).status, 400);
    }

    void aTimedMenuRunsOut()
    {
        SeatedGame untimed(withSynthesizer());
        QVERIFY(openMenu(untimed) == 200 && !untimed->deadline());

        SeatedGame game(timedTerms(), withSynthesizer());
        QCOMPARE(openMenu(game), 200);
        game.now += 10s;
        openMenu(game);
        QVERIFY(game.view(1)["secondsLeft"] == 20 && !game.view(2).contains("secondsLeft"));
        QVERIFY(game->deadline() == game.now + 20s);
        game->tick(game.now + 19s);
        QCOMPARE(game.step(1), 0);
        game.now += 20s;
        QCOMPARE(game.act(1, "order 0,0 0,1 lancer"), 409);
        QVERIFY(!game->deadline() && !game.canUndo(1));
        QCOMPARE(game->replay().game.rounds[0].actions[0].text, "timeout 0,0 0,1");
    }

    void aTimerStopsForAnotherActionARestartOrASleep()
    {
        for (int cause = 0; cause < 3; ++cause) {
            SeatedGame game(timedTerms(), withSynthesizer());
            openMenu(game);
            if (cause == 0) {
                game.act(1, "move 0,0 1,0");
                game.post(1, "undo");
            } else if (cause == 1) {
                game.restart();
            }
            game.now += cause == 2 ? 72h : 1min;
            game->tick(game.now);
            QVERIFY(!game->deadline());
            QCOMPARE(game.act(1, "order 0,0 0,1 lancer"), 200);
        }
    }

    void theAccountHasTrueTimes()
    {
        SeatedGame game(twoHeroField());
        const auto think = [&](int seat, std::chrono::seconds time, const QString& action,
                               const QJsonArray& then = {}) {
            game.view(seat);
            game.now += time;
            game.post(seat, "act", {{"step", game.step(watcher)}, {"action", action}, {"then", then}});
        };
        game.now += 5min;
        think(1, 20s, "move 0,0 1,0", {"move 1,0 2,0"});
        think(1, 3s, "move 2,0 3,0");
        game.now += 1s;
        game.post(1, "undo");
        think(1, 4s, "end");
        game.now += 60s;
        think(2, 7s, "end");
        game.view(1);
        game.now += 48h;
        think(1, 9s, "end");
        game.restart();

        const GameAccount account = *game->replay().account;
        QCOMPARE(account.players[0].thinking, std::vector({20'000, 0, 8000, 9000}));
        QCOMPARE(account.players[1].thinking, std::vector({7000}));
        QCOMPARE(account.seconds, 20 + 8 + 67 + 9);
        QCOMPARE(account.date, "2026-03-06");
    }

    void peoplesWordsAreKeptWithinLimits()
    {
        SeatedGame game(twoHeroField());
        QCOMPARE(game.send(1, "name", R"({"name": " <b>Zoë\u0007\u202e\n\u0085\u0000K</b> "})"), 200);
        QCOMPARE(game.view(2).value("seats")[0]["name"].toString(), "<b>Zoë K</b>");
        QCOMPARE(game.post(2, "name", {{"name", QString(40, u'ü')}}), 200);
        QCOMPARE(game.post(2, "name", {{"name", QString(41, u'u')}}), 400);
        QCOMPARE(game.send(2, "name", "{\"name\": \"\xFF\"}"), 400);
        QCOMPARE(game.send(2, "name", R"({"name": "\ud800"})"), 400);

        const QJsonObject note{{"round", 1}, {"at", QJsonArray{1, 1}}, {"text", "Too\nopen"}};
        QVERIFY(game.post(1, "note", note) == 200 && game.post(1, "note", note) == 200);
        QCOMPARE(game.view(1)["notes"].toArray(), QJsonArray{note});
        QVERIFY(game.view(2)["notes"].toArray().empty() && game.view(watcher)["notes"].toArray().empty());
        QCOMPARE(game.post(1, "note", {{"text", " "}}), 400);
        QCOMPARE(game.post(1, "note", {{"round", 2}, {"text", "Soon"}}), 400);
        QCOMPARE(game.post(1, "note", {{"at", QJsonArray{9, 9}}, {"text", "Far"}}), 400);
        for (int count = 1; count <= 201; ++count)
            QCOMPARE(game.post(2, "note", {{"step", 0}, {"text", QString::number(count)}}), count <= 200 ? 200 : 400);

        const auto answer = [&](const QJsonArray& answers) { return game.post(1, "answers", {{"answers", answers}}); };
        QCOMPARE(answer({"Yes"}), 400);
        QCOMPARE(game.post(2, "leave"), 200);
        QCOMPARE(game.view(1).value("outcome")["result"].toString(), "unfinished");
        QVERIFY(answer({"Yes"}) == 200 && answer({"No", "Quite"}) == 200 && answer({"a", "b", "c"}) == 400);
        QVERIFY(!game.view(2).contains("answers"));
        game.restart();
        const GameAccount account = *game->replay().account;
        QVERIFY(account.players[0].answers == std::vector<PlayerAnswer>({{"Fun?", "No"}, {"Fair?", "Quite"}}));
        QVERIFY(account.notes.size() == 201 && account.notes[0] == PlayerNote({1, 1, Cell{1, 1}, "Too\nopen"}));
    }

    void wordsWithoutAMoveAreWorthKeeping()
    {
        SeatedGame noted(twoHeroField());
        QVERIFY(noted.post(1, "name", {{"name", "Ann"}}) == 200 && !noted->begun());
        QVERIFY(noted.post(1, "note", {{"text", "How do I move?"}}) == 200 && noted->begun());

        SeatedGame left(twoHeroField());
        QCOMPARE(left.post(1, "leave"), 200);
        QVERIFY(left.post(1, "answers", {{"answers", QJsonArray{"", ""}}}) == 200 && !left->begun());
        QCOMPARE(left.post(1, "answers", {{"answers", QJsonArray{"No"}}}), 200);
        left.restart();
        QVERIFY(left->begun());
    }

    void leavingResignsWhereTheRulesAllowIt()
    {
        SeatedGame game(boardCatalogue().front());
        QVERIFY(game.view(1)["canResign"].toBool());
        QCOMPARE(game.post(1, "leave"), 200);
        QCOMPARE(game.view(1).value("outcome")["winners"].toArray(), QJsonArray{2});
        QCOMPARE(game.post(2, "leave"), 400);
    }

    void aGameThatRunsAwayEndsWithItsCause()
    {
        SeatedGame game(scenarioOf({{".."}, "giant 0,0; fury 1,0", R"('cards': [
            {'id': 'giant', 'kind': 'hero', 'hp': 9000, 'ap': 1, 'minDamage': 1, 'maxDamage': 1},
            {'id': 'fury', 'kind': 'critter', 'hp': 9000, 'ap': 1, 'minDamage': 1, 'maxDamage': 1,
             'abilities': [{'on': 'hit', 'effects': [{'do': 'bonus', 'stat': 'ap', 'amount': 1, 'rounds': 1}]}]}])"}));
        QCOMPARE(game.act(1, "end"), 200);
        game.restart();
        const QJsonValue outcome = game.view(watcher).value("outcome");
        QCOMPARE(outcome["result"].toString(), "unfinished");
        VERIFY_CONTAINS(outcome["text"].toString(), "“fury”");
        QCOMPARE(game->replay().account->players[0].thinking.size(), 1U);
    }

    void textsAreInTheHostsLanguage()
    {
        Sitting sitting(makeRuleSet(twoHeroField()), {.players = {"person"}}, {}, {}, [](std::string_view pattern) {
            return std::string(pattern == "it is not your turn" ? "übe Geduld" : pattern);
        });
        const SittingReply reply = sitting.answer({2, true, "act", {}, R"({"step": 0, "action": "end"})"});
        QCOMPARE(SeatedGame::parsed(reply)["error"].toString(), "Übe Geduld");
    }
};

HEXWRIGHT_TEST(SittingCallsTest)
