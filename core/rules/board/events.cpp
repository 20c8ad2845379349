#include "rules/board/events.h"

namespace hexwright::board {

EventTable eventTable()
{
    using enum EventType;
    using enum EventKind::Trait;
    EventTable table{
        {Move, "move", Message::tr("Movement"), IsAction | Walks | Enters | Routine},
        {Capture, "death", Message::tr("Death"), Kills | Losses},
        {Shot, "tile", Message::tr("Tile changed"), Changes},
        {Place, "place", Message::tr("Stone placed"), IsAction | Enters | Changes},
        {Take, "take", Message::tr("Cells taken"), IsAction | Enters},
        {Swap, "swap", Message::tr("Roles swapped"), IsAction},
        {Resign, "resign", Message::tr("Game given up")},
    };
    table.reported = {{Swap, Message::tr("Swaps")}, {Capture, Message::tr("Deaths")}};
    return table;
}

} // namespace hexwright::board
