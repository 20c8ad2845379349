#include "../arena/random_scenario.h"
#include "seated_game.h"
#include "serial/game_json.h"
#include "sim/recording.h"

using namespace hexwright;

class SittingGamesTest : public QObject {
    Q_OBJECT

    static QString faultOfReplay(const Replay& replay)
    {
        const auto rules = makeRuleSet(replay.scenario);
        Playback again(rules, setupOf(*rules, replay.game));
        if (const auto divergence = verify(again, replay.game))
            return QString::fromStdString(divergence->describe().english());
        for (const PlayerAccount& player : replay.account->players) {
            std::ptrdiff_t actions = 0;
            for (const RecordedRound& round : replay.game.rounds)
                actions += std::ranges::count(round.actions, player.seat, &RecordedAction::seat);
            if (actions != std::ssize(player.thinking))
                return "the times do not match the actions";
        }
        return {};
    }

    /// Each person picks from `legal`, at the sitting and in a Playback alike.
    static void playBeside(SeatedGame& game, Playback& desk, Random& random)
    {
        for (game.runBots(); !game->ended(); game.runBots()) {
            while (desk.stepOnce()) {
            }
            const int seat = game.seatToAct();
            QCOMPARE(seat, desk.nextSeat());
            const QJsonObject view = game.view(seat);
            const QJsonArray legal = view["legal"].toArray();
            QVERIFY(view["outcome"].isNull() && !legal.empty());
            const QString action = legal[random.below(static_cast<int>(legal.size()))].toString();
            QCOMPARE(game.post(seat, "act", {{"step", view["step"]}, {"action", action}}), 200);
            QVERIFY(!desk.play(*game.rules->parseAction(seat, action.toStdString())));
        }
        while (desk.stepOnce()) {
        }
    }

private slots:
    void botsPlayTheGameOfAPlayback()
    {
        for (const Scenario& scenario : shortGameOfEachRuleSet()) {
            for (const std::string& bot : {quickBotOf(scenario.rules), botOf(Skill::Novice)}) {
                SeatedGame game(scenario, {bot}, 7);
                game.runBots();
                QVERIFY(game->ended() && !game->begun());
                QCOMPARE(game->gameHash(), playedOut(game.rules, {7, {bot}}).gameHash());
                QCOMPARE(faultOfReplay(game->replay()), "");
            }
        }
    }

    void aClientThatPicksFromLegalPlaysEveryRuleSet()
    {
        Random random(3);
        for (const Scenario& scenario : shortGameOfEachRuleSet()) {
            for (const std::vector<std::string>& players : {std::vector<std::string>{"person"}, {"person", "novice"}}) {
                SeatedGame game(scenario, players, 5);
                Playback desk(game.rules, {5, players});
                playBeside(game, desk, random);
                QCOMPARE(game->gameHash(), desk.gameHash());
                QVERIFY(game->replay().game == recordOf(desk));
                QCOMPARE(faultOfReplay(game->replay()), "");

                const QJsonObject end = game.view(1);
                QCOMPARE(end["outcome"]["text"].toString().toStdString(), desk.status().english());
                QVERIFY(end["legal"].toArray().empty() && end["turn"].toArray().empty() && !end["canUndo"].toBool());
                const QJsonObject about = SeatedGame::parsed(game.get(watcher, "about"));
                QCOMPARE(about["tiles"].toArray().size(), 5 * scenario.tiles.size());
                QVERIFY(!about["goal"].toArray().empty() && !about["rules"].toArray().empty());
                QCOMPARE(about["primer"].toArray().size(), std::ssize(makeRuleSet(scenario)->presenter().primer()));
            }
        }
    }

