#include "cli/lab/playtest_pace.h"

#include "balance/playtests/sections.h"
#include "cli/console.h"
#include "cli/lab/long_run.h"
#include "report/sweep_forms.h"
#include "store/played_scenarios.h"

namespace hexwright::cli {

balance::PlaytestStudy playtestStudy(const InputScenario& input, const balance::RunOptions& options,
                                     const balance::Deadline& deadline)
{
    return balance::studyPlaytests(*input.project, input.scenario, playedScenariosIn(input.path, *input.project),
                                   options.progress, options.threads, deadline);
}

ResultForms formsWithPlaytests(const InputScenario& input, balance::PacedResult& played, int threads)
{
    played.pace = balance::exactPaceOr(input.scenario, played.pace);
    if (!input.project || (input.project->playtests->empty() && balance::comparedReplaysOf(*input.project).empty())) {
        played.pace = orStatedPace(played.pace, input.scenario);
        return formsOf(played.result, played.pace);
    }
    const auto* const batch = std::get_if<balance::BatchResult>(&played.result);
    std::vector<ReportSection> sections;
    try {
        const LongRun run;
        const balance::PlaytestStudy study = playtestStudy(input, {threads, run.progress().part(0, 2)});
        played.pace = atPeoplesSkill(played.pace ? played.pace : study.pace, *input.project, input.scenario,
                                     planOf(played.result).lineup, pacedGamesOf(played.result),
                                     {threads, run.progress().part(1, 2)});
        if (batch != nullptr)
            sections = balance::playtestSections(study, batch);
    } catch (const Cancelled&) {
        printNotices({{Message::tr("stopped before the playtests were looked at, so the result leaves them out")}});
    }
    ResultForms forms = formsOf(played.result, played.pace);
    std::ranges::move(sections, std::back_inserter(forms.report.sections));
    return forms;
}

} // namespace hexwright::cli
