#include "catalog/event_kinds.h"

#include "base/spelling.h"
#include "catalog/all_rules.h"

namespace hexwright {

std::span<const EventKind> allEventKinds()
{
    static const std::vector<EventKind> all = [] {
        std::vector<EventKind> kinds;
        for (const Rules rules : allRules()) {
            for (const EventKind& kind : rules->events ? rules->events->kinds : std::vector<EventKind>()) {
                if (std::ranges::count(kinds, kind.id, &EventKind::id) == 0)
                    kinds.push_back(kind);
            }
        }
        std::ranges::rotate(kinds, kinds.begin() + firstOwnEvent);
        return kinds;
    }();
    return all;
}

const EventKind* eventKindNamed(std::string_view id)
{
    const auto found =
        std::ranges::find_if(allEventKinds(), [id](const EventKind& kind) { return sameIgnoringCase(kind.id, id); });
    return found == allEventKinds().end() ? nullptr : &*found;
}

Message eventTitle(std::string_view id, Rules rules)
{
    const EventKind* kind = eventKindNamed(id);
    if (kind == nullptr)
        return Message::verbatim(std::string(id));
    const std::span<const EventKind> own = rules->events ? rules->events->kinds : allEventKinds();
    const auto found = std::ranges::find(own, kind->id, &EventKind::id);
    return found == own.end() ? kind->title : found->title;
}

} // namespace hexwright
