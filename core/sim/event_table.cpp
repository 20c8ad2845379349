#include "sim/event_table.h"

namespace hexwright {

EventTable::EventTable(std::initializer_list<EventKind> own)
{
    // A refusal gives away what its seat has tried.
    kinds.push_back(
        {CommonEvent::Refused, "refused", Message::tr("Action refused"), EventKind::Fails | EventKind::Secret});
    kinds.push_back({CommonEvent::End, "end", Message::tr("End of the game")});
    kinds.insert(kinds.end(), own);
}

} // namespace hexwright
