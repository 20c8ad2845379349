#include "balance/tune/diagnosis.h"

#include "balance/explain/explain.h"
#include "balance/explain/explain_report.h"
#include "balance/explain/explain_sections.h"
#include "balance/tune/length_trials.h"

namespace hexwright::balance {
namespace {

/// Nothing if its part of the games is too small to tell anything.
std::optional<Explanation> explainWithin(const Scenario& scenario, const Plan& plan, Focus focus, TuneBudget& budget,
                                         const TuneRequest& request)
{
    constexpr std::int64_t fewestEach = 16;
    constexpr std::int64_t mostEach = 512;
    constexpr double shareOfTime = 0.12;
    if (request.explanation && (request.explanation->focus == focus || request.explanation->focus == Focus::Everything))
        return request.explanation;
    const std::int64_t allowance = std::min<std::int64_t>(focus == Focus::Length ? 1200 : 3000, request.maxGames / 8);
    Explanation unplayed = unplayedExplanation(scenario, plan, focus);
    const std::int64_t batches = std::ssize(unplayed.trials) + 1;
    unplayed.plan.games = std::min(allowance / batches, mostEach);
    const std::int64_t granted = batches * unplayed.plan.games;
    const std::optional<double> seconds = request.maxSeconds && budget.lacksTimeFor(granted)
                                              ? std::optional(*request.maxSeconds * shareOfTime)
                                              : std::nullopt;
    if (batches == 1 || unplayed.plan.games < fewestEach || !budget.grant(granted, TunePhase::Search))
        return std::nullopt;
    Explanation explanation =
        explain(std::move(unplayed), {request.threads, budget.progressOf(TunePhase::Search), seconds});
    if (explanation.timedOut)
        budget.noteHurry();
    budget.refund(granted - explanation.games());
    return explanation;
}

ReportSection causesSection(const Diagnosis& diagnosis)
{
    constexpr int mostNamed = 3;
    ReportSection section{Message::tr("Why")};
    if (diagnosis.ofWins) {
        for (const Cause& cause : causesOf(*diagnosis.ofWins) | std::views::take(mostNamed))
            section.statements.push_back({causeText(*diagnosis.ofWins, cause)});
    }
    if (const auto length = diagnosis.ofLength ? lengthCauseSection(*diagnosis.ofLength, {}) : std::nullopt) {
        // Only its causes have evidence.
        for (const Statement& cause : length->statements | std::views::filter([](auto& each) {
                                          return each.evidence != nullptr;
                                      }) | std::views::take(mostNamed))
            section.statements.push_back({cause.text});
    }
    return section;
}

} // namespace

Diagnosis diagnose(ContenderPool& pool, const Plan& plan, TuneBudget& budget, const TuneRequest& request)
{
    using About = DistanceFromAim::About;
    const Scenario scenario = pool.scenarioOf(pool.original());
    const DistanceFromAim figures = pool.distanceFromAim(pool.original());
    Diagnosis diagnosis;
    if (figures.misses(About::Rivals) || figures.misses(About::Other))
        diagnosis.ofWins = explainWithin(scenario, plan, Focus::Causes, budget, request);
    if (figures.misses(About::Length))
        diagnosis.ofLength = explainWithin(scenario, plan, Focus::Length, budget, request);
    return diagnosis;
}

std::vector<ReportSection> sectionsOf(const Diagnosis& diagnosis, const Aim& aim)
{
    std::vector<ReportSection> sections;
    if (!diagnosis.lengthTrials.empty())
        sections.push_back(lengthSection(diagnosis, aim));
    if (ReportSection causes = causesSection(diagnosis); !causes.statements.empty())
        sections.push_back(std::move(causes));
    return sections;
}

} // namespace hexwright::balance
