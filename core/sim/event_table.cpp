#include "sim/event_table.h"

#include <algorithm>

namespace hexwright {

EventTable::EventTable(std::initializer_list<EventKind> own)
{
    // A refusal gives away what its seat has tried.
    kinds.push_back(
        {CommonEvent::Refused, "refused", Message::tr("Action refused"), EventKind::Fails | EventKind::Secret});
    kinds.push_back({CommonEvent::End, "end", Message::tr("End of the game")});
    kinds.insert(kinds.end(), own);
}

std::optional<int> EventTable::milestoneOf(EventCode type) const
{
    const auto found = std::ranges::find_if(
        milestones, [type](const MilestoneKind& kind) { return std::ranges::count(kind.events, type) > 0; });
    return found == milestones.end() ? std::nullopt : std::optional(static_cast<int>(found - milestones.begin()));
}

} // namespace hexwright
