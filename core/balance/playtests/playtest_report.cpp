#include "balance/playtests/playtest_report.h"

#include "balance/playtests/footprints.h"
#include "balance/playtests/players_words.h"
#include "balance/playtests/sections.h"
#include "balance/playtests/thinking.h"
#include "balance/wording.h"

namespace hexwright::balance {

Report playtestReport(const Scenario& scenario, const PlaytestStudy& study, const BatchResult* result,
                      const RunOptions& options)
{
    Report report{.title = Message::tr("Playtests of “%1”").arg(scenario.name),
                  .basis = Message::tr("Playtests: %1").arg(std::ssize(study.games)),
                  .sections = playtestSections(study, result)};
    if (result != nullptr)
        report.basis = Message::tr("%1 · %2").arg(report.basis).arg(basisText(result->plan, result->tally.games));
    const auto latest = std::find_if(study.games.rbegin(), study.games.rend(),
                                     [](const StudiedGame& game) { return game.account != nullptr; });
    if (latest == study.games.rend())
        return report;

    // Of a scenario that has been deleted, its games still have the board.
    report.board = std::make_shared<const Scenario>(scenario.tiles.empty() ? scenarioOf(latest->playtest.replay)
                                                                           : asPlayed(scenario));
    std::vector<ReportSection>& sections = report.sections;
    std::ranges::move(playersWordsSections(study, *report.board), std::back_inserter(sections));
    if (const ThinkingTimes times = thinkingTimesOf(study); !times.bySeat.empty() && !study.inRealTime())
        sections.push_back(thinkingSection(times));
    const Footprints footprints = footprintsOf(study, options);
    if (footprints.people.games > 0 || !footprints.remarks.empty())
        sections.push_back(footprintHexesSection(footprints, *report.board));
    if (!footprints.uses.empty())
        sections.push_back(footprintUsesSection(footprints));
    report.heatmaps = footprintHeatmaps(footprints, report.board);
    return report;
}

} // namespace hexwright::balance
