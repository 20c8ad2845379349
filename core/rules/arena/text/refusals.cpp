#include "rules/arena/actions.h"
#include "rules/arena/text/phrases.h"

namespace hexwright::arena {
namespace {

// %1 who, %2 where, %3 why not
Message attemptPattern(Verb verb)
{
    switch (verb) {
    case Verb::Move: return Message::tr("%1 cannot step to %2: %3");
    case Verb::Attack: return Message::tr("%1 cannot attack %2: %3");
    case Verb::Order: return Message::tr("%1 cannot order at %2: %3");
    case Verb::Buy: return Message::tr("%1 cannot buy at %2: %3");
    case Verb::Evolve: return Message::tr("%1 cannot pay for an evolution at %2: %3");
    case Verb::Use: return Message::tr("%1 cannot use an item: %3");
    case Verb::Revive: return Message::tr("%1 cannot revive at %2: %3");
    case Verb::Timeout: return Message::tr("%1 cannot run out of time at %2: %3");
    case Verb::End: return Message::tr("%1 cannot end a turn: %3");
    case Verb::Ability: return Message::tr("%1 cannot use an ability: %3");
    }
    return {};
}

// %1 the acting unit's hex, %2 the price, %3 the card, %4 what the ability is aimed at
Message causePattern(Refusal refusal)
{
    switch (refusal) {
    case Refusal::None: break;
    case Refusal::GameOver: return Message::tr("the game is over");
    case Refusal::SeatOut: return Message::tr("the seat is not in the game");
    case Refusal::NoUnit: return Message::tr("it has no unit at %1");
    case Refusal::Unable: return Message::tr("an egg or a downed hero does nothing");
    case Refusal::AlreadyActed: return Message::tr("it has no turn left this round");
    case Refusal::NoCommandPoints: return Message::tr("the seat has no command point left");
    case Refusal::NotItsTurn: return Message::tr("it is not its turn");
    case Refusal::OnlyHeroes: return Message::tr("only a hero can do that");
    case Refusal::UnknownCard: return Message::tr("the scenario has no such card");
    case Refusal::ShortOfAp: return Message::tr("that takes %2 AP, and it has too few left");
    case Refusal::ShortOfRad: return Message::tr("that costs %2 Rad, and the seat has too little");
    case Refusal::NotAdjacent: return Message::tr("that hex is not next to it");
    case Refusal::NoTile: return Message::tr("there is no tile");
    case Refusal::Wall: return Message::tr("it is a wall");
    case Refusal::SpawnerInWay: return Message::tr("nobody can walk onto a breeder or a synthesizer");
    case Refusal::Occupied: return Message::tr("another unit stands there");
    case Refusal::NoAttack: return Message::tr("it has no such attack");
    case Refusal::NotHeld: return Message::tr("it carries no such card");
    case Refusal::NoEnemy: return Message::tr("there is no enemy that it could hurt");
    case Refusal::OutOfRange: return Message::tr("that is out of its range");
    case Refusal::NoSight: return Message::tr("a tile or a spawner blocks the line of sight");
    case Refusal::NoSpawner: return Message::tr("there is no synthesizer or breeder");
    case Refusal::Busy: return Message::tr("it is working on an order");
    case Refusal::Locked: return Message::tr("the seat ran out of time there, and must wait for the next update");
    case Refusal::NotMadeHere: return Message::tr("a synthesizer makes only drones, and a breeder only its own young");
    case Refusal::NoMerchant: return Message::tr("only a synthesizer sells things");
    case Refusal::NotInStock: return Message::tr("the merchant has no “%3”");
    case Refusal::NoTimeLimit: return Message::tr("orders have no time limit in this scenario");
    case Refusal::NotOwnCritter: return Message::tr("the seat has no critter there");
    case Refusal::CannotEvolve: return Message::tr("that unit has nothing to evolve into");
    case Refusal::NoRoomToSplit: return Message::tr("the swarm has no free neighbour to split onto");
    case Refusal::NobodyToRevive: return Message::tr("no team-mate lies downed there");
    case Refusal::Stunned: return Message::tr("it is stunned");
    case Refusal::Rooted: return Message::tr("it is rooted");
    case Refusal::Held: return Message::tr("an enemy that it has stepped next to holds it for this turn");
    case Refusal::Disarmed: return Message::tr("it is disarmed");
    case Refusal::Hidden: return Message::tr("that unit is hidden, and can be reached only from the next hex");
    case Refusal::Taunted: return Message::tr("an enemy in its reach taunts, and must be attacked instead");
    case Refusal::NoSuchAbility: return Message::tr("it has none of that name to use");
    case Refusal::CoolingDown: return Message::tr("that ability is cooling down");
    case Refusal::UsedUp: return Message::tr("that ability has no uses left");
    case Refusal::OnceATurn: return Message::tr("that ability works once a turn");
    case Refusal::WrongAim: return Message::tr("that ability must be aimed at %4");
    case Refusal::ConditionFails: return Message::tr("that ability's conditions do not hold");
    case Refusal::OnlyAbilities: return Message::tr("“%3” works only through its abilities");
    }
    return {};
}

Message aimTitle(Aiming aim)
{
    switch (aim) {
    case Aiming::Self: return Message::tr("its bearer");
    case Aiming::Ally: return Message::tr("an ally");
    case Aiming::Enemy: return Message::tr("an enemy");
    case Aiming::Free: return Message::tr("a free hex");
    case Aiming::Hex: break;
    }
    return Message::tr("a hex without a wall");
}

} // namespace

Message refusalCause(const Definition& definition, const Event& event)
{
    return causePattern(static_cast<Refusal>(event.reason))
        .arg(cellText(event.from))
        .arg(event.detail)
        .arg(cardTitle(definition, event.object.card))
        .arg(event.ability == none ? Message() : aimTitle(definition.abilities[event.ability].aim));
}

Message refusalText(const Definition& definition, const Event& event)
{
    const bool named = event.ability != none;
    return (named ? Message::tr("%1 cannot use “%4” at %2: %3") : attemptPattern(static_cast<Verb>(event.amount)))
        .arg(actorName(definition, event.subject))
        .arg(cellText(event.at))
        .arg(refusalCause(definition, event))
        .arg(named ? definition.abilityLabels[definition.abilities[event.ability].label] : "");
}

} // namespace hexwright::arena
