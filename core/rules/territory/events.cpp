#include "rules/territory/events.h"

namespace hexwright::territory {

EventTable eventTable()
{
    using enum EventType;
    using enum EventKind::Trait;
    enum Milestone { Tiles, Nexuses, Levels, DormantTiles, SeatsOut };
    EventTable table{
        {Income, "income", Message::tr("Income"), Routine},
        {Move, "move", Message::tr("Movement"), IsAction | Walks | Enters | Routine},
        {Attack, "attack", Message::tr("Attack"), IsAction | Strikes},
        {Damage, "damage", Message::tr("Damage"), Harms},
        {Death, "death", Message::tr("Death"), Kills | Losses},
        {HomeTaken, "destroyed", Message::tr("Home base taken"), Kills, SeatsOut},
        {Out, "out", Message::tr("Seat out")},
        {Order, "order", Message::tr("Order placed"), IsAction},
        {LevelUp, "evolve", Message::tr("Rise in level"), Changes, Levels},
        {TileTaken, "tile", Message::tr("Tile changed"), Changes, Tiles},
        {NexusTaken, "tile", Message::tr("Tile changed"), Changes, Nexuses},
        {DormantGained, "tile", Message::tr("Tile changed"), Changes, DormantTiles},
        {Duration, "message", Message::tr("Message")},
        {Occupying, "hold", Message::tr("Dormant tile held")},
        {Trapped, "trap", Message::tr("Trap")},
        {Delivery, "delivery", Message::tr("Delivery"), Routine},
    };
    table.milestones = {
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
    };
    table.reported = {{LevelUp, Message::tr("Rises in level")},
                      {Order, Message::tr("Orders")},
                      {Death, Message::tr("Deaths")},
                      {Trapped, Message::tr("Traps fired")},
                      {Delivery, Message::tr("Deliveries")}};
    table.worthChecking = {LevelUp, Order, HomeTaken};
    return table;
}

} // namespace hexwright::territory
