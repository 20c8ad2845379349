#include "balance/skills_section.h"

#include "balance/charts.h"
#include "balance/fairness.h"
#include "balance/wording.h"

namespace hexwright::balance {

ReportSection skillsSection(const BatchResult& result)
{
    const std::vector<Players> players = result.players();
    const Fairness fairness(result);
    const std::vector<TeamWins> teams = teamWinsOf(result.tally, result.seats);
    ReportSection section{Message::tr("Who wins, by skill")};
    if (const std::optional<Statement> disagreement = fairness.disagreement())
        section.statements.push_back(
            {Message::tr("%1. That is more than chance.").arg(disagreement->text), disagreement->tone});
    for (const Statement& verdict : fairness.verdicts())
        section.statements.push_back({Message::tr("%1.").arg(verdict.text), verdict.tone});

    if (result.solvedWinner)
        section.statements.push_back(solutionStatement(*result.solvedWinner));

    Chart chart{.valueTitle = Message::tr("Share of games"), .percent = true};
    for (const TeamWins& team : teams)
        chart.categories.push_back(seatsText(team.seats));
    section.table.headings = {Message::tr("Figure")};
    for (const Players& each : players) {
        section.table.headings.push_back(playersTitle(each.lineup));
        if (each.tally->games == 0)
            continue;
        Series& series = chart.series.emplace_back(Series{playersTitle(each.lineup)});
        for (const TeamWins& team : teams)
            series.data.push_back(rateDatum(each.tally->winRate(team.index)));
    }
    section.chart = std::move(chart);

    const auto addRow = [&](Message title, const std::function<Message(const Tally&)>& figure) {
        std::vector<Statement>& row = section.table.rows.emplace_back(1, Statement{std::move(title)});
        for (const Players& each : players)
            row.push_back({each.tally->games > 0 ? figure(*each.tally) : Message::verbatim("–")});
    };
    addRow(Message::tr("Games"), [](const Tally& tally) { return decimalText(static_cast<double>(tally.games), 0); });
    for (const TeamWins& team : teams)
        addRow(seatsText(team.seats), [&](const Tally& tally) { return rateText(tally.winRate(team.index)); });
    if (teams.size() > 1) {
        addRow(Message::tr("Gap between the seats’ win rates"), [&](const Tally& tally) {
            const Estimate gap = fairness.gapFor(tally).times(100);
            return meanText({gap.value, std::max(gap.low, 0.0), gap.high});
        });
    }
    addRow(Message::tr("No winner"), [](const Tally& tally) { return rateText(tally.noWinner()); });
    const LengthWords length(*result.scenario);
    addRow(length.meanTitle(), [&](const Tally& tally) { return length.mean(tally.meanRounds()); });
    return section;
}

} // namespace hexwright::balance
