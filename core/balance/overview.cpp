#include "balance/overview.h"

#include "balance/fairness.h"
#include "balance/result_json.h"
#include "balance/skills_section.h"
#include "balance/wording.h"

namespace hexwright::balance {
namespace {

/// What the other skills say against the lineup's figures, if that is grave.
std::optional<Statement> graveDisagreementOf(const TargetCheck& check)
{
    if (check.played.skills.empty())
        return std::nullopt;
    const std::optional<Statement> found = Fairness(check.played).disagreement();
    return found && found->tone != Tone::Plain ? found : std::nullopt;
}

std::vector<Statement> overviewRow(const TargetCheck& check, std::size_t columns)
{
    std::vector<Statement> row{{Message::verbatim(check.scenario)}, verdictOf(check)};
    if (const Tally& tally = check.played.tally; tally.games > 0) {
        row.insert(row.end(), {{winRatesText(tally, check.played.seats)},
                               {LengthWords(*check.played.scenario).of(tally.rounds.mean().value)},
                               {percentText(tally.noWinner().value)},
                               {botsText(check.played.plan.lineup)},
                               {decimalText(static_cast<double>(tally.games), 0)}});
    }
    row.resize(columns, {Message::verbatim("–")});
    return row;
}

} // namespace

Statement verdictOf(const TargetCheck& check)
{
    if (!check.problem.empty())
        return {Message::tr("Cannot be played"), check.hasTargets ? Tone::Bad : Tone::Plain};
    if (check.played.tally.games == 0)
        return {Message::tr("Not played yet")};
    if (!check.hasTargets)
        return {Message::tr("No targets")};
    Statement verdict = worstOf(check.judgements).verdict();
    if (verdict.tone != Tone::Bad && graveDisagreementOf(check))
        return {Message::tr("%1; the skills disagree").arg(verdict.text), Tone::Doubtful};
    if (verdict.tone != Tone::Good)
        return verdict;
    return {Message::tr("Met for %1").arg(playersText(check.played.plan.lineup)), Tone::Good};
}

std::string checkJson(const TargetCheck& check)
{
    JsonLine line;
    line.add("name", check.scenario).add("missed", check.missed()).add("complete", check.complete());
    if (!check.problem.empty())
        return line.add("problem", check.problem.english()).json();
    const AddField add = [&](std::string_view key, std::string_view json) { line.raw(key, json); };
    line.raw("targets", jsonList(check.judgements, judgementJson));
    writePlan(add, check.played.plan, {});
    writeOutcomes(add, check.played.tally, check.played.seats);
    writeSolution(add, check.played);
    if (check.played.plan.expertGames)
        line.raw("skills", jsonList(skillsJson(check.played), std::identity()));
    return line.json();
}

TargetCheck checkTargets(const Scenario& scenario, const Plan& plan, const RunOptions& options,
                         const std::optional<Pace>& pace)
{
    TargetCheck check;
    check.played.plan = plan;
    try {
        check.played = withSolution(runBatch(scenario, plan, options), options.progress);
    } catch (const Error& error) {
        check.problem = error.message();
    }
    return judgedAnew(std::move(check), scenario, pace);
}

TargetCheck judgedAnew(TargetCheck check, const Scenario& scenario, const std::optional<Pace>& pace)
{
    check.scenario = scenario.name;
    check.hasTargets = !scenario.targets.empty();
    if (check.played.tally.games > 0)
        check.judgements = judge(scenario.targets, check.played.tally, check.played.seats, pace);
    return check;
}

Report overviewReport(std::span<const TargetCheck> checks)
{
    Report report{Message::tr("Every scenario against its targets")};
    ReportSection all{Message::tr("Scenarios")};
    all.table.headings = {Message::tr("Scenario"),       Message::tr("Verdict"),   Message::tr("Win rates"),
                          Message::tr("Average rounds"), Message::tr("No winner"), Message::tr("Bots"),
                          Message::tr("Games")};
    for (const TargetCheck& check : checks) {
        all.table.rows.push_back(overviewRow(check, all.table.headings.size()));
        if (!check.problem.empty() && check.hasTargets)
            all.statements.push_back({check.problem, Tone::Bad});
        if (const std::optional<Statement> disagreement = graveDisagreementOf(check))
            all.statements.push_back(
                {Message::tr("“%1”: %2.").arg(check.scenario).arg(disagreement->text), disagreement->tone});
        if (check.played.solvedWinner) {
            const Statement solution = solutionStatement(*check.played.solvedWinner);
            all.statements.push_back({Message::tr("“%1”: %2").arg(check.scenario).arg(solution.text), solution.tone});
        }
    }
    report.sections.push_back(std::move(all));
    for (const TargetCheck& check : checks) {
        if (!check.judgements.empty())
            report.sections.emplace_back(targetsSection(check.judgements, check.played.plan.lineup)).title =
                Message::tr("Targets of “%1”").arg(check.scenario);
        if (!check.played.skills.empty() && check.played.tally.games > 0) {
            ReportSection& skills = report.sections.emplace_back(skillsSection(check.played));
            skills.title = Message::tr("“%1”, by skill").arg(check.scenario);
            skills.chart.reset();
        }
    }
    return report;
}

std::string overviewJson(std::span<const TargetCheck> checks)
{
    JsonLines lines;
    lines.field("missed", std::ranges::any_of(checks, &TargetCheck::missed) ? "true" : "false");
    lines.field("scenarios", "[");
    for (const TargetCheck& check : checks)
        lines.item(checkJson(check));
    lines.endList();
    return lines.finish();
}

} // namespace hexwright::balance
