#include "rules/board/narration.h"

namespace hexwright::board {
namespace {

Message refusalText(const Event& event)
{
    const std::string at = cellText(event.at);
    switch (static_cast<Refusal>(event.reason)) {
    case Refusal::NotYourTurn: return Message::tr("It is not the turn of seat %1").arg(event.subject.seat);
    case Refusal::NoCell: return Message::tr("There is no cell to play on at %1").arg(at);
    case Refusal::Occupied: return Message::tr("The cell at %1 is not free").arg(at);
    case Refusal::NoSwap: return Message::tr("Only the second action can be a swap, and only if the option is on");
    case Refusal::NoOwnPiece:
        return Message::tr("Seat %1 has no piece at %2").arg(event.subject.seat).arg(cellText(event.from));
    case Refusal::NotForward: return Message::tr("A piece goes one step forward, straight or diagonally");
    case Refusal::NoStraightCapture: return Message::tr("A piece captures only diagonally");
    case Refusal::NoFreeLine:
        return Message::tr("No free straight line leads from %1 to %2").arg(cellText(event.from)).arg(at);
    case Refusal::NoFreeShot: return Message::tr("The shot from %1 needs a free straight line").arg(at);
    case Refusal::None:
    case Refusal::NoSuchAction: break;
    }
    return Message::tr("These rules have no such action");
}

} // namespace

Event refusalEvent(const Action& action, Refusal refusal)
{
    Event event = eventOf(CommonEvent::Refused, action.seat, action.by, action.at);
    event.reason = static_cast<std::uint8_t>(refusal);
    event.onBoard = verbOf(action) != Verb::Swap && verbOf(action) != Verb::Resign;
    return event;
}

Message sentenceOf(const Event& event)
{
    const int seat = event.subject.seat;
    const std::string at = cellText(event.at);
    switch (static_cast<EventType>(event.type.row)) {
    case EventType::Place:
        return (static_cast<Colour>(event.reason) == Colour::Red ? Message::tr("Seat %1 places a red stone at %2")
                                                                 : Message::tr("Seat %1 places a blue stone at %2"))
            .arg(seat)
            .arg(at);
    case EventType::Swap: return Message::tr("Seat %1 swaps, and is now Red").arg(seat);
    case EventType::Take: return Message::tr("Seat %1 takes at %2. Cells gone: %3").arg(seat).arg(at).arg(event.amount);
    case EventType::Move: return Message::tr("Seat %1 moves from %2 to %3").arg(seat).arg(cellText(event.from)).arg(at);
    case EventType::Capture: return Message::tr("Seat %1 loses the piece at %2").arg(seat).arg(at);
    case EventType::Shot: return Message::tr("Seat %1 shoots, and blocks %2").arg(seat).arg(at);
    case EventType::Resign: return Message::tr("Seat %1 is out of the game").arg(seat);
    }
    return refusalText(event);
}

} // namespace hexwright::board
