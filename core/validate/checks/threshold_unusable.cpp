#include "base/error.h"
#include "edit/scenario_edits.h"
#include "validate/checks.h"
#include "validate/thresholds.h"

namespace hexwright::checks {

void thresholdUnusable(const Scenario& scenario, const Report& report)
{
    for (const auto& threshold : scenario.thresholds) {
        const std::string& id = threshold.first;
        try {
            const auto spec = std::ranges::find(thresholdSpecs(), id, &OptionSpec::id);
            if (spec == thresholdSpecs().end())
                throw Error(Message::tr("there is no threshold “%1”").arg(id));
            std::ignore = spec->valueIn(scenario.thresholds);
        } catch (const Error& error) {
            report(error.message(), {},
                   changeScenario(scenario.name, Message::tr("Remove “%1”").arg(id),
                                  [id](ProjectScenario& edited) { edited.thresholds.erase(id); }))
                .isAbout({id});
        }
    }
}

} // namespace hexwright::checks
