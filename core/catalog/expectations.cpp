#include "catalog/expectations.h"

#include "catalog/event_kinds.h"
#include "model/game_type.h"
#include "sim/editions.h"
#include "sim/recording.h"

namespace hexwright {
namespace {

std::optional<Claim> claimAbout(TokenKind kind)
{
    if (kind == TokenKind::Egg)
        return Claim::Egg;
    if (kind == TokenKind::Breeder)
        return Claim::Breeder;
    return isUnit(kind) ? std::optional(Claim::Unit) : std::nullopt;
}

bool matches(const Expectation& wanted, const Token& token)
{
    return claimAbout(token.kind) == wanted.claim && (wanted.card.empty() || wanted.card == token.card) &&
           wanted.seat.value_or(token.seat) == token.seat && wanted.at.value_or(token.at) == token.at &&
           token.count >= wanted.count;
}

int eventsSoFar(const Playback& game, std::string_view id)
{
    const auto named = [id](const LogEntry& entry) { return sameIgnoringCase(entry.kind->id, id); };
    return static_cast<int>(std::ranges::count_if(game.log(), named));
}

Message unknownEventText(const std::string& id)
{
    std::vector<std::string_view> known;
    std::ranges::transform(allEventKinds(), std::back_inserter(known), &EventKind::id);
    return Message::tr("“%1” is not one of %2").arg(id).arg(joined(known));
}

bool claimIsTrue(const Expectation& wanted, const Playback& game)
{
    if (wanted.claim == Claim::Event)
        return eventsSoFar(game, wanted.event) >= wanted.count;
    const BoardView view = game.match().view();
    if (wanted.claim != Claim::SeatIn && wanted.claim != Claim::Win)
        return std::ranges::any_of(view.tokens, [&](const Token& token) { return matches(wanted, token); });
    return std::ranges::any_of(view.seats, [&](const SeatView& seat) {
        return wanted.seat.value_or(seat.seat) == seat.seat &&
               (wanted.claim == Claim::Win ? game.match().outcome().wonBy(seat.seat) : !seat.out);
    });
}

Message thingText(const Expectation& wanted)
{
    Message thing = wanted.count > 1 ? Message::tr("a swarm of %1 or more").arg(wanted.count) : Message::tr("a unit");
    if (wanted.claim != Claim::Unit)
        thing = wanted.claim == Claim::Egg ? Message::tr("an egg") : Message::tr("a breeder");
    if (!wanted.card.empty())
        thing = Message::tr("%1 (%2)").arg(std::move(thing)).arg(wanted.card);
    if (wanted.seat)
        thing = (wanted.seat == wildSeat ? Message::tr("%1 of the wild side") : Message::tr("%1 of seat %2"))
                    .arg(std::move(thing))
                    .arg(*wanted.seat);
    return wanted.at ? Message::tr("%1 at %2").arg(std::move(thing)).arg(cellText(*wanted.at)) : thing;
}

Message claimText(const Expectation& wanted, Rules rules)
{
    const bool no = wanted.negated;
    const Message seat = wanted.seat ? Message::tr("seat %1").arg(*wanted.seat)
                         : no        ? Message::tr("every seat")
                                     : Message::tr("a seat");
    switch (wanted.claim) {
    case Claim::SeatIn: return (no ? Message::tr("%1 is out") : Message::tr("%1 is still in")).arg(seat);
    case Claim::Win: return (no ? Message::tr("%1 is without a win") : Message::tr("%1 has won")).arg(seat);
    case Claim::Event:
        if (wanted.count == 1)
            return (no ? Message::tr("there has been no “%1” event")
                       : Message::tr("there has been at least one “%1” event"))
                .arg(eventTitle(wanted.event, rules));
        return (no ? Message::tr("there have been under %2 “%1” events")
                   : Message::tr("there have been %2 “%1” events or more"))
            .arg(eventTitle(wanted.event, rules))
            .arg(wanted.count);
    default: return (no ? Message::tr("%1 does not exist") : Message::tr("%1 exists")).arg(thingText(wanted));
    }
}

} // namespace

Message describe(const Expectation& expectation, Rules rules)
{
    return Message::tr("round %1: %2").arg(expectation.round).arg(claimText(expectation, rules));
}

bool holds(const Expectation& expectation, const Playback& game)
{
    return claimIsTrue(expectation, game) != expectation.negated;
}

std::vector<Expectation> suggestExpectations(const Playback& game)
{
    const int round = game.match().moment().round;
    const BoardView view = game.match().view();
    std::vector<Expectation> facts;
    const auto suggest = [&](const Expectation& fact) {
        if (std::ranges::find(facts, fact) == facts.end())
            facts.push_back(fact);
    };
    for (const int seat : game.match().outcome().winningSeats())
        suggest({.round = round, .claim = Claim::Win, .seat = seat});
    for (const Token& token : view.tokens) {
        if (!boardPieceTitle(token).empty())
            suggest({.round = round, .seat = token.seat, .at = token.at});
        else if (const auto claim = claimAbout(token.kind); claim && token.kind != TokenKind::Hero)
            suggest({.round = round, .claim = *claim, .card = token.card, .seat = token.seat, .count = token.count});
    }
    if (game.rules().scenario().rules->board) {
        if (!game.match().outcome().over())
            suggest({.round = round, .claim = Claim::Win, .negated = true});
    } else {
        for (const SeatView& seat : view.seats)
            suggest({.round = round, .claim = Claim::SeatIn, .negated = seat.out, .seat = seat.seat});
    }
    for (const EventCode type : game.rules().events().worthChecking) {
        const std::string name(game.rules().events()[type].id);
        suggest({.round = round, .claim = Claim::Event, .negated = eventsSoFar(game, name) == 0, .event = name});
    }
    return facts;
}

std::vector<Message> failuresOf(const SavedCheck& check, const std::shared_ptr<const RuleSet>& rules)
{
    std::multimap<int, Expectation> byRound;
    for (const Expectation& wanted : check.expectations)
        byRound.emplace(wanted.round, wanted);
    Playback game(rules, setupOf(*rules, check.game));
    std::vector<Message> failures;
    for (const auto& [round, wanted] : byRound) {
        game.followGiven(round);
        const Moment reached = game.match().moment();
        if (wanted.claim == Claim::Event && eventKindNamed(wanted.event) == nullptr)
            failures.push_back(unknownEventText(wanted.event));
        else if (!game.match().outcome().over() && (reached.round < round || !reached.roundOver))
            failures.push_back(
                Message::tr("its game stops before the end of %1").arg(describe(wanted, rules->scenario().rules)));
        else if (!holds(wanted, game))
            failures.push_back(Message::tr("expected in %1").arg(describe(wanted, rules->scenario().rules)));
    }
    game.followGiven(static_cast<int>(check.game.rounds.size()));
    if (const Halt* halt = game.halt())
        return {halt->cause};
    // What is expected of another game tells nothing.
    if (const std::optional<Divergence> left = firstActionLeftOut(game, check.game))
        failures = {Message::tr("its game leaves the record in round %1: %2").arg(left->round).arg(left->cause)};
    if (const auto change = whyRecordMayDiffer(rules->scenario().rules, check.game.edition);
        change && !failures.empty())
        failures.front() = Message::tr("%1. %2").arg(std::move(failures.front())).arg(*change);
    return failures;
}

} // namespace hexwright
