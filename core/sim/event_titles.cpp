#include "sim/event_titles.h"

#include "sim/event.h"

namespace hexwright {

Message eventTitle(std::string_view name)
{
    const std::optional<EventType> type = fromName<EventType>(name);
    if (!type)
        return Message::verbatim(std::string(name));
    switch (*type) {
    case EventType::Initiative: return Message::tr("Initiative");
    case EventType::Income: return Message::tr("Income");
    case EventType::Flip: return Message::tr("Flipping");
    case EventType::Hatch: return Message::tr("Hatching");
    case EventType::Spawn: return Message::tr("Spawning");
    case EventType::SpawnFailed: return Message::tr("Failed spawning");
    case EventType::Breeder: return Message::tr("New breeder");
    case EventType::Disrupt: return Message::tr("Disruption");
    case EventType::Card: return Message::tr("Card played");
    case EventType::Move: return Message::tr("Movement");
    case EventType::Push: return Message::tr("Push");
    case EventType::Merge: return Message::tr("Merge");
    case EventType::Wait: return Message::tr("Waiting");
    case EventType::Attack: return Message::tr("Attack");
    case EventType::Damage: return Message::tr("Damage");
    case EventType::Heal: return Message::tr("Healing");
    case EventType::Death: return Message::tr("Death");
    case EventType::Destroyed: return Message::tr("Breeder destroyed");
    case EventType::Downed: return Message::tr("Hero downed");
    case EventType::Revive: return Message::tr("Revival");
    case EventType::Out: return Message::tr("Seat out");
    case EventType::Trap: return Message::tr("Trap");
    case EventType::Reveal: return Message::tr("Tile revealed");
    case EventType::Rad: return Message::tr("Rad");
    case EventType::Bounty: return Message::tr("Bounty");
    case EventType::Temper: return Message::tr("Temper");
    case EventType::Bonus: return Message::tr("Bonus");
    case EventType::Order: return Message::tr("Order placed");
    case EventType::Timeout: return Message::tr("Out of time");
    case EventType::Buy: return Message::tr("Purchase");
    case EventType::Evolve: return Message::tr("Evolution");
    case EventType::EvolveFailed: return Message::tr("Failed evolution");
    case EventType::Tile: return Message::tr("Tile changed");
    case EventType::Trigger: return Message::tr("Trigger");
    case EventType::Message: return Message::tr("Message");
    case EventType::Hold: return Message::tr("Nexus held");
    case EventType::Place: return Message::tr("Stone placed");
    case EventType::Take: return Message::tr("Cells taken");
    case EventType::Swap: return Message::tr("Roles swapped");
    case EventType::Resign: return Message::tr("Game given up");
    case EventType::Refused: return Message::tr("Action refused");
    case EventType::End: break;
    }
    return Message::tr("End of the game");
}

} // namespace hexwright
