#include "arenas.h"
#include "balance/any_result.h"
#include "balance/project_heroes.h"
#include "edit/card_edits.h"
#include "edit/scenario_edits.h"
#include "support/test.h"

namespace hexwright::balance {

class SeatsAndHeroesTest : public QObject {
    Q_OBJECT

    const Scenario m_duel = arenaAt("tests/data/plain/duel.json");

    static bool sweepMisses(const Scenario& source, const std::string& vary)
    {
        return missesTargets(runSweep(source, planSweep(source, {Plan{.games = 4}, {vary}}), {}), {});
    }

private slots:
    void aTargetForASeatThatDoesNotPlayIsMissed()
    {
        Scenario duel = m_duel;
        duel.targets.seatWinRates = {{2, {0, 100}}};
        QVERIFY(!missesTargets(runBatch(duel, {.games = 4}, {}), {}));
        QVERIFY(!sweepMisses(duel, "seats=1,2"));
        duel.targets.seatWinRates[3] = {0, 100};
        QVERIFY(missesTargets(runBatch(duel, {.games = 4}, {}), {}));
        QVERIFY(sweepMisses(duel, "income=0,1"));
        QVERIFY(sweepMisses(duel, "seats=1,2"));
    }

    void anyHeroOfTheProjectCanBeNamed()
    {
        Project project;
        applyPatch(project, importScenario(m_duel));
        for (const char* id : {"titan", "scout"})
            applyPatch(project, addCard({.id = id, .kind = CardKind::Hero, .hp = 900, .ap = 9, .maxDamage = 90}, {}));
        const auto cardsWith = [&](std::vector<std::string> heroes, const std::vector<std::string>& vary) {
            Scenario duel = m_duel;
            addNamedHeroes(duel, project, std::move(heroes), vary);
            return duel.cards.size() - m_duel.cards.size();
        };
        QCOMPARE(cardsWith({"warden"}, {"income=1,2"}), 0U);
        QCOMPARE(cardsWith({}, {"Heroes = warden+scout"}), 1U);
        QCOMPARE(cardsWith({}, {"heroes=all"}), 2U);

        Scenario duel = m_duel;
        duel.cards[indexById(duel.cards).at("warden")].hp = 7;
        QVERIFY(addNamedHeroes(duel, project, {"Titan"}));
        QCOMPARE(duel.cards[indexById(duel.cards).at("warden")].hp, 7);
        QCOMPARE(
            runBatch(duel, {.games = 5, .lineup = {.bots = {"rush"}, .heroes = {"Titan", "warden"}}}, {}).tally.wins[0],
            5);
    }
};

HEXWRIGHT_TEST(SeatsAndHeroesTest)

} // namespace hexwright::balance
