#include "forms/binder.h"

#include "edit/ability_edits.h"
#include "edit/scenario_edits.h"

namespace hexwright {

ScenarioBinder scenarioBinder(Fields& fields, Document& document)
{
    return {fields, *document.heldScenario(), [&document](const Message& title, const auto& change) {
                document.apply(bringingStatuses(changeScenario(document.viewpoint().scenario, title, change)));
            }};
}

} // namespace hexwright
