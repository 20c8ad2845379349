#include "audit.h"
#include "balance/batch.h"
#include "catalog/catalog.h"
#include "random_abilities.h"
#include "random_scenario.h"
#include "rules/arena/events.h"
#include "serial/game_json.h"
#include "sim/recording.h"
#include "support/games.h"
#include "support/test.h"

#include <set>

using namespace hexwright;

class AlwaysTrueTest : public QObject {
    Q_OBJECT

    /// One in four has abilities.
    static Scenario anyScenario(int seed, Random& random)
    {
        return seed % 4 == 0 ? randomScenarioWithAbilities(random) : randomScenario(random);
    }

private slots:
    void holdsAfterEveryAction()
    {
        std::set<int> seen;
        for (int seed = 0; seed < 4000; ++seed) {
            Random random(seed);
            const std::string fault = faultInRandomGame(*makeRuleSet(anyScenario(seed, random)), random, seen);
            QVERIFY2(fault.empty(), ("seed " + std::to_string(seed) + ": " + fault).c_str());
        }
        QCOMPARE(seen.size(), arena::eventTable().kinds.size());
    }

    void aGameIsTheSameSteppedBatchedOrReplayedFromItsFile()
    {
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const auto rules = makeRuleSet(anyScenario(seed, random));
            const balance::Batch batch(rules->scenario(),
                                       {.seed = random.next(), .lineup = {randomBots(*rules, random)}});
            const Playback game = playedOut(rules, batch.setupOf(0));
            if (game.halt() != nullptr)
                continue;
            Outcome batched;
            std::ignore = batch.play(
                {0, 1}, {.finished = [&](std::int64_t /*game*/, const Outcome& outcome) { batched = outcome; }});
            QVERIFY(batched == game.match().outcome());
            for (const LogEntry& entry : game.log()) {
                const std::string text = rules->describe(entry.event).english();
                QVERIFY2(!text.empty() && text.find('%') == std::string::npos, text.c_str());
            }

            Notices notices;
            const Replay replay = readReplayJson(writeReplayJson(replayOf(game)), notices);
            const auto readRules = makeRuleSet(replay.scenario);
            Playback again(readRules, setupOf(*readRules, replay.game));
            const auto divergence = verify(again, replay.game);
            QVERIFY2(!divergence, divergence ? divergence->describe().english().c_str() : "");
            QCOMPARE(again.gameHash(), game.gameHash());
        }
    }
};

HEXWRIGHT_TEST(AlwaysTrueTest)
