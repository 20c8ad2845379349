#include "rules/arena/checks/checks.h"

#include <map>

namespace hexwright::arena {

void laneDuplicateName(const Scenario& scenario, const Report& report)
{
    const auto look = [&](const auto& regions, const char* list, const Message& wording) {
        std::map<std::string_view, int> counts;
        for (const auto& region : regions)
            ++counts[region.name];
        for (const auto& [name, count] : counts) {
            if (count > 1 && !name.empty())
                report(Message(wording).arg(count).arg(name), {}).isAbout({list, std::string(name)}, {count});
        }
    };
    look(scenario.lanes, "lanes", Message::tr("%1 lanes are named “%2”, and only the first is used"));
    look(scenario.areas, "areas", Message::tr("%1 areas are named “%2”, and only the first is used"));
}

} // namespace hexwright::arena
