#include "balance/explain/explain_report.h"

#include "balance/explain/explain_sections.h"
#include "balance/hero_sections.h"
#include "balance/wording.h"

namespace hexwright::balance {
namespace {

Report bareExplainReport(const Explanation& explanation)
{
    return {.title = Message::tr("What decides “%1”").arg(explanation.scenario->name),
            .basis = withRevisionAndShard(basisText(explanation.plan, explanation.games()), explanation.revision,
                                          explanation.shard),
            .board = explanation.scenario};
}

} // namespace

Report explainReport(const Explanation& explanation, const std::optional<Pace>& pace)
{
    Report report = bareExplainReport(explanation);
    if (explanation.tally.games == 0) {
        report.sections.push_back(
            {Message::tr("Who wins, and why"), {{Message::tr("No game was finished."), Tone::Doubtful}}});
        return report;
    }
    const auto add = [&](std::optional<ReportSection> section) {
        if (section)
            report.sections.push_back(std::move(*section));
    };
    if (explanation.focus != Focus::Length)
        add(causeSection(explanation, true));
    if (explanation.focus != Focus::Causes)
        add(lengthCauseSection(explanation, pace));
    if (explanation.focus == Focus::Everything) {
        // With fewer games a figure is little but noise.
        constexpr std::int64_t fewestGames = 30;
        std::vector<Cause> worths = worthsOf(explanation);
        std::erase_if(worths, [](const Cause& worth) { return worth.games < fewestGames; });
        if (explanation.tally.games >= fewestGames)
            add(courseSection(explanation));
        add(cardWorthSection(explanation, worths));
        std::ranges::move(pairingSections(explanation.tally, *explanation.scenario),
                          std::back_inserter(report.sections));
        add(contestSection(explanation, Contest::Heroes));
        add(contestSection(explanation, Contest::Plans));
        add(abilityWorthSection(explanation, worths));
    }
    return report;
}

Report reportSoFar(const Explanation& explanation)
{
    Report report = bareExplainReport(explanation);
    if (explanation.tally.games > 0)
        report.sections.push_back(causeSection(explanation, false));
    return report;
}

} // namespace hexwright::balance
