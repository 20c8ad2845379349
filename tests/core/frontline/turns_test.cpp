#include "balance/batch.h"
#include "catalog/review.h"
#include "field.h"
#include "sim/offers.h"
#include "support/games.h"
#include "support/test.h"

namespace hexwright::frontline {

class FrontlineTurnsTest : public QObject {
    Q_OBJECT

    static Scenario with(Scenario scenario, const std::string& option, std::int64_t value)
    {
        scenario.options[option] = value;
        return scenario;
    }

    static std::vector<std::string> findingsOf(const Scenario& scenario)
    {
        std::vector<std::string> ids;
        for (const Finding& finding : review(scenario))
            ids.emplace_back(finding.check);
        return ids;
    }

private slots:
    void aTurnHasThreeOrdersAndATroopTakesOne()
    {
        Skirmish game(drawnField({"H.PP....", "..P....h"}));
        QCOMPARE(game.play({"move(3,0,5,0)"}), "");
        VERIFY_CONTAINS(game.play({"move(5,0,6,0)"}), "has had its order");
        VERIFY_CONTAINS(game.play({"move(2,0,3,1)", "build(pikes,2,0)"}), "beside the headquarters");
        VERIFY_CONTAINS(game.play({"build(axemen,1,0)"}), "cannot build that");
        QCOMPARE(game.state().mover, 1);
        QCOMPARE(game.play({"build(riders,1,0)"}), "");
        QVERIFY(game.state().mover == 2 && game.state().side(1).ore == 3 && game.state().side(2).ore == 15);
        VERIFY_CONTAINS(game.play({"build(pikes,7,0)", "move(7,0,6,0)"}), "newly built");
        VERIFY_CONTAINS(game.play({"build(catapult,6,1)"}), "not enough ore");
    }

    void aTroopThatHasMovedAttacksWithoutAnOrder()
    {
        Skirmish game(with(drawnField({"HP..p.h"}), "ordersPerTurn", 1));
        QCOMPARE(game.play({"move(1,0,3,0)"}), "");
        QVERIFY(game.state().mover == 1 && game.match->view().tokens.at(2).active);
        QCOMPARE(game.play({"attack(3,0,4,0)"}), "");
        QVERIFY(game.state().mover == 2 && game.hpAt({4, 0}) == 6 && game.hpAt({3, 0}) == 8);
    }

    void eachCommonTroopBeatsAnother()
    {
        Skirmish game(drawnField({"H.Pr...", "..Ra...", "..A.p.h"}));
        QCOMPARE(game.play({"attack(2,0,3,0)", "attack(2,1,3,1)", "attack(2,2,4,2)"}), "");
        QVERIFY(game.hpAt({3, 0}) == 1 && game.hpAt({2, 0}) == 8);
        QVERIFY(game.hpAt({3, 1}) == 0 && game.hpAt({2, 1}) == 9);
        QVERIFY(game.hpAt({4, 2}) == 2 && game.hpAt({2, 2}) == 7);
    }

    void theGroundSlowsStopsAndScreens()
    {
        VERIFY_CONTAINS(Skirmish(drawnField({"HPw...h"})).play({"move(1,0,3,0)"}), "cannot get there");
        QCOMPARE(Skirmish(drawnField({"HRwP..h"})).play({"move(1,0,4,0)"}), "");
        VERIFY_CONTAINS(Skirmish(drawnField({"HR.p..h"})).play({"move(1,0,4,0)"}), "cannot get there");
        VERIFY_CONTAINS(Skirmish(drawnField({"HA#p..h"})).play({"attack(1,0,3,0)"}), "reach or sight");
        QCOMPARE(Skirmish(drawnField({"HA#...h", "..p...."})).play({"attack(1,0,2,1)"}), "");
        VERIFY_CONTAINS(Skirmish(drawnField({"HC....h"})).play({"attack(1,0,2,0,6,0)"}), "after such a move");
    }

