#include "balance/batch.h"
#include "catalog/catalog.h"
#include "sim/bots.h"
#include "sim/recording.h"
#include "support/games.h"
#include "support/test.h"

// Rock, paper, scissors, for three rounds. A win with rock scores 3, any other 1, and a guard stops both.
namespace hexwright::hands {
namespace {

enum class Sign : std::uint8_t { Rock, Paper, Scissors, Guard };
constexpr std::array everySign{Sign::Rock, Sign::Paper, Sign::Scissors, Sign::Guard};
enum class EventType : std::uint8_t { Choose = firstOwnEvent, Show };

Action showing(int seat, Sign sign)
{
    return {static_cast<std::uint8_t>(sign), static_cast<std::uint8_t>(seat)};
}

Sign answerTo(Sign sign)
{
    return static_cast<Sign>((static_cast<int>(sign) + 1) % 3);
}

struct HandsMatch final : Match {
    [[nodiscard]] std::unique_ptr<Match> clone() const override { return std::make_unique<HandsMatch>(*this); }
    void copyFrom(const Match& other) override { *this = static_cast<const HandsMatch&>(other); }
    [[nodiscard]] Outcome outcome() const override { return result; }

    void redrawHidden(int seat, std::uint64_t /*seed*/) override
    {
        for (const int other : {1, 2})
            chosen[other] = other == seat ? chosen[other] : std::nullopt;
    }

    [[nodiscard]] Moment moment() const override
    {
        const std::uint32_t seats = seatBit(chosen[1] ? 0 : 1) | seatBit(chosen[2] ? 0 : 2);
        return {round, 0, begun ? seats : 0, !begun, chosen[1] || chosen[2]};
    }

    [[nodiscard]] BoardView view() const override
    {
        BoardView view;
        for (const int seat : {1, 2})
            view.seats.push_back(
                {.seat = seat, .rad = score[seat], .ap = chosen[seat] ? 1 + static_cast<int>(*chosen[seat]) : 0});
        return view;
    }

    [[nodiscard]] std::uint64_t hash() const override
    {
        Hasher hasher;
        for (const SeatView& seat : view().seats)
            hasher.add(round, seat.rad, seat.ap);
        return hasher.value();
    }

    void advance(EventSink* /*sink*/) override
    {
        ++round;
        begun = true;
    }

    void addLegalActions(int seat, std::vector<Action>& actions) const override
    {
        for (const Sign sign : everySign)
            actions.push_back(showing(seat, sign));
    }

    bool apply(const Action& action, EventSink* sink) override
    {
        const bool legal = moment().awaits(action.seat);
        log(sink, legal ? EventCode(EventType::Choose) : CommonEvent::Refused, action.seat, action.verb);
        if (legal)
            chosen[action.seat] = static_cast<Sign>(action.verb);
        if (chosen[1] && chosen[2])
            showHands(sink);
        return legal;
    }

    void showHands(EventSink* sink)
    {
        for (const int seat : {1, 2}) {
            log(sink, EventType::Show, seat, static_cast<int>(*chosen[seat]));
            if (chosen[3 - seat] != Sign::Guard && chosen[seat] == answerTo(*chosen[3 - seat]))
                score[seat] += chosen[seat] == Sign::Rock ? 3 : 1;
        }
        chosen = {};
        begun = false;
        if (round < 3)
            return;
        result = score[1] == score[2] ? Outcome{Result::Draw, 0, round}
                                      : Outcome{Result::Win, seatBit(score[1] > score[2] ? 1 : 2), round};
        if (sink != nullptr)
            sink->record(endEvent(result));
    }

    static void log(EventSink* sink, EventCode type, int seat, int sign)
    {
        if (sink != nullptr)
            sink->record({.type = type, .subject = {.seat = static_cast<std::uint8_t>(seat)}, .amount = sign});
    }

