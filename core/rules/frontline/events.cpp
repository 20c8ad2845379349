#include "rules/frontline/events.h"

namespace hexwright::frontline {
namespace {

Message damagePattern(Blow blow)
{
    switch (blow) {
    case Blow::Counter: return Message::tr("%1: countered for %2 damage, %3 left");
    case Blow::StruckBack: return Message::tr("%1: struck back for %2 damage, %3 left");
    case Blow::Plain: break;
    }
    return Message::tr("%1: %2 damage, %3 left");
}

} // namespace

EventTable eventTable()
{
    using enum EventType;
    using enum EventKind::Trait;
    enum Milestone { Ore, Deaths };
    EventTable table{
        {Move, "move", Message::tr("Movement"), IsAction | Walks | Enters | Routine},
        {Attack, "attack", Message::tr("Attack"), IsAction | Strikes},
        {Damage, "damage", Message::tr("Damage"), Harms | Wounds},
        {Death, "death", Message::tr("Death"), Kills, Deaths},
        {Build, "spawn", Message::tr("Troop built"), IsAction | Spawns},
        {OreTaken, "tile", Message::tr("Ore taken"), Changes, Ore},
        {Income, "income", Message::tr("Income"), Routine},
        {Plunder, "plunder", Message::tr("Plunder")},
        {Mend, "heal", Message::tr("Healing"), Heals | Routine},
        {Drain, "drain", Message::tr("Headquarters drained"), Harms},
        {Fall, "destroyed", Message::tr("Headquarters fallen"), Changes},
        {Resign, "resign", Message::tr("Game given up")},
        {Verdict, "verdict", Message::tr("Decided at the round limit")},
        {Step, "move", Message::tr("Movement"), Walks | Enters | Routine},
        {Shot, "attack", Message::tr("Attack"), IsAction | Strikes | Harms | Wounds | Routine},
        {Order, "order", Message::tr("Order placed"), IsAction | Secret | Routine},
        {MoraleLost, "morale", Message::tr("Morale lost"), Routine},
        {Routed, "routed", Message::tr("Army routed")},
        {TimeUp, "timeUp", Message::tr("Time up")},
    };
    table.milestones = {
        {"mark-nexus", 0x58d0e0, 0x0d7685, Message::tr("Run until ore is taken"),
         Message::tr("The game ended before more ore was taken."),
         Message::tr("A person must play before ore is taken.")},
        {"mark-death", 0xff7d70, 0xc22a20, Message::tr("Run until a troop falls"),
         Message::tr("The game ended before another troop fell."),
         Message::tr("A person must play before a troop falls.")},
    };
    table.reported = {
        {Build, Message::tr("Troops built")}, {Death, Message::tr("Deaths")}, {OreTaken, Message::tr("Ore taken")}};
    table.worthChecking = {Build, Death, OreTaken};
    return table;
}

Message nameOfActor(const Scenario& scenario, const Actor& actor)
{
    if (actor.card < 0)
        return Message::tr("Headquarters of seat %1").arg(actor.seat);
    return Message::tr("%1 of seat %2").arg(scenario.cards.at(actor.card).title()).arg(actor.seat);
}

Message sentenceOf(const Scenario& scenario, const Event& event)
{
    using enum EventType;
    const Message subject = nameOfActor(scenario, event.subject);
    const std::string at = cellText(event.at);
    const int seat = event.subject.seat;
    switch (static_cast<EventType>(event.type.row)) {
    case Move: return Message::tr("%1: from %2 to %3").arg(subject).arg(cellText(event.from)).arg(at);
    case Attack:
        return Message::tr("%1: attack on %2 at %3").arg(subject).arg(nameOfActor(scenario, event.object)).arg(at);
    case Damage: return damagePattern(static_cast<Blow>(event.reason)).arg(subject).arg(event.amount).arg(event.detail);
    case Death: return Message::tr("%1: destroyed at %2").arg(subject).arg(at);
    case Build: return Message::tr("%1: built at %2 for %3 ore").arg(subject).arg(at).arg(event.detail);
    case OreTaken: return Message::tr("Seat %1 takes the ore at %2").arg(seat).arg(at);
    case Income: return Message::tr("Seat %1 mines %2 ore, and has %3").arg(seat).arg(event.amount).arg(event.detail);
    case Plunder:
        return Message::tr("Seat %1 plunders %2 ore, and has %3").arg(seat).arg(event.amount).arg(event.detail);
    case Mend: return Message::tr("%1: mended by %2").arg(subject).arg(event.amount);
    case Drain:
        return Message::tr("Seat %1 holds less ore: its headquarters loses %2, and has %3 left")
            .arg(seat)
            .arg(event.amount)
            .arg(event.detail);
    case Fall: return Message::tr("The headquarters of seat %1 falls").arg(seat);
    case Resign: return Message::tr("Seat %1 gives up").arg(seat);
    case Verdict:
        return (static_cast<Measure>(event.reason) == Measure::Health
                    ? Message::tr("The last round is over, and the headquarters have %1 and %2 health")
                    : Message::tr("The last round is over with equal headquarters, and troops and ore worth %1 and %2"))
            .arg(event.amount)
            .arg(event.detail);
    default: return {};
    }
}

} // namespace hexwright::frontline
