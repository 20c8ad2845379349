#include "sim/recording.h"

#include "sim/bots.h"
#include "sim/editions.h"

namespace hexwright {
namespace {

RecordedAction recordedForm(const RuleSet& rules, Action action)
{
    const int card = std::exchange(action.card, -1);
    return {action.seat, rules.actionText(action), card < 0 ? "" : rules.scenario().cards[card].id};
}

class ActionReader {
public:
    explicit ActionReader(const RuleSet& rules) : m_rules(rules), m_cards(indexById(rules.scenario().cards)) {}

    [[nodiscard]] std::optional<Action> read(const RecordedAction& recorded) const
    {
        std::optional<Action> action = m_rules.parseAction(recorded.seat, recorded.text);
        if (!action || recorded.card.empty())
            return action;
        const auto card = m_cards.find(recorded.card);
        if (card == m_cards.end())
            return std::nullopt;
        action->card = static_cast<std::int16_t>(card->second);
        return action;
    }

private:
    const RuleSet& m_rules;
    std::map<std::string_view, int> m_cards;
};

bool canPlay(const RuleSet& rules, const std::string& player)
{
    try {
        return makeBot(rules, player, 0) != nullptr;
    } catch (const Error&) {
        return false;
    }
}

Message whyUnreadable(const RuleSet& rules, const RecordedAction& action)
{
    return rules.parseAction(action.seat, action.text)
               ? Message::tr("the scenario has no card “%1”").arg(action.card)
               : Message::tr("“%1” is not an action of these rules").arg(action.text);
}

Message refusalText(const Playback& game, const LogEntry& refusal)
{
    return Message::tr("a recorded action is refused: %1").arg(game.rules().describe(refusal.event));
}

std::optional<Message> differenceInNextRound(Playback& game, int round, const RecordedRound& recorded)
{
    if (game.match().outcome().over())
        return Message::tr("the game is over, but the record goes on");
    const std::size_t firstStep = game.steps().size();
    const std::size_t firstEntry = game.log().size();
    game.followGiven(round);
    for (const LogEntry& entry : game.log().subspan(firstEntry)) {
        if (entry.event.type == CommonEvent::Refused)
            return refusalText(game, entry);
    }
    // A record that ends inside the round may be of this very halt.
    if (const Halt* halt = game.halt())
        return recorded.hash ? std::optional(halt->cause) : std::nullopt;
    const auto steps = game.steps().subspan(firstStep);
    const auto played = std::ranges::count_if(steps, [](const Step& step) { return step.action.has_value(); });
    if (played != std::ssize(recorded.actions))
        return Message::tr("the record has %1 actions, but the round takes %2")
            .arg(std::ssize(recorded.actions))
            .arg(played);
    if (recorded.hash && steps.back().hash != *recorded.hash)
        return Message::tr("its state has the hash %1, and the record has %2")
            .arg(hashText(steps.back().hash))
            .arg(hashText(*recorded.hash));
    return std::nullopt;
}

} // namespace

RecordedGame recordOf(const Playback& game)
{
    const GameSetup& setup = game.setup();
    RecordedGame record{.seed = setup.seed, .edition = editionOf(game.rules().scenario().rules)};
    for (const SeatInfo& seat : game.rules().seats()) {
        const std::size_t index = record.seats.size();
        record.seats.push_back({seat.seat, setup.script ? "" : setup.players[index],
                                index < setup.picks.size() ? setup.picks[index] : SeatPick{}});
    }
    for (const Step& step : game.steps()) {
        record.rounds.resize(step.round);
        if (step.action && !step.refused)
            record.rounds.back().actions.push_back(recordedForm(game.rules(), *step.action));
        if (step.endsRound)
            record.rounds.back().hash = step.hash;
    }
    if (const Halt* halt = game.halt(); halt != nullptr && halt->step.action)
        record.rounds.back().actions.push_back(recordedForm(game.rules(), *halt->step.action));
    return record;
}

Replay replayOf(const Playback& game)
{
    Replay replay{game.rules().scenario(), recordOf(game)};
    replay.scenario.checks.clear();
    return replay;
}

GameSetup setupOf(const RuleSet& rules, const RecordedGame& record)
{
    GameSetup setup{record.seed};
    for (const SeatInfo& seat : rules.seats()) {
        const auto found = std::ranges::find(record.seats, seat.seat, &RecordedSeat::seat);
        const RecordedSeat recorded = found == record.seats.end() ? RecordedSeat{} : *found;
        setup.players.emplace_back(canPlay(rules, recorded.player) ? recorded.player : personPlayer);
        setup.picks.push_back(recorded.pick);
    }
    const ActionReader reader(rules);
    for (const RecordedRound& round : record.rounds) {
        GivenRound& given = setup.given.emplace_back(GivenRound{.whole = round.hash.has_value()});
        for (const RecordedAction& recorded : round.actions) {
            if (const auto action = reader.read(recorded))
                given.actions[action->seat].push_back(*action);
        }
    }
    return setup;
}

void checkReadable(const RuleSet& rules, const RecordedGame& record)
{
    const auto checkSeat = [&](int seat, const std::string& place) {
        if (std::ranges::find(rules.seats(), seat, &SeatInfo::seat) == rules.seats().end())
            throw Error(Message::tr("the scenario has no start for seat %1").arg(seat), Message::verbatim(place));
    };
    for (std::size_t index = 0; index < record.seats.size(); ++index)
        checkSeat(record.seats[index].seat, "seats[" + std::to_string(index) + ']');

    const ActionReader reader(rules);
    for (std::size_t round = 0; round < record.rounds.size(); ++round) {
        const auto& actions = record.rounds[round].actions;
        for (std::size_t index = 0; index < actions.size(); ++index) {
            const RecordedAction& action = actions[index];
            const std::string place = "rounds[" + std::to_string(round) + "].actions[" + std::to_string(index) + ']';
            checkSeat(action.seat, place);
            if (!reader.read(action))
                throw Error(whyUnreadable(rules, action), Message::verbatim(place));
        }
    }
}

std::optional<Divergence> verify(Playback& game, const RecordedGame& record, const Progress& progress)
{
    const auto rounds = static_cast<int>(record.rounds.size());
    for (int round = 1; round <= rounds; ++round) {
        progress.report(round - 1, rounds);
        std::optional<Message> cause = differenceInNextRound(game, round, record.rounds[round - 1]);
        if (!cause)
            continue;
        if (const auto change = whyRecordMayDiffer(game.rules().scenario().rules, record.edition)) {
            game.followGiven(rounds);
            return Divergence{
                round,
                Message::tr("from here on, this shows the recorded actions under today's rules. %1").arg(*change)};
        }
        return Divergence{round, std::move(*cause)};
    }
    return std::nullopt;
}

std::optional<Divergence> firstActionLeftOut(const Playback& game, const RecordedGame& record)
{
    std::map<std::pair<int, int>, std::size_t> taken; // by round and seat
    for (const Step& step : game.steps()) {
        if (step.action)
            ++taken[{step.round, step.action->seat}];
    }
    const auto log = game.log();
    const auto refused =
        std::ranges::find_if(log, [](const LogEntry& entry) { return entry.event.type == CommonEvent::Refused; });
    const ActionReader reader(game.rules());
    for (int round = 1; round <= std::ssize(record.rounds); ++round) {
        std::map<int, std::size_t> listed;
        for (const RecordedAction& recorded : record.rounds[round - 1].actions) {
            const std::optional<Action> action = reader.read(recorded);
            if (!action)
                return Divergence{round, whyUnreadable(game.rules(), recorded)};
            const bool isDue = ++listed[recorded.seat] <= taken[{round, recorded.seat}];
            if (!isDue && (refused == log.end() || refused->round > round) &&
                game.rules().presenter().info(game.match(), *action).offer != Offer::EndTurn)
                return Divergence{
                    round, Message::tr("seat %1 no longer gets to play “%2”").arg(recorded.seat).arg(recorded.text)};
        }
        if (refused != log.end() && refused->round == round)
            return Divergence{round, refusalText(game, *refused)};
    }
    return std::nullopt;
}

} // namespace hexwright
