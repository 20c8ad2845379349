#include "edit/patch.h"

#include "edit/settling.h"

namespace hexwright {

Patch applyPatch(Project& project, const Patch& patch)
{
    Project draft = project;
    patch.change(draft);
    settleEdit(draft, project);
    std::swap(project, draft);
    // The earlier state shares all that was not changed, so keeping it costs only the difference.
    return {patch.title, [before = std::move(draft)](Project& undone) { undone = before; }};
}

} // namespace hexwright
