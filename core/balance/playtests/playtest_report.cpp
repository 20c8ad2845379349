#include "balance/playtests/playtest_report.h"

#include "balance/playtests/sections.h"
#include "balance/wording.h"

namespace hexwright::balance {

Report playtestReport(const Scenario& scenario, const PlaytestStudy& study, const BatchResult* result,
                      const RunOptions& /*options*/)
{
    return {.title = Message::tr("Playtests of “%1”").arg(scenario.name),
            .basis = result != nullptr ? basisText(result->plan, result->tally.games) : Message(),
            .sections = playtestSections(study, result),
            .board = std::make_shared<const Scenario>(asPlayed(scenario))};
}

} // namespace hexwright::balance
