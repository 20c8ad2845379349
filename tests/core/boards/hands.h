#pragma once

#include "sim/rule_set.h"

// Rock, paper, scissors, for three rounds. A win with rock scores 3, any other 1, and a guard stops both.
namespace hexwright::hands {

enum class Sign : std::uint8_t { Rock, Paper, Scissors, Guard };
constexpr std::array everySign{Sign::Rock, Sign::Paper, Sign::Scissors, Sign::Guard};
enum class EventType : std::uint8_t { Choose = firstOwnEvent, Show };

inline Action showing(int seat, Sign sign)
{
    return {static_cast<std::uint8_t>(sign), static_cast<std::uint8_t>(seat)};
}

inline Sign answerTo(Sign sign)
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

inline Scenario handsScenario()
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

} // namespace hexwright::hands