    /// With every offer, walks and aims too, and with undos and restarts on the way.
    void whatIsOfferedCanBePlayedAndRestored()
    {
        Random random(11);
        std::vector<Scenario> scenarios = shortGameOfEachRuleSet();
        while (scenarios.size() < 14)
            scenarios.push_back(randomScenario(random));
        const auto anyOf = [&](const QJsonArray& items) { return items[random.below(static_cast<int>(items.size()))]; };
        for (const Scenario& scenario : scenarios) {
            SeatedGame game(scenario, {"person"}, random.next());
            for (int move = 0; move < 25 && !game->ended(); ++move) {
                const int seat = game.seatToAct();
                const QJsonObject before = game.view(seat);
                QJsonObject offers = before["offers"].toObject();
                if (const QJsonArray hexes = offers["choosable"].toArray(); !hexes.empty()) {
                    const QJsonValue by = anyOf(hexes);
                    offers = SeatedGame::parsed(
                        game.get(seat, "offers", {{"by", cellText({by[0].toInt(), by[1].toInt()})}}));
                    QCOMPARE(offers.value("by"), by);
                }
                QJsonArray all = offers["offers"].toArray();
                for (const QJsonValue ability : offers["abilities"].toArray()) {
                    for (const QJsonValue aim : ability["aims"].toArray())
                        all.append(aim);
                }
                QJsonArray actions = anyOf(all)["actions"].toArray();
                const QString first = actions.takeAt(0).toString();
                QVERIFY2(game.act(seat, first, actions) == 200, qPrintable(first + game.error));
                if (game.canUndo(seat) && random.below(3) == 0) {
                    QCOMPARE(game.post(seat, "undo"), 200);
                    for (const char* part : {"board", "log", "legal", "seats"})
                        QCOMPARE(game.view(seat).value(part), before[part]);
                }
            }
            game->breakOff(game.now);
            const std::string view = game.get(1, "view").json;
            const Replay replay = game->replay();
            QCOMPARE(faultOfReplay(replay), "");
            game.restart();
            QCOMPARE(game.get(1, "view").json, view);
            QVERIFY(game->replay() == replay);
        }
    }

    void aRestartGoesOnWithoutAskingABot()
    {
        SeatedGame game(twoHeroField(), {"random", "person"});
        game.runBots();
        QCOMPARE(game.act(2, "move 5,1 5,0"), 200);
        const std::string view = game.get(2, "view").json;
        game.restart();
        QVERIFY(!game->takeBotTurn());
        QCOMPARE(game.get(2, "view").json, view);
        QCOMPARE(game.post(2, "undo"), 200);
    }

    void aJournalOfAnotherGameIsRefused()
    {
        SeatedGame game(twoHeroField());
        game.act(1, "move 0,0 1,0");
        const auto errorWith = [&](std::uint64_t seed, const std::string& line) {
            return errorOf([&] {
                const Sitting sitting(game.rules, {.seed = seed, .players = {"person"}},
                                      std::vector{game.journal[0], line}, {});
            });
        };
        QCOMPARE(errorWith(1, R"({"do": "undo", "time": 0, "seat": 1})"), "");
        VERIFY_CONTAINS(errorWith(2, ""), "line 1 of the journal: it does not fit");
        for (const char* line :
             {"", R"({"do": "undo", "time": 0, "seat": 2})", R"({"do": "note", "time": 0, "seat": 1})",
              R"({"do": "bot", "time": 0, "seat": 1, "texts": ["end"]})", R"({"do": "end", "time": -1})",
              R"({"do": "act", "time": 0, "seat": 1, "texts": ["fly"]})"})
            VERIFY_CONTAINS(errorWith(1, line), "line 2 of the journal: ");
    }

    void termsAreCheckedAndKept()
    {
        const SittingTerms terms{"id",
                                 "rev",
                                 ~std::uint64_t{0},
                                 {"person", "expert"},
                                 {{}, {"mage", std::vector<std::string>{}}},
                                 true,
                                 {"“Why”?\n"},
                                 false};
        QVERIFY(readTermsJson(termsJson(terms)) == terms);
        VERIFY_CONTAINS(errorOf([] { readTermsJson(R"({"seed": "x"})"); }), "seed");
        VERIFY_CONTAINS(errorOf([] { const SeatedGame game(twoHeroField(), {"nobody"}); }), "there is no bot “nobody”");

        Scenario large = twoHeroField();
        for (int tile = 0; tile < 333 * 333; ++tile)
            large.tiles.set({tile / 333, tile % 333}, plainTile);
        VERIFY_CONTAINS(errorOf([&] { const SeatedGame game(large); }), "takes at most 110000");
    }
};

HEXWRIGHT_TEST(SittingGamesTest)