    int round = 0;
    bool begun = false;
    std::array<std::optional<Sign>, 3> chosen; ///< by seat
    std::array<int, 3> score{};
    Outcome result;
};

/// Beats the other seat's choice if it can find one in the match.
struct PeekingBot final : Agent {
    Action choose(const Match& match, int seat) override
    {
        const std::optional<Sign> rivals = static_cast<const HandsMatch&>(match).chosen[3 - seat];
        return showing(seat, rivals ? answerTo(*rivals) : Sign::Guard);
    }
};

struct HandsRules final : RuleSet, Presenter {
    explicit HandsRules(Scenario scenario) : source(std::move(scenario)) {}

    [[nodiscard]] const Scenario& scenario() const override { return source; }
    [[nodiscard]] std::span<const SeatInfo> seats() const override { return pair; }
    [[nodiscard]] const Presenter& presenter() const override { return *this; }
    [[nodiscard]] const SearchHints& hints() const override { return plainHints; }
    [[nodiscard]] std::string actionText(const Action& action) const override { return std::to_string(action.verb); }
    [[nodiscard]] ActionInfo info(const Match& /*match*/, const Action& /*action*/) const override { return {}; }
    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t /*seed*/,
                                               std::span<const SeatPick> /*picks*/) const override
    {
        return std::make_unique<HandsMatch>();
    }
    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const override
    {
        return showing(seat, everySign.at(text.front() - '0'));
    }
    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& /*script*/, int /*seat*/) const override
    {
        return nullptr;
    }
    [[nodiscard]] Message narrate(const Event& event) const override
    {
        return Message::verbatim(std::to_string(event.subject.seat) + ' ' + std::string(events()[event.type].id) + ' ' +
                                 std::to_string(event.amount));
    }

    Scenario source;
    std::array<SeatInfo, 2> pair{{{1, 1}, {2, 2}}};
    SearchHints plainHints;
};

Scenario handsScenario()
{
    static const GameType type = [] {
        GameType hands{.name = "hands", .fixedSeats = 2, .turns = TurnOrder::Simultaneous, .hidesState = true};
        hands.bots.push_back(
            {"peek", {}, [](const RuleSet& /*rules*/, std::uint64_t /*seed*/) -> std::unique_ptr<Agent> {
                 return std::make_unique<PeekingBot>();
             }});
        hands.events = std::make_shared<EventTable>(EventTable{
            {EventType::Choose, "choose", {}, EventKind::IsAction | EventKind::Secret}, {EventType::Show, "show"}});
        hands.makeRules = [](const Scenario& scenario) -> std::shared_ptr<const RuleSet> {
            return std::make_shared<HandsRules>(scenario);
        };
        return hands;
    }();
    Scenario scenario;
    scenario.rules = Rules(type);
    scenario.tiles.set({0, 0}, plainTile);
    return scenario;
}

} // namespace

class SimultaneousTest : public QObject {
    Q_OBJECT

    /// In round 1, after these actions and before any bot is asked.
    static Playback after(const std::vector<Action>& actions, const std::vector<std::string>& players = {"person"})
    {
        Playback game(makeRuleSet(handsScenario()), {1, players});
        game.stepOnce();
        for (const Action& action : actions)
            game.play(action);
        return game;
    }

    static QString logOf(const Playback& game, int seat)
    {
        QStringList lines;
        for (const LogEntry& entry : game.logSeenBy(seat))
            lines += QString::fromStdString(game.rules().describe(entry.event).english());
        return lines.join(", ");
    }

    static balance::Tally tallyOf(const std::vector<std::string>& bots, int games)
    {
        return balance::Batch(handsScenario(), {.lineup = {bots}}).play({0, games}, {});
    }

private slots:
    void theSeatsChooseInAnyOrder()
    {
        QCOMPARE(after({}).match().moment().seats, seatBit(1) | seatBit(2));
        Playback game = after({showing(2, Sign::Rock)});
        std::vector<Action> actions;
        game.match().legalActions(1, actions);
        QVERIFY(actions.size() == 4 && actions.front().seat == 1);
        game.match().legalActions(2, actions);
        QVERIFY(actions.empty() && game.play(showing(2, Sign::Paper)));
        QVERIFY(game.awaitsPerson() && !game.stepOnce());

        QVERIFY(!game.play(showing(1, Sign::Scissors)));
        QCOMPARE(game.match().view().seats[1].rad, 3);
        QCOMPARE(game.gameHash(), after({showing(1, Sign::Scissors), showing(2, Sign::Rock)}).gameHash());
    }

