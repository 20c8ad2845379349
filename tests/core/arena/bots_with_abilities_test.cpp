#include "catalog/catalog.h"
#include "grid/hex.h"
#include "support/test.h"
#include "table.h"

using namespace hexwright;

class BotsWithAbilitiesTest : public QObject {
    Q_OBJECT

    /// "mage" is a hero of 10 HP and 3 AP that deals 1, and has those abilities. "dummy" never acts.
    static std::string cardsWith(const std::string& abilities, const std::string& more = {})
    {
        return "'cards': [{'id': 'mage', 'kind': 'hero', 'hp': 10, 'ap': 3, 'minDamage': 1, 'maxDamage': 1, "
               "'abilities': [" +
               abilities + "]}, " + more + R"(
            {'id': 'dummy', 'kind': 'critter', 'hp': 30},
            {'id': 'poison', 'kind': 'status', 'abilities': [{'on': 'update', 'effects': [{'do': 'damage', 'amount': 2}]}]},
            {'id': 'fury', 'kind': 'status',
             'abilities': [{'on': 'always', 'effects': [{'do': 'bonus', 'stat': 'damage', 'amount': 2}]}]}])";
    }

    static std::string use(const std::string& effects, const std::string& keys = "'aim': 'enemy'")
    {
        return "{'name': 'It', 'on': 'use', 'ap': 1, " + keys + ", 'effects': [" + effects + "]}";
    }

    static std::string always(const std::string& trait)
    {
        return "{'on': 'always', 'effects': [{'do': 'trait', 'trait': '" + trait + "'}]}";
    }

    /// A trap of the setup becomes the scenario's first own tile type.
    static Playback play(const TableSetup& setup, int rounds, const std::string& bot = "builder")
    {
        Scenario scenario = scenarioOf(setup);
        scenario.options["roundLimit"] = std::int64_t{rounds};
        const TileMap drawn = scenario.tiles;
        drawn.forEach([&](Cell cell, Tile tile) {
            if (tile == tileOf(Terrain::Trap) && !scenario.tileTypes.empty())
                scenario.tiles.set(cell, {.type = firstCustomType});
        });
        return playedOut(makeRuleSet(scenario), {setup.seed, {bot}});
    }

    static Token tokenOf(const Playback& game, const std::string& card)
    {
        const std::vector<Token> tokens = game.match().view().tokens;
        const auto found = std::ranges::find(tokens, card, &Token::card);
        return found == tokens.end() ? Token{} : *found;
    }