    void heldOrePaysAndDrainsUntilTheHeadquartersFalls()
    {
        Skirmish game(with(drawnField({"HPo..o.h"}), "headquartersHp", 2));
        QCOMPARE(game.play({"move(1,0,2,0)", "end", "end", "move(2,0,3,0)"}), "");
        QVERIFY(game.state().side(1).ore == 16 && game.state().side(2).hp == 1);
        QCOMPARE(game.match->view().tiles.at({2, 0}).owner, 1);
        QCOMPARE(game.play({"end", "end"}), "");
        QCOMPARE(game.winners(), std::vector{1});
    }

    void theRoundLimitLeavesNoDraw()
    {
        const Scenario field = with(with(drawnField({"H.P.h.p"}), "roundLimit", 1), "secondOre", 0);
        const auto winnersAfter = [](const Scenario& scenario, const std::vector<std::string>& actions) {
            Skirmish game(scenario);
            return game.play(actions).isEmpty() ? game.winners() : std::vector<int>();
        };
        QCOMPARE(winnersAfter(field, {"attack(2,0,3,0,4,0)", "end", "end"}), std::vector{1});
        QCOMPARE(winnersAfter(field, {"end", "end"}), std::vector{2});
        Scenario richer = field;
        std::ranges::find(richer.pieces, Cell{2, 0}, &Piece::at)->card = "riders";
        QCOMPARE(winnersAfter(richer, {"end", "end"}), std::vector{1});
    }

    void eachTraitDoesWhatItSays()
    {
        Skirmish mining(drawnField({"HPo...h"}, {"guilds", ""}));
        QCOMPARE(mining.play({"move(1,0,2,0)", "end", "end"}), "");
        QCOMPARE(mining.state().side(1).ore, 17);

        Skirmish march(drawnField({"HP...p.h"}, {"khanate", ""}));
        VERIFY_CONTAINS(march.play({"attack(1,0,4,0,5,0)"}), "after such a move");
        VERIFY_CONTAINS(march.play({"move(1,0,4,0)", "attack(4,0,5,0)"}), "has had its order");

        Skirmish mending(drawnField({"HPp...h"}, {"", "woodfolk"}));
        QCOMPARE(mending.play({"attack(1,0,2,0)", "end"}), "");
        QCOMPARE(mending.hpAt({2, 0}), 9);

        Skirmish plunder(drawnField({"HRa...h"}, {"northmen", ""}));
        QCOMPARE(plunder.play({"attack(1,0,2,0)"}), "");
        QCOMPARE(plunder.state().side(1).ore, 14);

        Skirmish cover(drawnField({"HPwp..h"}, {"highlands", ""}));
        QCOMPARE(cover.play({"move(1,0,2,0)", "end", "attack(3,0,2,0)"}), "");
        QCOMPARE(cover.hpAt({2, 0}), 8);

        Skirmish flanking(drawnField({"HPpP..h"}, {"legion", ""}));
        QCOMPARE(flanking.play({"attack(1,0,2,0)"}), "");
        QCOMPARE(flanking.hpAt({2, 0}), 3);

        Skirmish outposts(drawnField({"H.Po...h"}, {"settlers", ""}));
        VERIFY_CONTAINS(outposts.play({"build(militia,3,0)"}), "beside the headquarters");
        QCOMPARE(outposts.play({"move(2,0,3,0)", "end", "end", "move(3,0,4,0)", "build(militia,3,0)"}), "");
    }

    void anAttackIsOfferedOnceWithItsDamage()
    {
        const Skirmish game(drawnField({"H.A.p.h", "......."}));
        const TurnChoice choice(game.rules->presenter(), *game.match, game.match->view(), 1, Cell{2, 0});
        const std::vector<OfferedAction> offers = choice.offersAt({4, 0});
        QCOMPARE(offers.size(), 1U);
        QCOMPARE(game.rules->actionText(offers.front().action), "attack(2,0,4,0)");
        QCOMPARE(offers.front().info.label.english(), "−8");
        QCOMPARE(offers.front().info.help.english(), "Deals 8 · with the counter bonus");
    }

