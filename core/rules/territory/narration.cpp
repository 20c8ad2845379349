#include "rules/territory/orders.h"
#include "rules/territory/presenter.h"

namespace hexwright::territory {
namespace {

// In all of these, %1 is the seat, %2 the hex, %3 the hex that it came from, %4 the amount and %5 the other seat.

Message orderPattern(Verb verb, bool choosesUnit)
{
    switch (verb) {
    case Verb::Idle:
        return choosesUnit ? Message::tr("Seat %1 chooses “%8” as the unit of %2")
                           : Message::tr("Seat %1 lets %2 lie idle");
    case Verb::Spawn:
        return choosesUnit ? Message::tr("Seat %1 has %2 spawn “%8”") : Message::tr("Seat %1 sets %2 to spawn");
    case Verb::Produce:
        return choosesUnit ? Message::tr("Seat %1 sets %2 to produce, and chooses “%8” as its unit")
                           : Message::tr("Seat %1 sets %2 to produce");
    case Verb::Path: return Message::tr("Seat %1 sets a path from %3 to %2");
    default: return Message::tr("Seat %1 clears the path from %2");
    }
}

Message refusalPattern(Refusal refusal)
{
    switch (refusal) {
    case Refusal::NotItsTurn: return Message::tr("Seat %1 cannot give an order now");
    case Refusal::NotItsTile: return Message::tr("Seat %1 does not own %3");
    case Refusal::NoWay: return Message::tr("Seat %1 finds no way from %3 to %2");
    case Refusal::NoChange: return Message::tr("Seat %1 has given %3 that order already");
    case Refusal::NoSuchUnit: return Message::tr("Seat %1 asks for a card that is no unit");
    default: return Message::tr("Seat %1 gives an order that these rules do not know");
    }
}

/// %6 is the detail, %7 the updates that an occupation takes, and %8 the kind of unit.
Message patternOf(const Event& event)
{
    if (event.type == CommonEvent::Refused)
        return refusalPattern(static_cast<Refusal>(event.reason));
    switch (static_cast<EventType>(event.type.row)) {
    case EventType::Income: return Message::tr("Seat %1's garrisons grow by %4");
    case EventType::LevelUp: return Message::tr("Seat %1's tile %2 rises to level %4");
    case EventType::Occupying: return Message::tr("Seat %1 occupies the dormant tile %2: update %4 of %7");
    case EventType::Order: return orderPattern(static_cast<Verb>(event.reason), event.subject.card >= 0);
    case EventType::Trapped: return Message::tr("Seat %1 walks into the trap at %2");
    case EventType::Delivery: return Message::tr("Seat %1 brings %4 to the stockpile of %2");
    case EventType::Move: return Message::tr("Seat %1 sends a force of %4 from %3 to %2");
    case EventType::Attack:
        return event.object.seat == wildSeat ? Message::tr("Seat %1 fights the garrison of %2")
                                             : Message::tr("Seat %1 fights seat %5 at %2");
    case EventType::Death:
        return event.subject.seat == wildSeat ? Message::tr("The garrison of %2 loses a force of %4")
                                              : Message::tr("Seat %1 loses a force of %4 at %2");
    case EventType::Damage: return Message::tr("Seat %1 deals %4 claim damage to %2, which has %6 HP left");
    case EventType::TileTaken:
    case EventType::NexusTaken:
        return event.object.seat == wildSeat ? Message::tr("Seat %1 takes %2, spending a force of %4")
                                             : Message::tr("Seat %1 takes %2 from seat %5, spending a force of %4");
    case EventType::DormantGained: return Message::tr("Seat %1 gains the dormant tile %2, at level %4");
    case EventType::HomeTaken: return Message::tr("Seat %1 takes the home base of seat %5 at %2");
    case EventType::Out: return Message::tr("Seat %1 is out, and its tiles go dormant: %4 in all");
    default: return Message::tr("A real match would have lasted about %4 min");
    }
}

bool countsUnits(const Event& event)
{
    using enum EventType;
    return std::ranges::any_of(std::array{Income, Move, Death, TileTaken, NexusTaken},
                               [&](EventType type) { return event.type == type; });
}

} // namespace

Message TerritoryPresenter::narrate(const Event& event) const
{
    return patternOf(event)
        .arg(event.subject.seat)
        .arg(cellText(event.at))
        .arg(cellText(event.from))
        .arg(countsUnits(event) ? forceOf(event.amount, event.subject.card)
                                : Message::verbatim(std::to_string(event.amount)))
        .arg(event.object.seat)
        .arg(event.detail)
        .arg(m_definition.settings.occupyRounds)
        .arg(titleOfCard(event.subject.card));
}

} // namespace hexwright::territory
