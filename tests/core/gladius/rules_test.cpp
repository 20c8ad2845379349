#include "balance/batch.h"
#include "catalog/review.h"
#include "duel.h"
#include "sim/bots.h"
#include "support/games.h"
#include "support/test.h"

namespace hexwright::gladius {

class GladiusRulesTest : public QObject {
    Q_OBJECT

    static Scenario withOption(Scenario scenario, std::string_view assignment)
    {
        setOption(scenario, assignment);
        return scenario;
    }

    static std::int64_t winsOf(const std::string& bot, const std::string& rival, int games)
    {
        const balance::Lineup lineup{.bots = {bot, rival}, .heroes = {"thraex"}};
        return balance::Batch(shippedBoard("gladius"), {.lineup = lineup}).play({0, games}, {}).wins[0];
    }

private slots:
    void eachChoiceBeatsAnother_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("told");
        const auto row = [](const char* first, const char* second, const char* told) {
            QTest::addRow("%s, %s", first, second) << first << second << told;
        };
        row("strike", "heavy",
            "1: Strike hits; 2: Heavy blow is stopped by the quicker blow; 2 takes 3, leaving 14 HP");
        row("heavy", "guard",
            "1: Heavy blow goes through the guard; 2 guards; 2 takes 5, leaving 12 HP; 2 is thrown to 5,0");
        row("guard", "strike", "1 guards; 2: Strike is blocked");
        row("dodge", "heavy", "1 dodges; 2: Heavy blow is dodged; 2 is off balance, and can only guard or step");
        row("move(2,0,1,0)", "heavy", "1 gives ground to 1,0; 2: Heavy blow falls short after the steps");
        row("move(2,0,1,0)", "strike", "1 gives ground to 1,0; 2: Strike hits; 1 takes 3, leaving 14 HP");
        row("special", "strike",
            "1: Shield bash hits; 2: Strike is blocked; 2 takes 3, leaving 14 HP; 2 is thrown to 5,0");
    }

