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
    }
    return {};
}

// %1 the acting unit's hex, %2 the price, %3 the card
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
    case Refusal::NoSight: return Message::tr("a wall or a spawner blocks the line");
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
    }
    return {};
}

} // namespace

Message refusalText(const Definition& definition, const Event& event)
{
    Message cause = causePattern(static_cast<Refusal>(event.reason))
                        .arg(cellText(event.from))
                        .arg(event.detail)
                        .arg(cardTitle(definition, event.object.card));
    return attemptPattern(static_cast<Verb>(event.amount))
        .arg(actorName(definition, event.subject))
        .arg(cellText(event.at))
        .arg(std::move(cause));
}

} // namespace hexwright::arena
