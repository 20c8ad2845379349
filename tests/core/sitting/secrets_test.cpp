#include "../boards/hands.h"
#include "seated_game.h"

#include <set>

using namespace hexwright;

/// Changes what is hidden, and compares all that is sent.
class SittingSecretsTest : public QObject {
    Q_OBJECT

    /// The hound has equal ways to the heroes, and what it draws on a trap decides how far it gets.
    static Scenario withDecks(bool shuffled, bool reversed)
    {
        Scenario scenario = scenarioOf({{".?.^...", "...^...", "...^..."}, "hero 0,0; hero 0,2; hound 6,0", R"(
            'cards': [{'id': 'hound', 'kind': 'drone', 'hp': 3, 'ap': 6, 'minDamage': 1, 'maxDamage': 3},
                      {'id': 'gift', 'kind': 'event', 'effects': [{'do': 'heal', 'amount': 1}]},
                      {'id': 'spikes', 'kind': 'event', 'effects': [{'do': 'damage', 'amount': 3}]}],
            'decks': [{'name': 'Finds', 'role': 'concealed', 'cards': [{'card': 'gift'}, {'card': 'spikes'}]},
                      {'name': 'Traps', 'role': 'trap', 'cards': [{'card': 'gift'}, {'card': 'spikes'}]},
                      {'name': 'Events', 'role': 'event', 'cards': [{'card': 'gift'}, {'card': 'spikes'}]}])"});
        for (Deck& deck : scenario.decks) {
            deck.shuffle = shuffled;
            if (reversed)
                std::ranges::reverse(deck.cards);
        }
        return scenario;
    }

    static std::string sentBy(SeatedGame& game)
    {
        const std::string sent = game.allThatIsSent({watcher, 1, 2});
        game.act(1, "attack 0,0 1,0");
        return sent + game.error.toStdString();
    }

private slots:
    void neitherTheSeedNorADecksOrderShows()
    {
        std::set<std::string> sent;
        std::set<std::string> afterADraw;
        std::set<std::vector<Cell>> trueIntents;
        for (std::uint64_t variant = 0; variant < 8; ++variant) {
            const std::uint64_t seed = 987'654'321 + variant;
            SeatedGame game(withDecks(variant % 4 >= 2, variant % 2 == 1), {"person"}, seed);
            QCOMPARE(game.act(1, "move 0,0 0,1", {"move 0,1 0,0"}), 200);
            sent.insert(sentBy(game));
            QCOMPARE(game.act(1, "move 0,0 1,0"), 200);
            afterADraw.insert(game.get(watcher, "view").json);

            Playback desk = playedOut(game.rules, {seed, {"person"}});
            trueIntents.insert(game.rules->presenter().intentAt(desk.match(), {6, 0})->path);
        }
        QCOMPARE(sent.size(), 1U);
        QVERIFY(sent.begin()->find("\"intent\"") != std::string::npos);
        // The comparison can fail: the true match would tell these games apart, and so does a card once it is drawn.
        QVERIFY(trueIntents.size() > 1);
        QCOMPARE(afterADraw.size(), 2U);
    }

    void theLotsOfTheSetUpDoNotShow()
    {
        const Scenario scenario =
            scenarioOf({{"....", "...."},
                        "hero 0,0; hero 3,1; post 1,0; post 0,1; lancer 2,0 seat=1; lancer 2,1 seat=1",
                        "'options': {'tieOrder': 'drawn'}"});
        std::set<std::string> sent;
        std::set<int> trueIds;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            SeatedGame game(scenario, {"person"}, seed);
            std::string views = game.get(1, "view").json;
            QVERIFY(game.act(1, "end") == 200 && game.act(2, "end") == 200);
            sent.insert(views += game.get(1, "view").json);
            const std::vector<Token> tokens = game.rules->start(seed, {})->view().tokens;
            trueIds.insert(std::ranges::find(tokens, Cell{1, 0}, &Token::at)->id);
        }
        QCOMPARE(sent.size(), 1U);
        QVERIFY(trueIds.size() > 1);
    }

    void aRouteGivesNoDiceAway()
    {
        Scenario scenario = scenarioOf({{".....", ".....", "....."}, "hero 0,0; hero 4,2"});
        scenario.rules = rulesNamed("territory");
        scenario.options.clear();
        scenario.cards.clear();
        for (Piece& piece : scenario.pieces)
            piece.card.clear();
        std::set<std::string> sent;
        std::set<std::string> afterAPath;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            SeatedGame game(scenario, {"person"}, seed);
            if (game.seatToAct() != 1)
                continue;
            sent.insert(game.allThatIsSent({watcher, 1, 2}));
            QCOMPARE(game.act(1, "path 0,0 4,2"), 200);
            QVERIFY(!game.canUndo(1));
            afterAPath.insert(game.get(watcher, "view").json);
        }
        QCOMPARE(sent.size(), 1U);
        QVERIFY(sent.begin()->find("\"route\"") != std::string::npos && afterAPath.size() > 1);
    }

    void aSecretChoiceShowsOnlyToItsSeat()
    {
        std::set<std::string> toOthers;
        std::set<std::string> toChooser;
        for (const char* sign : {"0", "1", "2"}) {
            SeatedGame game(hands::handsScenario());
            const int step = game.step(2);
            QCOMPARE(game.act(1, sign), 200);
            toOthers.insert(game.allThatIsSent({watcher, 2}));
            toChooser.insert(game.allThatIsSent({1}));
            QVERIFY(game.canUndo(1) && game.view(1)["legal"].toArray().empty());
            QVERIFY(game.post(1, "undo") == 200 && game.act(1, sign) == 200);

            QCOMPARE(game.post(2, "act", {{"step", step}, {"action", "3"}}), 200);
            QCOMPARE(game.post(2, "act", {{"step", step}, {"action", "3"}}), 409);
            QVERIFY(!game.canUndo(1) && !game.canUndo(2));
            QCOMPARE(game.view(watcher)["log"].toArray().size(), 2);
        }
        QCOMPARE(toOthers.size(), 1U);
        QCOMPARE(toChooser.size(), 3U);
    }

    void aBotThinksOnWhileAPersonChoosesInSecret()
    {
        SeatedGame game(hands::handsScenario(), {"person", "peek"});
        std::unique_ptr<BotTurn> turn = game->takeBotTurn();
        game.act(1, "0");
        turn->think({});
        game->finish(std::move(turn), game.now);
        game.act(1, "0");
        game.runBots();
        QCOMPARE(game.view(1)["round"].toInt(), 3);
        for (const int round : {0, 1})
            QCOMPARE(game->replay().game.rounds[round].actions.back().text, "3");
    }
};

HEXWRIGHT_TEST(SittingSecretsTest)
