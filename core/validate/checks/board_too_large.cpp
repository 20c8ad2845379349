#include "edit/resize.h"
#include "model/board_facts.h"
#include "validate/checks.h"

namespace hexwright::checks {

void boardTooLarge(const Scenario& scenario, const Report& report)
{
    const auto cause = wrongSizeOf(scenario);
    if (!cause)
        return;
    const int longest = longestSideOf(scenario);
    const BoardSize now = boardSizeOf(scenario);
    const BoardSize size{std::min(now.width, longest), std::min(now.height, longest)};
    report(*cause, {},
           Patch{Message::tr("Resize the board to %1 × %2").arg(size.width).arg(size.height),
                 [name = scenario.name, size](Project& project) {
                     takeResized(resized(resolve(project, project.editScenario(name)), {.size = size}).scenario)
                         .change(project);
                 }});
}

} // namespace hexwright::checks