    void actionsAreReadAsTypedOrRefused()
    {
        Scenario field = drawnField({"H.P...h"});
        field.cards.push_back(field.cards.front());
        field.cards.back().id = "old guard, 2";
        Skirmish game(field);
        for (const char* text : {"", "move", "move(2,0)", "move(2,0,3,0)x", "build(nobody,1,0)", ",", "build(,,)"})
            QCOMPARE(game.play({text}), "unreadable");
        VERIFY_CONTAINS(game.play({"move(2,0,900,-4)"}), "not free");
        QCOMPARE(game.play({"MOVE( 2, 0, 3, 0 )", "build(old guard, 2,1,0)", "resign"}), "");
        QCOMPARE(game.winners(), std::vector{2});
    }

    void aScriptPlaysItsRounds()
    {
        const auto rules = makeRuleSet(drawnField({"HP..p.h"}));
        const Script script{{1, 1, "move", Cell{1, 0}, Cell{3, 0}},
                            {1, 1, "attack", Cell{3, 0}, Cell{4, 0}},
                            {2, 1, "build", {}, Cell{1, 0}, "pikes"}};
        const auto player = rules->makeScriptPlayer(script, 1);
        const auto match = rules->start(1, {});
        match->advance(nullptr);
        for (const char* text : {"move(1,0,3,0)", "attack(3,0,4,0)", "end"}) {
            const Action action = player->ask(*match, 1, match->moment());
            QCOMPARE(rules->actionText(action), text);
            QVERIFY(match->apply(action, nullptr));
        }
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = rules->makeScriptPlayer({{1, 1, "build", {}, Cell{}, "x"}}, 1));
    }

    void aBanKeepsATroopFromOneSeat()
    {
        Scenario field = drawnField({"H...h"});
        field.restrictions.bans = {{1, "pikes"}};
        Skirmish game(field);
        VERIFY_CONTAINS(game.play({"build(pikes,1,0)"}), "cannot build that");
        QCOMPARE(game.play({"end", "build(pikes,3,0)"}), "");
    }

    void theChecksNameWhatSpoilsABoard()
    {
        QVERIFY(findingsOf(shippedBoard("frontline")).empty() && findingsOf(shippedBoard("imperium")).empty());
        QCOMPARE(std::ranges::count(findingsOf(drawnField({"H...h"})), "frontline.no-ore"), 1);
        Scenario bare = drawnField({"H.o.h"});
        bare.cards.clear();
        QCOMPARE(std::ranges::count(findingsOf(bare), "frontline.cannot-build"), 2);
        QVERIFY(playedOut(makeRuleSet(bare), GameSetup{1, {"expert"}}).match().outcome().over());
    }

    void aNumberThatPlaysAsAnotherIsReported()
    {
        Scenario field = drawnField({"H.o.h"});
        field.cards.front().range = 8;
        QVERIFY(findingsOf(field).empty());
        field.cards.front().range = 9;
        field.cards.front().hp = 0;
        QCOMPARE(std::ranges::count(findingsOf(field), "frontline.capped"), 2);
    }

    void spacesRoundATroopsIdDoNotCount()
    {
        QCOMPARE(Skirmish(drawnField({"H.o.h"})).play({"build( pikes , 1, 0 )"}), "");
    }

    void botsFinishOnTheSmallestAndLargestBoards()
    {
        std::vector rows(64, std::string(64, '.'));
        rows[0][0] = 'H';
        rows[63][63] = 'h';
        rows[3][3] = rows[32][32] = 'o';
        for (const Scenario& field : {drawnField({"..h..", "o....", "..o..", "....o", "..H.."}), drawnField(rows)}) {
            const Playback game =
                playedOut(makeRuleSet(with(field, "roundLimit", 12)), GameSetup{1, {"regular", "novice"}});
            QVERIFY(game.match().outcome().result == Result::Win);
            QVERIFY(countOf(game, "refused") == 0 && countOf(game, "tile") > 0);
        }
    }

    void aBetterSkillWins()
    {
        const auto winsOf = [](const std::string& bot, int games) {
            const balance::Lineup lineup{.bots = {bot, "novice"}};
            return balance::Batch(shippedBoard("frontline"), {.lineup = lineup}).play({0, games}, {}).wins[0];
        };
        QVERIFY(winsOf("regular", 12) > 6);
        QCOMPARE(winsOf("expert", 1), 1);
    }
};

HEXWRIGHT_TEST(FrontlineTurnsTest)

} // namespace hexwright::frontline
