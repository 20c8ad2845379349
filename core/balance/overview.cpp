#include "balance/overview.h"

#include "balance/result_json.h"
#include "balance/wording.h"
#include "base/word_lists.h"

namespace hexwright::balance {
namespace {

Statement verdictOf(const TargetCheck& check)
{
    if (!check.problem.empty())
        return {Message::tr("Cannot be played"), check.hasTargets ? Tone::Bad : Tone::Plain};
    if (check.tally.games == 0)
        return {Message::tr("Not played yet")};
    if (!check.hasTargets)
        return {Message::tr("No targets")};
    return worstOf(check.judgements).verdict();
}

Message winRatesText(const TargetCheck& check)
{
    constexpr std::size_t mostListed = 4;
    const std::vector<TeamWins> teams = teamWinsOf(check.tally, check.seats);
    const auto rate = [&](const TeamWins& team) { return percentText(check.tally.winRate(team.index).value, 0); };
    if (teams.size() > mostListed) {
        const auto [worst, best] = std::ranges::minmax(teams, {}, &TeamWins::wins);
        return Message::tr("%1 to %2").arg(rate(worst)).arg(rate(best));
    }
    std::vector<Message> rates;
    std::ranges::transform(teams, std::back_inserter(rates), rate);
    return commaSeparated(rates);
}

std::vector<Statement> overviewRow(const TargetCheck& check, std::size_t columns)
{
    std::vector<Statement> row{{Message::verbatim(check.scenario)}, verdictOf(check)};
    if (const Tally& tally = check.tally; tally.games > 0) {
        row.insert(row.end(), {{winRatesText(check)},
                               {decimalText(tally.rounds.mean().value)},
                               {percentText(tally.noWinner().value)},
                               {botsText(check.plan.lineup)},
                               {decimalText(static_cast<double>(tally.games), 0)}});
    }
    row.resize(columns, {Message::verbatim("–")});
    return row;
}

std::string checkJson(const TargetCheck& check)
{
    JsonLine line;
    line.add("name", check.scenario).add("missed", check.missed()).add("complete", check.complete());
    if (!check.problem.empty())
        return line.add("problem", check.problem.english()).json();
    const AddField add = [&](std::string_view key, std::string_view json) { line.raw(key, json); };
    line.raw("targets", jsonList(check.judgements, judgementJson));
    writePlan(add, check.plan, {});
    writeOutcomes(add, check.tally, check.seats);
    return line.json();
}

} // namespace

TargetCheck checkTargets(const Scenario& scenario, const Plan& plan, const RunOptions& options,
                         const std::optional<Pace>& pace)
{
    TargetCheck check{.plan = plan};
    try {
        const Batch batch(scenario, plan);
        check.plan = batch.plan();
        check.seats = seatTeamsOf(*batch.rules());
        check.tally = batch.play({0, plan.games}, options);
    } catch (const Error& error) {
        check.problem = error.message();
    }
    return judgedAnew(std::move(check), scenario, pace);
}

TargetCheck judgedAnew(TargetCheck check, const Scenario& scenario, const std::optional<Pace>& pace)
{
    check.scenario = scenario.name;
    check.hasTargets = !scenario.targets.empty();
    if (check.tally.games > 0)
        check.judgements = judge(scenario.targets, check.tally, check.seats, pace);
    return check;
}

Report overviewReport(std::span<const TargetCheck> checks)
{
    Report report{Message::tr("Every scenario against its targets")};
    ReportSection all{Message::tr("Scenarios")};
    all.table.headings = {Message::tr("Scenario"),    Message::tr("Verdict"),   Message::tr("Win rates"),
                          Message::tr("Mean rounds"), Message::tr("No winner"), Message::tr("Bots"),
                          Message::tr("Games")};
    for (const TargetCheck& check : checks) {
        all.table.rows.push_back(overviewRow(check, all.table.headings.size()));
        if (!check.problem.empty() && check.hasTargets)
            all.statements.push_back({check.problem, Tone::Bad});
    }
    report.sections.push_back(std::move(all));
    for (const TargetCheck& check : checks) {
        if (!check.judgements.empty())
            report.sections.emplace_back(targetsSection(check.judgements)).title =
                Message::tr("Targets of “%1”").arg(check.scenario);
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