private slots:
    void useWhatHelpsAndLeaveWhatHarms_data()
    {
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("ability");
        QTest::addColumn<int>("uses");
        const auto row = [](const char* name, const char* pieces, const std::string& ability, int uses) {
            QTest::newRow(name) << "mage 1,0; " + QString(pieces) << QString::fromStdString(ability) << uses;
        };
        const std::string self = "'aim': 'self'";
        const std::string blast = use("{'do': 'damage', 'amount': 3, 'to': {'within': 1}}", self);
        const auto give = [](const std::string& status, const std::string& to) {
            return "{'do': 'status', 'card': '" + status + "', 'rounds': 2, 'to': '" + to + "'}";
        };
        row("more than a blow", "dummy 2,0", use("{'do': 'damage', 'amount': 3, 'to': 'other'}"), 3);
        row("no more than a blow", "dummy 2,0", use("{'do': 'damage', 'amount': 1, 'to': 'other'}"), 0);
        row("its own death", "dummy 2,0", use("{'do': 'damage', 'amount': 30, 'to': 'other'}, {'do': 'kill'}"), 0);
        row("a blast", "dummy 2,0", blast, 3);
        row("a blast beside a friend", "dummy 2,0; dummy 0,0 seat=1", blast, 0);
        row("healing the enemy", "dummy 2,0", use("{'do': 'heal', 'amount': 3, 'to': 'other'}"), 0);
        row("healing the whole", "dummy 2,0", use("{'do': 'heal', 'amount': 3}", self), 0);
        row("poison, once", "dummy 2,0", use(give("poison", "other")), 1);
        row("poison for itself", "dummy 2,0", use(give("poison", "self"), self), 0);
        row("fury for the enemy", "dummy 2,0", use(give("fury", "other")), 0);
        row("fury in a fight", "dummy 2,0", use(give("fury", "self"), self), 1);
        row("fury far from one", "dummy 9,0", use(give("fury", "self"), self), 0);
        row("a summon", "dummy 2,0", use("{'do': 'summon', 'card': 'lancer'}", "'cooldown': 1"), 1);
        row("a throw into a wall", "dummy 0,0", use("{'do': 'push', 'collide': 3, 'to': 'other'}"), 3);
        row("a throw into the open", "dummy 2,0", use("{'do': 'push', 'collide': 3, 'to': 'other'}"), 0);
        row("giving up", "dummy 2,0", use("{'do': 'lose'}", self), 0);
        row("more wild units", "dummy 2,0; spawn 9,0 name='A'",
            use("{'do': 'spawn', 'card': 'post', 'point': 'A'}", self), 0);
    }

    void useWhatHelpsAndLeaveWhatHarms()
    {
        QFETCH(QString, pieces);
        QFETCH(QString, ability);
        for (const char* bot : {"builder", "rush"}) {
            const Playback game =
                play({{".........."}, pieces.toStdString(), cardsWith(ability.toStdString())}, 1, bot);
            QTEST(countOf(game, "ability"), "uses");
            QCOMPARE(countOf(game, "refused"), 0);
        }
    }

    void healOnceWounded()
    {
        const TableSetup setup{
            {".."},
            "mage 0,0; biter 1,0",
            cardsWith(use("{'do': 'heal', 'amount': 3}", "'aim': 'self'"),
                      "{'id': 'biter', 'kind': 'critter', 'hp': 30, 'ap': 1, 'minDamage': 3, 'maxDamage': 3},")};
        const Playback game = play(setup, 2);
        QCOMPARE(countOf(game, "heal"), 1);
        QCOMPARE(tokenOf(game, "mage").hp, 7);
    }

    void onlyTheBuilderPaysRad()
    {
        const TableSetup setup{
            {".."},
            "mage 0,0 rad=2; dummy 1,0",
            cardsWith(use("{'do': 'damage', 'amount': 9, 'to': 'other'}", "'aim': 'enemy', 'rad': 2"))};
        QCOMPARE(tokenOf(play(setup, 1, "builder"), "dummy").hp, 30 - 9 - 2);
        QCOMPARE(tokenOf(play(setup, 1, "rush"), "dummy").hp, 30 - 3);
    }

    void leapTowardsTheEnemyButNotIntoADeadEnd()
    {
        const std::string cards = cardsWith(use("{'do': 'move', 'to': 'other'}", "'aim': 'free', 'range': 3"));
        QCOMPARE(tokenOf(play({{"..........."}, "mage 0,0; dummy 10,0", cards}, 1, "rush"), "mage").at, (Cell{9, 0}));
        const TableSetup pocket{{"......#.", ".######.", "........"}, "mage 5,0; dummy 7,0", cards};
        QVERIFY(tokenOf(play(pocket, 6, "rush"), "dummy").hp < 30);
    }

    void anAbilityThatHandsBackItsApEndsAllTheSame()
    {
        const std::string effects =
            "{'do': 'damage', 'amount': 2, 'to': 'other'}, {'do': 'heal', 'amount': 2, 'to': 'other'}, "
            "{'do': 'bonus', 'stat': 'ap', 'amount': 1, 'rounds': 1}";
        const Playback game = play({{".."}, "mage 0,0; dummy 1,0", cardsWith(use(effects))}, 1);
        QVERIFY(countOf(game, "ability") > 3);
        QCOMPARE(game.match().outcome().result, Result::Limit);
    }

    void closeInOnTheHiddenAndStrikeWhatTaunts()
    {
        const std::string archer =
            "{'id': 'archer', 'kind': 'hero', 'hp': 9, 'ap': 3, 'minDamage': 1, 'maxDamage': 1, 'range': 3},";
        const auto with = [&](const std::string& kind, const std::string& trait) {
            return cardsWith({}, archer + "{'id': 'odd', 'kind': '" + kind + "', 'hp': 9, 'abilities': [" +
                                     always(trait) + "]},");
        };
        for (const char* bot : {"builder", "rush"}) {
            QVERIFY(tokenOf(play({{"...."}, "archer 0,0; odd 3,0", with("critter", "hidden")}, 2, bot), "odd").hp < 9);
            for (const char* kind : {"critter", "breeder"})
                QCOMPARE(
                    tokenOf(play({{"...."}, "archer 1,0; dummy 0,0; odd 3,0", with(kind, "taunts")}, 1, bot), "odd").hp,
                    6);
        }
    }

    void goRoundLavaUnlessTheyFly()
    {
        const std::string lava = "'tileTypes': [{'id': 'lava', 'abilities': [{'on': 'enter', 'effects': [{'do': "
                                 "'damage', 'amount': 3}]}]}], ";
        const auto mageAfter = [&](const std::string& abilities) {
            return tokenOf(
                play({{"..^....", "......."}, "mage 1,0; dummy 6,0", lava + cardsWith(abilities)}, 1, "rush"), "mage");
        };
        QCOMPARE(mageAfter({}).hp, 10);
        QCOMPARE(hexDistance(mageAfter({}).at, {6, 0}), 3);
        QCOMPARE(mageAfter(always("flies")).at, (Cell{4, 0}));
    }

    void stepOutFromUnderADelayedStrike()
    {
        const std::string mortar =
            "{'id': 'mortar', 'kind': 'critter', 'hp': 30, 'ap': 1, 'abilities': [" +
            use("{'do': 'damage', 'amount': 5, 'to': 'other', 'after': 2}", "'aim': 'hex', 'uses': 1") + "]},";
        const Playback game = play({{"..", ".."}, "mage 0,0; mortar 1,0", cardsWith({}, mortar)}, 3);
        QCOMPARE(countOf(game, "ability"), 1);
        QCOMPARE(tokenOf(game, "mage").hp, 10);
    }

    void buyAtTheirOwnPriceAndLeaveWhatIsCursed()
    {
        const auto shop = [](const std::string& card) {
            const std::string gear = "{'id': 'bomb', 'kind': 'item', 'cost': 4, 'abilities': [" +
                                     use("{'do': 'damage', 'amount': 9, 'to': 'other'}") + R"(]},
                {'id': 'curse', 'kind': 'equipment', 'cost': 4,
                 'abilities': [{'on': 'update', 'effects': [{'do': 'damage', 'amount': 1}]}]},)";
            const std::string haggle = "{'on': 'always', 'effects': [{'do': 'bonus', 'stat': 'cost', 'amount': -2}]}";
            return play({{"..."},
                         "mage 1,0 rad=2; synthesizer 0,0; dummy 2,0",
                         cardsWith(haggle, gear) +
                             ", 'options': {'commandPoints': 0}, 'decks': [{'name': 'M', 'role': 'merchant', 'cards': "
                             "[{'card': '" +
                             card + "'}]}]"},
                        1);
        };
        QCOMPARE(tokenOf(shop("bomb"), "dummy").hp, 30 - 9 - 2);
        QCOMPARE(countOf(shop("curse"), "buy"), 0);
    }

    void stayByAnOrderThatNeedsAGuard()
    {
        for (const std::string guard : {"none", "any", "hero"}) {
            const Playback game = play({{"........"},
                                        "hero 1,0 rad=4; synthesizer 0,0; post 5,0",
                                        "'options': {'orderGuard': '" + guard + "'}"},
                                       2);
            QCOMPARE(countOf(game, "order"), 1);
            QCOMPARE(countOf(game, "disrupt"), 0);
            QCOMPARE(tokenOf(game, "hero").at == (Cell{1, 0}), guard != "none");
        }
    }

    void walkAnEscortOverABridgeThatTheHeroStandsOn()
    {
        const std::string cart = R"({'id': 'cart', 'kind': 'drone', 'hp': 5, 'ap': 2, 'abilities': [{'on': 'enter',
            'if': [{'of': 'units', 'set': {'area': 'End', 'card': 'cart'}, 'atLeast': 1}], 'effects': [{'do': 'win'}]}]},)";
        const std::string map = R"(, 'areas': [{'name': 'End', 'hexes': [[8, 0]]}],
            'lanes': [{'name': 'L', 'hexes': [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0], [8, 0]]}])";
        const Playback game = play(
            {{".........", "       .."}, "mage 1,0; cart 0,0 seat=1 lane='L'; post 4,0", cardsWith({}, cart) + map},
            12);
        QCOMPARE(countOf(game, "death"), 1);
        QCOMPARE(game.match().outcome().result, Result::Win);
    }

    void stopTheRunnerRatherThanTheNearestEnemy()
    {
        const std::string json = cardsWith({}, "{'id': 'runner', 'kind': 'critter', 'hp': 2, 'ap': 1},") + R"(,
            'options': {'laneSight': 0}, 'triggers': [{'when': {'counter': 'leaks', 'atLeast': 1}, 'effects': [{'do': 'lose'}]}],
            'tileTypes': [{'id': 'gate', 'abilities': [{'on': 'enter', 'if': [{'of': 'seat', 'atMost': 0}],
                                                        'effects': [{'do': 'count', 'name': 'leaks'}]}]}],
            'lanes': [{'name': 'L', 'hexes': [[5, 0], [6, 0], [7, 0], [8, 0], [9, 0]]}])";
        const TableSetup setup{{".........^", ".........."}, "mage 2,1; dummy 0,1; runner 5,0 lane='L'", json};
        QCOMPARE(play(setup, 6, "rush").match().outcome().result, Result::Loss);
        QCOMPARE(countOf(play(setup, 6, "builder"), "death"), 1);
    }
};

HEXWRIGHT_TEST(BotsWithAbilitiesTest)
