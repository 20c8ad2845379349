#include "rules/territory/milestones.h"

#include "rules/territory/game.h"

namespace hexwright::territory {

std::span<const MilestoneKind> milestones()
{
    static const auto kinds = std::to_array<MilestoneKind>({
        {"mark-tile", 0x5fd08a, 0x1b7f46, Message::tr("Run until a tile is taken"),
         Message::tr("The game ended before another tile was taken."),
         Message::tr("A person must play before a tile is taken.")},
        {"mark-nexus", 0x58d0e0, 0x0d7685, Message::tr("Run until a nexus is taken"),
         Message::tr("The game ended before another nexus was taken."),
         Message::tr("A person must play before a nexus is taken.")},
        {"mark-merge", 0xf2c14e, 0x9a6700, Message::tr("Run until a tile rises a level"),
         Message::tr("The game ended before another tile rose a level."),
         Message::tr("A person must play before a tile rises a level.")},
        {"mark-occupy", 0xc09bff, 0x7438d1, Message::tr("Run until a dormant tile is gained"),
         Message::tr("The game ended before another dormant tile was gained."),
         Message::tr("A person must play before a dormant tile is gained.")},
        {"mark-death", 0xff7d70, 0xc22a20, Message::tr("Run until a seat is out"),
         Message::tr("The game ended before another seat was out."),
         Message::tr("A person must play before a seat is out.")},
    });
    return kinds;
}

std::optional<int> milestoneOf(const Definition& definition, const Event& event)
{
    switch (event.type) {
    case EventType::Tile:
        if (static_cast<TileChange>(event.reason) == TileChange::Occupied)
            return 3;
        return definition.ground[definition.graph.hexAt(event.at)].objective ? 1 : 0;
    case EventType::Evolve: return 2;
    case EventType::Destroyed: return 4;
    default: return std::nullopt;
    }
}

} // namespace hexwright::territory
