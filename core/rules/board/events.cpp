#include "rules/board/events.h"

namespace hexwright::board {

EventTable eventTable(std::initializer_list<EventKind> own, std::vector<ReportedEvent> reported)
{
    using enum EventKind::Trait;
    EventTable table{
        {EventType::Move, "move", Message::tr("Movement"), IsAction | Walks | Enters | Routine},
        {EventType::Resign, "resign", Message::tr("Game given up")},
    };
    table.kinds.insert(table.kinds.end(), own);
    table.reported = std::move(reported);
    return table;
}

} // namespace hexwright::board
