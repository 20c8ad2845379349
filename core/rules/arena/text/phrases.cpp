#include "rules/arena/text/phrases.h"

namespace hexwright::arena {

const std::string& cardTitle(const Definition& definition, int card)
{
    static const std::string nothing;
    return card < 0 ? nothing : definition.scenario.cards[card].title();
}

Message actorName(const Definition& definition, const Actor& actor)
{
    if (actor.card == none)
        return Message::tr("seat %1").arg(actor.seat);
    const bool wild = actor.seat == wildSeat;
    Message name = wild ? Message::tr("the %1") : Message::tr("seat %2's %1");
    if (actor.egg)
        name = wild ? Message::tr("the %1 egg") : Message::tr("seat %2's %1 egg");
    else if (actor.count > 1)
        name = wild ? Message::tr("the %1 swarm of %3") : Message::tr("seat %2's %1 swarm of %3");
    return std::move(name).arg(cardTitle(definition, actor.card)).arg(actor.seat).arg(actor.count);
}

} // namespace hexwright::arena