    void eachChoiceBeatsAnother()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QTEST(Duel(drawnFloor({"..12.."})).beat(first.toStdString(), second.toStdString()), "told");
    }

    void staminaIsPaidAndComesBackOnlyUnhit()
    {
        Duel duel(drawnFloor({"..12.."}));
        duel.beat("strike", "dodge");
        QVERIFY(duel.fighter(1).stamina == 6 && duel.fighter(2).stamina == 5);
        QCOMPARE(duel.choose(1, "strike"), "Off balance, you can only guard or step");
        duel.beat("guard", "heavy");
        QVERIFY(duel.fighter(1).stamina == 6 && duel.fighter(2).stamina == 2 && !duel.fighter(1).offBalance);
        QCOMPARE(duel.choose(2, "dodge"), "It takes 3 stamina");
        duel.beat("move(0,0,1,0)", "guard");
        QVERIFY(duel.fighter(1).stamina == 8 && duel.fighter(2).stamina == 4);
    }

    void aPillarKeepsBlowsOffAndHurtsTheThrown()
    {
        QCOMPARE(Duel(drawnFloor({"1#2", "..."}), "retiarius").choose(1, "strike"),
                 "Out of reach: the rival is 4 steps away");
        QCOMPARE(Duel(drawnFloor({"1.2", "..."}), "retiarius").choose(1, "strike"), "");
        VERIFY_CONTAINS(Duel(drawnFloor({"12.#."})).beat("heavy", "guard"),
                        "2 is thrown to 2,0; 2 hits the wall and takes 3, leaving 9 HP");
        QCOMPARE(Duel(drawnFloor({"1#2", "..."})).choose(1, "move(0,0,1,0)"),
                 "A step goes to a free cell beside you, and never diagonally");
    }

    void aCellThatBothWantGoesToTheFresher()
    {
        Duel level(drawnFloor({"1.2"}));
        level.beat("move(0,0,1,0)", "move(2,0,1,0)");
        QVERIFY(level.fighter(1).at.q == 0 && level.fighter(2).at.q == 2);
        Duel uneven(drawnFloor({"1.2"}), "murmillo", "dimachaerus");
        uneven.beat("move(0,0,1,0)", "move(2,0,1,0)");
        QVERIFY(uneven.fighter(1).at.q == 0 && uneven.fighter(2).at.q == 1);
    }

    void anOwnMoveIsWhatItsStatsSay()
    {
        Scenario floor = drawnFloor({".1..2"});
        QCOMPARE(Duel(floor, "thraex").beat("special(1,0,3,0)", "guard"),
                 "1: Leap goes through the guard; 2 guards; 1 leaps to 3,0; 2 takes 3, leaving 14 HP");
        VERIFY_CONTAINS(Duel(floor, "retiarius").beat("special", "guard"), "2 is off balance");
        QCOMPARE(Duel(drawnFloor({".12"}), "dimachaerus").beat("special(1,0,0,0)", "heavy"),
                 "1: Cut and run hits; 2: Heavy blow is stopped by the quicker blow; 1 leaps to 0,0; "
                 "2 takes 3, leaving 14 HP");

        floor.cards.front().stats = {{"moveReach", std::int64_t{3}}, {"movePush", std::int64_t{-5}}};
        QCOMPARE(Duel(floor).beat("special", "move(4,0,3,0)"),
                 "1: Own move hits; 2 advances to 3,0; 2 is thrown to 2,0");
        floor.restrictions.bans.push_back({1, "murmillo"});
        QCOMPARE(Duel(floor).choose(1, "special"), "This experiment forbids it");
    }

    void aRoundGoesByHealthAndThenByStamina()
    {
        Duel duel(withOption(drawnFloor({"12"}), "beatsPerRound=1"));
        VERIFY_CONTAINS(duel.beat("strike", "strike"), "the round is drawn. It stands 0 : 0");
        VERIFY_CONTAINS(duel.beat("strike", "guard"), "2 wins the round on stamina. It stands 0 : 1");
        VERIFY_CONTAINS(duel.beat("strike", "heavy"), "1 is the healthier. It stands 1 : 1; A draw in round 3");

        // 3 of 14 is a larger share than 3 of 17.
        Scenario brief = withOption(drawnFloor({"12"}), "beatsPerRound=1");
        std::ranges::find(brief.cards, "retiarius", &Card::id)->stats["strike"] = std::int64_t{3};
        Duel shares(brief, "retiarius", "thraex");
        shares.beat("strike", "strike");
        VERIFY_CONTAINS(shares.beat("strike", "strike"), "Seat 2 wins in round 2");
    }

    void aFallEndsTheRoundAndTheNextBeginsAfresh()
    {
        Duel duel(drawnFloor({"12"}), "thraex", "retiarius");
        duel.beat("heavy", "guard");
        VERIFY_CONTAINS(duel.beat("heavy", "guard"), "2 falls; 1 wins the round. It stands 1 : 0");
        QVERIFY(duel.game.match().moment().round == 2 && duel.fighter(2).health == 14 && duel.fighter(1).stamina == 7);
    }

    /// For every pair of choices in random games, with the seats and the order of choosing turned round.
    void neitherSeatNorOrderCounts()
    {
        const auto rules = makeRuleSet(drawnFloor({"..1.", ".#..", "..#.", ".2.."}));
        const std::vector<std::string>& ids = rules->seats().front().heroes;
        Random random(1);
        int pairs = 0;
        for (int game = 0; game < 16; ++game) {
            const auto match = rules->start(1, std::array{SeatPick{ids[game / 4]}, SeatPick{ids[game % 4]}});
            for (match->advance(nullptr); !match->moment().roundOver;) {
                const Ring ring = DuelMatch::of(*match).ring();
                for (const Plan& first : ring.plansOf(0)) {
                    for (const Plan& second : ring.plansOf(1)) {
                        QVERIFY(playsAlikeTurnedRound(ring, first, second));
                        ++pairs;
                    }
                }
                const std::array actions{rules->hints().playoutAction(*match, 1, random),
                                         rules->hints().randomAction(*match, 2, random)};
                const auto other = match->clone();
                QVERIFY(match->apply(actions[0], nullptr) && match->apply(actions[1], nullptr));
                QVERIFY(other->apply(actions[1], nullptr) && other->apply(actions[0], nullptr));
                QCOMPARE(other->hash(), match->hash());
            }
        }
        QVERIFY(pairs > 1000);
    }

    void whatCannotBePlayedIsRefusedWithItsCause()
    {
        const auto causeOf = [](const Scenario& scenario) {
            return errorOf([&] { scenario.rules->makeRules(scenario); });
        };
        VERIFY_CONTAINS(causeOf(drawnFloor({"1#2"})), "no way leads from one start to the other");
        Scenario scenario = drawnFloor({"1.2"});
        VERIFY_CONTAINS(errorOf([&] { Duel(scenario, "lion"); }), "does not offer “lion”");
        scenario.cards.front().stats["moveSteps"] = std::int64_t{99};
        VERIFY_CONTAINS(causeOf(scenario), "murmillo");
        scenario = drawnFloor({"1.2"});
        scenario.pieces.pop_back();
        VERIFY_CONTAINS(causeOf(scenario), "seat 2 needs a start with a gladiator");
    }

    void aGladiatorWithoutHealthIsReported()
    {
        Scenario scenario = shippedBoard("gladius");
        scenario.cards.front().hp = 0;
        const std::vector<Finding> findings = review(scenario);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings.front().message.english(), "the card “murmillo” has “hp” at 0, and so plays with 1");
    }

    void aScriptPlaysOneEntryToABeatAndThenGuards()
    {
        const Script script{{1, 1, "move", {}, Cell{1, 0}}, {1, 1, "heavy"}};
        const Playback game = playedOut(makeRuleSet(drawnFloor({"1.2"})), {.script = script});
        QCOMPARE(game.match().outcome(), (Outcome{Result::Win, seatBit(1), 3}));
    }

    void noPlanOfOneIdeaBeatsRegular()
    {
        for (const BotInfo& style : rulesNamed("gladius")->bots)
            QVERIFY2(winsOf("regular", style.name, 6) > 3, style.name.c_str());
    }

private:
    static bool playsAlikeTurnedRound(Ring ring, const Plan& first, const Plan& second)
    {
        Ring turned = ring;
        std::swap(turned.fighters[0], turned.fighters[1]);
        ring.play({first, second});
        turned.play({second, first});
        const auto alike = [&](const Fighter& one, const Fighter& other) {
            return one.at == other.at && one.health == other.health && one.stamina == other.stamina &&
                   one.offBalance == other.offBalance && one.stamina >= 0 && ring.floor->has(one.at);
        };
        return ring.gap() > 0 && alike(ring.fighters[0], turned.fighters[1]) &&
               alike(ring.fighters[1], turned.fighters[0]);
    }
};

HEXWRIGHT_TEST(GladiusRulesTest)

} // namespace hexwright::gladius
