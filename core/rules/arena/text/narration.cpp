#include "rules/arena/events.h"
#include "rules/arena/presenter.h"
#include "rules/arena/reasons.h"
#include "rules/arena/text/ability_narration.h"
#include "rules/arena/text/phrases.h"

namespace hexwright::arena {
namespace {

// Every pattern here gets the same arguments:
//   %1 the subject   %2 the hex   %3 the hex that it came from   %4 the object   %5 the amount
//   %6 the detail    %7 the object's card   %8 the subject's card   %9 what only this kind of event names

Message flipPattern(const Event& event, Reason why)
{
    const bool halfway = event.amount != 0;
    if (why == Reason::Egg)
        return halfway ? Message::tr("%1 at %2 flips, and will hatch next round")
                       : Message::tr("%1 at %2 flips back, ready to hatch");
    if (event.object.card == none)
        return Message::tr("the breeder at %2 flips, but its card spawns nothing");
    if (why == Reason::Synthesizer)
        return halfway ? Message::tr("the synthesizer at %2 flips: %4 will arrive next round")
                       : Message::tr("the synthesizer at %2 flips back: %4 is ready");
    return halfway ? Message::tr("the breeder at %2 flips: its %7 will spawn next round")
                   : Message::tr("the breeder at %2 flips back: its %7 is ready");
}

Message spawnPattern(Reason why)
{
    switch (why) {
    case Reason::Wave: return Message::tr("a wave from spawn point %9 brings %1 to %2");
    case Reason::Breeder: return Message::tr("the breeder spawns %1 at %2");
    case Reason::Order: return Message::tr("%1 arrives at %2, as ordered");
    case Reason::Respawn: return Message::tr("%1 returns to its start at %2");
    case Reason::Summoned: return Message::tr("%1 is summoned to %2");
    default: return Message::tr("%1 appears at %2, from spawn point %9");
    }
}

Message disruptPattern(const Event& event, Reason why)
{
    if (why == Reason::Unguarded)
        return Message::tr("the order for %4 at %2 is left without its guard, and is lost with its Rad");
    if (event.object.card == none)
        return Message::tr("%1 disrupts the unguarded breeder at %2: it starts over, and rests while that lasts");
    return why == Reason::Breeder
               ? Message::tr("%1 disrupts the unguarded breeder at %2: the order for %4 is lost with its Rad")
               : Message::tr("%1 disrupts the unguarded synthesizer at %2: the order for %4 is lost with its Rad");
}

Message cardPattern(Reason why)
{
    switch (why) {
    case Reason::Trap: return Message::tr("the trap card is “%7”");
    case Reason::Concealed: return Message::tr("the concealed card is “%7”");
    case Reason::Used: return Message::tr("%1 uses “%7”");
    case Reason::Effect: return Message::tr("“%7” is drawn for %1");
    default: return Message::tr("the event card is “%7”");
    }
}

Message movePattern(const Event& event, Reason why)
{
    switch (why) {
    case Reason::Hunting: return Message::tr("%1 steps to %2, hunting %4");
    case Reason::Joining: return Message::tr("%1 steps to %2, to join its kin");
    case Reason::FollowingLane: return Message::tr("%1 steps to %2 along “%9”");
    default: return event.amount > 1 ? Message::tr("%1 wades to %2 for %5 AP") : Message::tr("%1 steps to %2");
    }
}

Message pushPattern(Reason why)
{
    switch (why) {
    case Reason::SpawnedOn: return Message::tr("%1 is pushed from %3 to %2, to make room for the new %7");
    case Reason::Pulled: return Message::tr("%1 is pulled from %3 to %2");
    case Reason::Jumped: return Message::tr("%1 leaps from %3 to %2");
    case Reason::Swapped: return Message::tr("%1 goes from %3 to %2, trading places with %4");
    default: return Message::tr("%1 is thrown from %3 to %2");
    }
}

Message waitPattern(Reason why)
{
    switch (why) {
    case Reason::NoEnemy: return Message::tr("%1 at %2 waits: it has no enemy to hunt, and no kin in reach");
    case Reason::NoPath: return Message::tr("%1 at %2 waits: no path leads to an enemy");
    case Reason::Blocked: return Message::tr("%1 at %2 waits: other units bar its way");
    case Reason::InRange: return Message::tr("%1 at %2 waits: it has reached an enemy, but has no attack");
    case Reason::Stunned: return Message::tr("%1 at %2 is stunned, and loses its turn");
    case Reason::Rooted: return Message::tr("%1 at %2 waits: it is rooted, and can attack nobody from there");
    case Reason::Held: return Message::tr("%1 at %2 waits: an enemy next to it holds it there");
    default: return Message::tr("%1 at %2 waits: it has too few AP for what it wants to do");
    }
}

Message damagePattern(const Event& event, Reason why)
{
    switch (why) {
    case Reason::Trap: return Message::tr("the trap deals %5 to %1, leaving %6 HP");
    case Reason::SpawnedOn: return Message::tr("%1 stands in a newcomer's way at %2 and takes %5, leaving %6 HP");
    case Reason::Collision: return Message::tr("%1 is stopped short and takes %5, leaving %6 HP");
    default: return event.amount == 0 ? Message::tr("%1 takes no damage") : Message::tr("%1 takes %5, leaving %6 HP");
    }
}

Message deathPattern(const Event& event, Reason why)
{
    if (why == Reason::Expired)
        return Message::tr("%1 at %2 leaves the board: the seat that it would go back to is out");
    if (event.subject.egg)
        return why == Reason::SpawnedOn ? Message::tr("%1 at %2 is crushed by a newcomer")
                                        : Message::tr("%1 at %2 is destroyed");
    if (event.subject.count > 1)
        return Message::tr("%1 at %2 loses a member");
    switch (why) {
    case Reason::BoxedIn: return Message::tr("%1 at %2 dies: a newcomer takes its hex, and no neighbour is free");
    case Reason::SpawnedOn: return Message::tr("%1 at %2 dies under a newcomer");
    case Reason::Trap: return Message::tr("%1 dies in the trap at %2");
    default: return Message::tr("%1 at %2 dies");
    }
}

Message downedPattern(Reason why)
{
    switch (why) {
    case Reason::AwaitsAlly:
        return Message::tr("%1 is downed at %2; a team-mate can revive it until the end of round %6");
    case Reason::Respawn: return Message::tr("%1 is downed at %2, and will return next round (lives left: %6)");
    case Reason::BoxedIn: return Message::tr("%1 is downed at %2: a newcomer takes its hex, and no neighbour is free");
    case Reason::SpawnedOn: return Message::tr("%1 is downed at %2 by a newcomer landing on it");
    default: return Message::tr("%1 is downed at %2");
    }
}

Message radPattern(const Event& event, Reason why)
{
    if (why == Reason::Loot)
        return Message::tr("%1 loots %5 Rad at %2");
    if (why == Reason::Bounty)
        return Message::tr("%1 picks up %5 Rad at %2");
    return event.amount < 0 ? Message::tr("%1 loses %9 Rad") : Message::tr("%1 gains %5 Rad");
}

Message evolvePattern(const Event& event, Reason why)
{
    if (event.subject.count > 1)
        return why == Reason::Paid
                   ? Message::tr("for %5 Rad, one of %1 splits off as an egg at %2, to hatch as %7 in two rounds")
                   : Message::tr("one of %1 splits off as an egg at %2, to hatch as %7 in two rounds");
    return why == Reason::Paid ? Message::tr("for %5 Rad, %1 at %2 becomes an egg, to hatch as %7 in two rounds")
                               : Message::tr("%1 at %2 becomes an egg, to hatch as %7 in two rounds");
}

Message failedSpawnPattern(const Event& event, Reason why)
{
    if (why != Reason::WildCap)
        return Message::tr("%5 × %8 cannot be placed at %2: there is no room");
    return event.subject.seat == wildSeat
               ? Message::tr("%5 × %8 cannot spawn at %2: the wild side has as many figures as it may")
               : Message::tr("%5 × %8 cannot be summoned to %2: the seat's summoned figures are at their cap");
}

Message outPattern(Reason why)
{
    switch (why) {
    case Reason::NotRevived: return Message::tr("%1 is out: nobody revived its hero");
    case Reason::Lost: return Message::tr("%1 has lost, and is out");
    default: return Message::tr("%1 is out, and its units and orders go");
    }
}

Message bonusPattern(Reason why)
{
    switch (why) {
    case Reason::Expired: return Message::tr("the %9 of %1 wears off");
    case Reason::Attack: return Message::tr("%1 gets %9 for this attack");
    default: return Message::tr("%1 gets %9");
    }
}

Message patternOf(const Event& event)
{
    const auto why = static_cast<Reason>(event.reason);
    switch (static_cast<EventType>(event.type.row)) {
    case EventType::Initiative: return Message::tr("%1 has the initiative");
    case EventType::Income: return Message::tr("each seat gets %5 Rad of income");
    case EventType::Flip: return flipPattern(event, why);
    case EventType::Hatch: return Message::tr("the egg at %2 hatches into %1");
    case EventType::Spawn: return spawnPattern(why);
    case EventType::SpawnFailed: return failedSpawnPattern(event, why);
    case EventType::Breeder: return Message::tr("a new breeder, %1, erupts at %2");
    case EventType::Disrupt: return disruptPattern(event, why);
    case EventType::Card: return cardPattern(why);
    case EventType::Move: return movePattern(event, why);
    case EventType::Push: return pushPattern(why);
    case EventType::Merge: return Message::tr("%1 joins its kin at %2: a swarm of %5, with full health and fresh AP");
    case EventType::Wait: return waitPattern(why);
    case EventType::Attack:
        return event.detail == none ? Message::tr("%1 attacks %4 at %2 and rolls %5")
                                    : Message::tr("%1 attacks %4 at %2 with “%9” and rolls %5");
    case EventType::Damage: return damagePattern(event, why);
    case EventType::Heal: return Message::tr("%1 heals %5, to %6 HP");
    case EventType::Death: return deathPattern(event, why);
    case EventType::Destroyed:
        return event.object.card == none ? Message::tr("the breeder at %2 is destroyed")
                                         : Message::tr("the breeder at %2 is destroyed, with the order for %4");
    case EventType::Downed: return downedPattern(why);
    case EventType::Revive: return Message::tr("%4 revives %1");
    case EventType::Out: return outPattern(why);
    case EventType::Trap: return Message::tr("%1 sets off the trap at %2");
    case EventType::Reveal: return Message::tr("%1 reveals the concealed tile at %2");
    case EventType::Rad: return radPattern(event, why);
    case EventType::Bounty: return Message::tr("a bounty of %5 Rad drops at %2");
    case EventType::Temper: return Message::tr("%1 reaches %5 anger and turns %9");
    case EventType::Bonus: return bonusPattern(why);
    case EventType::Order: return Message::tr("%1 orders “%7” at %2 for %5 Rad, due in round %6");
    case EventType::Timeout:
        return Message::tr("%1 runs out of time at %2: it loses %5 AP, and is locked out until the next update");
    case EventType::Buy: return Message::tr("%1 buys “%7” for %5 Rad");
    case EventType::Evolve: return evolvePattern(event, why);
    case EventType::EvolveFailed: return Message::tr("%1 at %2 cannot split to evolve: no neighbour is free");
    case EventType::Tile: return Message::tr("the tile at %2 turns into: %9");
    case EventType::Trigger: return Message::tr("a trigger fires: %9");
    case EventType::Hold: return Message::tr("team %6 holds the nexus (%5 of %9 rounds)");
    default: return Message::tr("%9");
    }
}

Message triggerCause(const Definition& definition, int index)
{
    const Trigger& trigger = definition.scenario.triggers[index];
    const int card = definition.triggers[index].subject;
    switch (trigger.when) {
    case TriggerKind::Round: return Message::tr("its round has come");
    case TriggerKind::Area: return Message::tr("a hero has entered “%1”").arg(trigger.subject);
    case TriggerKind::Destroyed: return Message::tr("“%1” is destroyed").arg(trigger.subject);
    case TriggerKind::Counter:
        return Message::tr("the counter “%1” has reached %2").arg(trigger.subject).arg(trigger.number);
    case TriggerKind::Cleared: return Message::tr("the map is cleared");
    case TriggerKind::Kills: break;
    }
    return card == none ? Message::tr("the kills have reached %1").arg(trigger.number)
                        : Message::tr("%1 × %2 have been killed").arg(trigger.number).arg(cardTitle(definition, card));
}

Message particularOf(const Definition& definition, const Event& event)
{
    const Scenario& scenario = definition.scenario;
    const int detail = event.detail;
    switch (static_cast<EventType>(event.type.row)) {
    case EventType::Spawn: return Message::verbatim(detail == none ? "" : scenario.pieces[detail].name);
    case EventType::Move:
        return Message::verbatim(detail == none ? "" : scenario.lanes[definition.routes[detail].lane()].name);
    case EventType::Attack: return Message::verbatim(cardTitle(definition, detail));
    case EventType::Rad: return Message::verbatim(std::to_string(-event.amount));
    case EventType::Temper: return Message::verbatim(scenario.cards[event.subject.card].tempers[detail].name);
    case EventType::Bonus: return bonusText(static_cast<Stat>(detail), event.amount);
    case EventType::Tile: return tileTypeTitle(scenario.tileTypes, static_cast<TileTypeIndex>(detail));
    case EventType::Trigger: return triggerCause(definition, detail);
    case EventType::Hold: return Message::verbatim(std::to_string(definition.settings.holdRounds));
    case EventType::Message: return Message::verbatim(detail == none ? "" : definition.texts[detail]);
    default: return {};
    }
}

} // namespace

Message ArenaPresenter::narrate(const Event& event) const
{
    if (event.type == CommonEvent::Refused)
        return refusalText(m_definition, event);
    if (isAboutAbilities(event))
        return credited(event, abilityEventText(m_definition, m_sheet.abilities(), event));
    Message text = patternOf(event)
                       .arg(actorName(m_definition, event.subject))
                       .arg(cellText(event.at))
                       .arg(cellText(event.from))
                       .arg(actorName(m_definition, event.object))
                       .arg(event.amount)
                       .arg(event.detail)
                       .arg(cardTitle(m_definition, event.object.card))
                       .arg(cardTitle(m_definition, event.subject.card))
                       .arg(particularOf(m_definition, event));
    return credited(event, std::move(text));
}

Message ArenaPresenter::credited(const Event& event, Message text) const
{
    if (event.ability == none || event.type == EventType::Ability || event.type == EventType::AbilityFailed)
        return text;
    return Message::tr("%1: %2").arg(abilityTitle(m_sheet.abilities()[event.ability])).arg(std::move(text));
}

} // namespace hexwright::arena
