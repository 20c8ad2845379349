#include "catalog/event_kinds.h"
#include "core/boards/boards.h"
#include "samples/samples.h"
#include "sim/bots.h"
#include "sim/objectives.h"
#include "sim/recording.h"
#include "support/games.h"
#include "support/test.h"

namespace hexwright {

class ConformanceTest : public QObject {
    Q_OBJECT

    /// The first sample of each rule set, and those in real time, which are cut short.
    static const std::vector<Scenario>& subjects()
    {
        static const std::vector<Scenario> all = [] {
            std::vector<Scenario> found;
            for (int rules = 0; allRules()[rules]->isPlayable(); ++rules)
                found.push_back(sampleFor(allRules()[rules]));
            for (Scenario& board : boardCatalogue()) {
                if (ticksASecondOf(board) > 0)
                    found.emplace_back(std::move(board)).options["totalSeconds"] = std::int64_t{30};
            }
            return found;
        }();
        return all;
    }

    static std::shared_ptr<const RuleSet> rulesOnTrial()
    {
        QFETCH_GLOBAL(int, subject);
        return makeRuleSet(subjects()[subject]);
    }

    /// All that can be made of a match for a seat's eyes.
    static std::string shownOf(const RuleSet& rules, const Match& match, int seat)
    {
        const Presenter& presenter = rules.presenter();
        std::string shown;
        const auto addCells = [&](const std::vector<Cell>& cells) {
            for (const Cell cell : cells)
                shown += cellText(cell) + ' ';
        };
        for (const Standing& standing : presenter.standings(match))
            shown += standing.title.english() + standing.figures.english();
        for (const Objective& objective : presenter.objectives(match))
            std::ranges::for_each(objective.gauges, [&](const Gauge& gauge) { shown += gauge.text.english(); });
        for (const Token& token : match.view().tokens) {
            for (const Facts& facts : presenter.factsAt(match, token.at))
                std::ranges::for_each(facts, [&](const Message& fact) { shown += fact.english(); });
            const Intent intent = presenter.intentAt(match, token.at).value_or(Intent());
            shown += intent.text.english();
            addCells(intent.path);
        }
        std::vector<Action> actions;
        match.legalActions(seat, actions);
        for (const Action& action : std::span(actions).first(std::min<std::size_t>(actions.size(), 25))) {
            shown += presenter.info(match, action).title.english();
            if (const auto unlisted = presenter.unlistedAction(match, seat, action.by, action.at))
                addCells(presenter.routeOf(match, *unlisted));
        }
        return shown;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("subject");
        for (int subject = 0; subject < std::ssize(subjects()); ++subject)
            QTest::newRow(subjects()[subject].name.c_str()) << subject;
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
            const int seat = match->moment().firstSeat();
            if (seat == 0) {
                match->advance(nullptr);
                continue;
            }
            const std::uint64_t hash = match->hash();
            const BoardView view = match->view();
            match->legalActions(seat, actions);
            QVERIFY(std::ranges::count(actions, rules->hints().randomAction(*match, seat, random)) > 0);
            QVERIFY(match->clone()->apply(rules->hints().playoutAction(*match, seat, random), nullptr));
            random.shuffle(actions.begin(), actions.end());
            for (const Action& action : std::span(actions).first(std::min<std::size_t>(actions.size(), 25))) {
                QVERIFY(rules->parseAction(seat, rules->actionText(action)) == action);
                QVERIFY(!rules->presenter().info(*match, action).title.empty());
                copy->copyFrom(*match);
                QCOMPARE(copy->hash(), hash);
                QVERIFY(copy->apply(action, nullptr));
                ++tried;
            }
            Action stolen = actions.front();
            stolen.seat = seat == 1 ? 2 : 1;
            QVERIFY(match->moment().awaits(stolen.seat) || !match->apply(stolen, nullptr));
            QCOMPARE(match->hash(), hash);
            QVERIFY(match->view() == view);
            QVERIFY(match->apply(actions.front(), nullptr));
        }
        QVERIFY(tried > 10);
    }

    void whatASeatSeesDoesNotChangeWithWhatIsHidden()
    {
        const auto rules = rulesOnTrial();
        Playback game(rules, {1, {quickBotOf(rules->scenario().rules)}});
        int changed = 0;
        for (int step = 1; step <= 150 && game.stepOnce(); ++step) {
            const Match& match = game.match();
            const int seat = std::array{watcher, 1, 2}[step % 3];
            const std::unique_ptr<Match> redrawn = match.clone();
            redrawn->redrawHidden(seat, step);
            changed += redrawn->hash() != match.hash() ? 1 : 0;
            const std::unique_ptr<Match> seen = match.seenBy(seat);
            const std::unique_ptr<Match> seenAfter = redrawn->seenBy(seat);
            QCOMPARE(seenAfter->hash(), seen->hash());
            QVERIFY(seenAfter->view() == seen->view());
            QCOMPARE(shownOf(*rules, *seenAfter, seat), shownOf(*rules, *seen, seat));

            // Nor is anything lost that the seat may know.
            std::array<std::vector<Action>, 2> legal;
            match.legalActions(seat, legal[0]);
            seen->legalActions(seat, legal[1]);
            QVERIFY(legal[0] == legal[1]);
            QVERIFY(match.moment().secretChoices || seen->view() == match.view());
        }
        const Rules type = rules->scenario().rules;
        QCOMPARE(changed > 0, type->hasChance || type->hidesState || ticksASecondOf(rules->scenario()) > 0);
    }

    void theEventTableFollowsItsEnumAndAnIdHasOneTitleInIt()
    {
        const std::vector<EventKind>& kinds = rulesOnTrial()->events().kinds;
        for (std::size_t row = 0; row < kinds.size(); ++row) {
            QCOMPARE(std::size_t{kinds[row].type.row}, row);
            QCOMPARE(eventTitle(kinds[row].id, rulesOnTrial()->scenario().rules).english(), kinds[row].title.english());
        }
    }

    void gamesEndRepeatAndReplay()
    {
        const auto rules = rulesOnTrial();
        std::set<std::uint64_t> hashes;
        const std::map<std::string, std::uint64_t> seedsOfBots{
            {"random", 3}, {quickBotOf(rules->scenario().rules), 3}, {"novice", 1}, {"regular", 1}};
        for (const auto& [bot, seeds] : seedsOfBots) {
            for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
                const Playback game = playedOut(rules, {seed, {bot}});
                const Playback again = playedOut(rules, {seed, {bot}});
                QVERIFY(game.match().outcome().over());
                QVERIFY(game.log().back().event.type == CommonEvent::End);
                QCOMPARE(again.gameHash(), game.gameHash());
                hashes.insert(game.gameHash());
                for (const LogEntry& entry : game.log())
                    QVERIFY(entry.event.type != CommonEvent::Refused && !rules->describe(entry.event).empty());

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
