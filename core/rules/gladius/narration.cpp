#include "rules/gladius/events.h"
#include "rules/gladius/presenter.h"

namespace hexwright::gladius {
namespace {

Message refusalText(const Definition& definition, const Event& event)
{
    const auto move = [&]() -> const Move& {
        return definition.gladiators.at(event.subject.card)[static_cast<Choice>(event.detail)];
    };
    switch (static_cast<Objection>(event.reason)) {
    case Objection::NotAwaited: return Message::tr("Seat %1 has nothing to choose now").arg(event.subject.seat);
    case Objection::Forbidden: return Message::tr("This experiment forbids it");
    case Objection::OffBalance: return Message::tr("Off balance, you can only guard or step");
    case Objection::Tired: return Message::tr("It takes %1 stamina").arg(move().cost);
    case Objection::OutOfReach: return Message::tr("Out of reach: the rival is %1 steps away").arg(event.amount);
    case Objection::NoRoom:
        return isStep(static_cast<Choice>(event.detail))
                   ? Message::tr("A step goes to a free cell beside you, and never diagonally")
                   : Message::tr("There is no room for such steps");
    case Objection::StandsElsewhere: return Message::tr("Your gladiator stands elsewhere");
    case Objection::None:
    case Objection::NoSuchAction: break;
    }
    return Message::tr("These rules have no such action");
}

/// For who, and the title of the blow.
Message blowText(BlowResult result)
{
    switch (result) {
    case BlowResult::BrokeGuard: return Message::tr("%1: %2 goes through the guard");
    case BlowResult::Blocked: return Message::tr("%1: %2 is blocked");
    case BlowResult::Dodged: return Message::tr("%1: %2 is dodged");
    case BlowResult::Stopped: return Message::tr("%1: %2 is stopped by the quicker blow");
    case BlowResult::FellShort: return Message::tr("%1: %2 falls short after the steps");
    case BlowResult::None:
    case BlowResult::Hit: break;
    }
    return Message::tr("%1: %2 hits");
}

/// For the winner, and the rounds of both seats.
Message verdictText(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Standing: return Message::tr("%1 wins the round. It stands %2 : %3");
    case Verdict::Health: return Message::tr("The beats run out, and %1 is the healthier. It stands %2 : %3");
    case Verdict::Stamina: return Message::tr("Health is level, and %1 wins the round on stamina. It stands %2 : %3");
    case Verdict::Drawn: break;
    }
    return Message::tr("Health and stamina are level, so the round is drawn. It stands %2 : %3");
}

} // namespace

Message DuelPresenter::narrate(const Event& event) const
{
    if (event.type == CommonEvent::Refused)
        return refusalText(m_definition, event);
    const Message who = event.subject.card < 0 ? Message()
                                               : Message::tr("Seat %1's %2")
                                                     .arg(event.subject.seat)
                                                     .arg(m_definition.scenario.cards[event.subject.card].title());
    const auto choice = [&] {
        return m_definition.gladiators.at(event.subject.card).titleOf(static_cast<Choice>(event.detail));
    };
    const std::string at = cellText(event.at);
    switch (static_cast<EventType>(event.type.row)) {
    case EventType::Advance: return Message::tr("%1 advances to %2").arg(who).arg(at);
    case EventType::Retreat: return Message::tr("%1 gives ground to %2").arg(who).arg(at);
    case EventType::Strike:
    case EventType::Heavy:
    case EventType::Special: return blowText(static_cast<BlowResult>(event.reason)).arg(who).arg(choice());
    case EventType::Guard:
        return (event.amount > 0 ? Message::tr("%1 guards, and regains %2 stamina") : Message::tr("%1 guards"))
            .arg(who)
            .arg(event.amount);
    case EventType::Dodge: return Message::tr("%1 dodges").arg(who);
    case EventType::Stance: return Message::tr("%1: %2").arg(who).arg(choice());
    case EventType::Halted:
        return (event.reason == 0 ? Message::tr("%1 makes for %2, but so does the rival, with no less stamina")
                                  : Message::tr("%1 makes for %2, too late"))
            .arg(who)
            .arg(at);
    case EventType::Choose: return Message::tr("%1 chooses in secret: %2").arg(who).arg(choice());
    case EventType::Leap: return Message::tr("%1 leaps to %2").arg(who).arg(at);
    case EventType::Wound:
        return Message::tr("%1 takes %2, leaving %3 HP").arg(who).arg(event.amount).arg(event.detail);
    case EventType::Thrown: return Message::tr("%1 is thrown to %2").arg(who).arg(at);
    case EventType::Slam:
        return Message::tr("%1 hits the wall and takes %2, leaving %3 HP").arg(who).arg(event.amount).arg(event.detail);
    case EventType::OffBalance: return Message::tr("%1 is off balance, and can only guard or step").arg(who);
    case EventType::Fall: return Message::tr("%1 falls").arg(who);
    case EventType::RoundBegins: return Message::tr("Both take their places, fresh and unhurt");
    case EventType::RoundEnds:
        return verdictText(static_cast<Verdict>(event.reason)).arg(who).arg(event.amount).arg(event.detail);
    case EventType::Resign: break;
    }
    return Message::tr("Seat %1 is out of the game").arg(event.subject.seat);
}

} // namespace hexwright::gladius
