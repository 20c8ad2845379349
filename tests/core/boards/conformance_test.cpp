#include "core/boards/boards.h"
#include "samples/samples.h"
#include "sim/bots.h"
#include "sim/recording.h"
#include "support/test.h"

namespace hexwright {

class ConformanceTest : public QObject {
    Q_OBJECT

    /// The first shipped scenario of the rules in hand.
    static std::shared_ptr<const RuleSet> rulesOnTrial()
    {
        QFETCH_GLOBAL(int, rules);
        std::vector<Scenario> shipped;
        const Project samples = sampleProject();
        shipped.reserve(samples.scenarios.size());
        for (const auto& sample : samples.scenarios)
            shipped.push_back(resolve(samples, *sample));
        for (const QFileInfo& file : QDir(sourcePath("scenarios/boards")).entryInfoList({"*.json"}))
            shipped.push_back(shippedBoard(file.baseName()));
        const auto found = std::ranges::find(shipped, allRules()[rules], &Scenario::rules);
        if (found == shipped.end())
            qFatal("No scenario of these rules is shipped");
        return makeRuleSet(*found);
    }

    static void playToTheEnd(Playback& game)
    {
        for (int steps = 0; steps < 1'000'000 && game.stepOnce(); ++steps) {
        }
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("rules");
        for (int rules = 0; allRules()[rules]->isPlayable(); ++rules)
            QTest::newRow(std::string(allRules()[rules]->name).c_str()) << rules;
    }

    void legalActionsApplyToClonesAlone()
    {
        const auto rules = rulesOnTrial();
        Random random(1);
        const std::unique_ptr<Match> match = rules->start(1, {});
        const std::unique_ptr<Match> copy = match->clone();
        std::vector<Action> actions;
        int tried = 0;
        for (int step = 0; step < 400 && !match->outcome().over(); ++step) {
            const int seat = match->moment().seat;
            if (seat == 0) {
                match->advance(nullptr);
                continue;
            }
            const std::uint64_t hash = match->hash();
            const BoardView view = match->view();
            match->legalActions(actions);
            QVERIFY(std::ranges::count(actions, match->randomAction(random)) > 0);
            QVERIFY(match->clone()->apply(match->playoutAction(random), nullptr));
            random.shuffle(actions.begin(), actions.end());
            for (const Action& action : std::span(actions).first(std::min<std::size_t>(actions.size(), 25))) {
                QVERIFY(rules->parseAction(seat, rules->actionText(action)) == action);
                QVERIFY(!match->info(action).title.empty());
                copy->copyFrom(*match);
                QCOMPARE(copy->hash(), hash);
                QVERIFY(copy->apply(action, nullptr));
                ++tried;
            }
            Action stolen = actions.front();
            stolen.seat = seat == 1 ? 2 : 1;
            QVERIFY(!match->apply(stolen, nullptr));
            QCOMPARE(match->hash(), hash);
            QVERIFY(match->view() == view);
            QVERIFY(match->apply(actions.front(), nullptr));
        }
        QVERIFY(tried > 10);
    }

    void gamesEndRepeatAndReplay()
    {
        const auto rules = rulesOnTrial();
        std::set<std::uint64_t> hashes;
        for (const std::string& bot : {std::string("random"), botsFor(rules->scenario().rules).front().name}) {
            for (std::uint64_t seed = 1; seed <= 3; ++seed) {
                Playback game(rules, {seed, {bot}});
                Playback again(rules, {seed, {bot}});
                playToTheEnd(game);
                playToTheEnd(again);
                QVERIFY(game.match().outcome().over());
                QCOMPARE(game.log().back().event.type, EventType::End);
                QCOMPARE(again.gameHash(), game.gameHash());
                hashes.insert(game.gameHash());
                for (const LogEntry& entry : game.log())
                    QVERIFY(entry.event.type != EventType::Refused && !rules->describe(entry.event).empty());

                const RecordedGame record = recordOf(game);
                Playback replay(rules, setupOf(*rules, record));
                QVERIFY(!verify(replay, record));
                QCOMPARE(replay.match().hash(), game.match().hash());
            }
        }
        QVERIFY(hashes.size() > 1);
    }
};

HEXWRIGHT_TEST(ConformanceTest)

} // namespace hexwright

#include "conformance_test.moc"