    void aBotDoesNotWaitForAPerson()
    {
        Playback game = playedOut(makeRuleSet(handsScenario()), {1, {"person", "random"}});
        QCOMPARE(game.match().moment().seats, seatBit(1));
        QVERIFY(game.awaitsPerson() && game.nextSeat() == 1);
    }

    void aChoiceIsHiddenUntilAllHaveChosen()
    {
        Playback rock = after({showing(1, Sign::Rock)});
        const Playback paper = after({showing(1, Sign::Paper)});
        QVERIFY(rock.match().seenBy(1)->view() != paper.match().seenBy(1)->view());
        QCOMPARE(logOf(rock, 1), "1 choose 0");
        for (const int other : {2, watcher}) {
            QVERIFY(rock.match().seenBy(other)->view() == paper.match().seenBy(other)->view());
            QCOMPARE(logOf(rock, other), "");
        }
        rock.play(showing(2, Sign::Guard));
        QCOMPARE(logOf(rock, 2), "2 choose 3, 1 show 0, 2 show 3");
        QCOMPARE(logOf(rock, watcher), "1 show 0, 2 show 3");
    }

    void noBotLearnsTheOthersChoice()
    {
        for (const std::string bot : {"peek", "random", "search:100"}) {
            std::set<int> answers;
            for (const Sign sign : everySign) {
                Playback game = after({showing(1, sign)}, {"person", bot});
                QVERIFY(game.stepOnce());
                answers.insert(game.steps().back().action->verb);
            }
            QVERIFY2(answers.size() == 1, bot.c_str());
        }
        QCOMPARE(tallyOf({"random", "peek"}, 20).draws, 20);
    }

    /// Against a rival who saw the choice, only a guard would do.
    void aSearchDoesNotFearThatItsChoiceIsSeen()
    {
        for (const int seat : {1, 2}) {
            const Playback game = after({});
            const Action action =
                makeBot(game.rules(), "search:3000", 1)->ask(game.match(), seat, game.match().moment());
            QVERIFY(action == showing(seat, Sign::Rock));
        }
    }

    void aSearchBeatsRandomPlayFromEitherSeat()
    {
        const balance::Tally first = tallyOf({"search:200", "random"}, 1000);
        const balance::Tally second = tallyOf({"random", "search:200"}, 1000);
        QVERIFY(first.wins[0] > first.wins[1] * 3 / 2);
        QVERIFY(second.wins[1] > second.wins[0] * 3 / 2);
        QCOMPARE(first.actions, 1000 * 6);
        QCOMPARE(first.count("show"), 1000 * 6);
    }

    void aBatchsGameIsTheOneThatPlaybackShows()
    {
        const balance::Batch batch(handsScenario(), {.lineup = {{"random", "search:20"}}});
        for (int number = 0; number < 10; ++number) {
            const Outcome outcome = playedOut(batch.rules(), batch.setupOf(number)).match().outcome();
            const balance::Tally tally = batch.play({number, number + 1}, {});
            QVERIFY(outcome.wonBy(1) == (tally.wins[0] == 1) && outcome.wonBy(2) == (tally.wins[1] == 1));
        }
    }

    void aRecordReplaysEvenFromBetweenTwoChoices()
    {
        Playback game = after({showing(2, Sign::Rock), showing(1, Sign::Scissors)}, {"random"});
        game.stepOnce();
        game.play(showing(2, Sign::Paper));
        const auto rules = makeRuleSet(handsScenario());
        for (const bool whole : {false, true}) {
            while (whole && game.stepOnce()) {
            }
            const RecordedGame record = recordOf(game);
            Playback replay(rules, setupOf(*rules, record));
            QVERIFY(!verify(replay, record));
            QCOMPARE(replay.match().hash(), game.match().hash());
            QCOMPARE(replay.match().outcome().over(), whole);
        }
    }
};

HEXWRIGHT_TEST(SimultaneousTest)

} // namespace hexwright::hands
