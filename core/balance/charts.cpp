#include "balance/charts.h"

namespace hexwright::balance {

ChartValue rateDatum(const Estimate& rate)
{
    return {rate.value, rate.low, rate.high, rateText(rate)};
}

Chart winChart(const Tally& tally, std::span<const SeatTeam> seats, const Targets& targets)
{
    Chart chart{.series = {{}}, .valueTitle = Message::tr("Share of games"), .percent = true};
    const auto addRow = [&](Message title, int seat, std::int64_t games) {
        chart.categories.push_back(std::move(title));
        chart.categorySeats.push_back(seat);
        chart.series.front().data.push_back(rateDatum(rateOf(games, tally.games)));
    };
    const std::vector<TeamWins> teams = teamWinsOf(tally, seats);
    std::int64_t wins = 0;
    for (const TeamWins& team : teams) {
        addRow(seatsText(team.seats), team.seats.front(), team.wins);
        wins += team.wins;
    }
    for (const auto& [title, games] : {std::pair(Message::tr("The wild side"), tally.losses),
                                       {Message::tr("Draw"), tally.draws},
                                       {Message::tr("Round limit"), tally.limits}}) {
        if (games > 0)
            addRow(title, 0, games);
    }
    if (teams.size() > 1 && wins > 0)
        chart.reference = rateOf(wins, tally.games * std::ssize(teams)).value;
    if (targets.winRate && targets.seatWinRates.empty())
        chart.band = {targets.winRate->least / 100.0, targets.winRate->most / 100.0, Message::tr("Target")};
    return chart;
}

Chart roundsChart(std::span<const NamedHistogram> histograms, LengthWords words)
{
    constexpr int fewestColumns = 9;
    constexpr int mostColumns = 50;
    Chart chart{.kind = Chart::Kind::Columns,
                .categoryTitle = words.axisTitle(),
                .valueTitle = Message::tr("Share of games"),
                .percent = true};
    Histogram all;
    for (const NamedHistogram& histogram : histograms)
        all += *histogram.rounds;
    // Empty rounds to both sides show how narrow a narrow spread is.
    const int spare = std::max(fewestColumns - (all.percentile(1) - all.percentile(0) + 1), 0);
    const int first = std::min(all.percentile(0), std::max(all.percentile(0) - spare / 2, 1));
    const int width = (all.percentile(1) - first) / mostColumns + 1;
    const int columns = std::max((all.percentile(1) - first) / width + 1, fewestColumns);
    for (int column = 0; column < columns; ++column) {
        const int from = first + column * width;
        const std::string last = width == 1 ? "" : "–" + words.of(from + width - 1, 0).english();
        chart.categories.push_back(Message::verbatim(words.of(from, 0).english() + last));
    }
    for (const NamedHistogram& histogram : histograms) {
        std::vector<std::int64_t> counts(columns);
        for (const auto& [round, games] : histogram.rounds->counts())
            counts[(round - first) / width] += games;
        Series& series = chart.series.emplace_back(Series{histogram.name});
        for (const std::int64_t games : counts) {
            const double share = rateOf(games, histogram.games).value;
            series.data.push_back({.value = share, .text = percentText(share)});
        }
    }
    if (const Histogram& marked = *histograms.front().rounds; !marked.empty())
        chart.marks.push_back({(marked.median() - first - (width - 1) / 2.0) / width, Message::tr("Median")});
    return chart;
}

Chart leadChart(const Tally& tally, std::span<const SeatTeam> seats, LengthWords words)
{
    Chart chart{.kind = Chart::Kind::Stack,
                .categoryTitle = words.axisTitle(),
                .valueTitle = Message::tr("Share of the games still going"),
                .percent = true};
    const auto few = std::ranges::find_if(tally.leads, [&](const Lead& lead) { return lead.games * 20 < tally.games; });
    const std::span leads(tally.leads.begin(), few);
    for (std::size_t round = 1; round <= leads.size(); ++round)
        chart.categories.push_back(words.of(static_cast<double>(round), 0));
    for (const TeamWins& team : teamWinsOf(tally, seats)) {
        Series& series = chart.series.emplace_back(Series{seatsText(team.seats), team.seats.front()});
        for (const Lead& lead : leads) {
            const Estimate rate = rateOf(lead.seats[team.index], lead.games);
            series.data.push_back({.value = rate.value, .text = rateText(rate)});
        }
    }
    return chart;
}

ReportTable tableOfMeetings(Message heading, std::span<const Message> names,
                            const std::function<Message(std::size_t, std::size_t)>& rateAgainst)
{
    constexpr std::size_t mostWithRoom = 6;
    ReportTable table{{std::move(heading)}};
    for (std::size_t one = 0; one < names.size(); ++one) {
        table.headings.push_back(names.size() > mostWithRoom ? names[one] : Message::tr("against %1").arg(names[one]));
        table.rows.push_back({{names[one]}});
        for (std::size_t other = 0; other < names.size(); ++other) {
            const Message rate = rateAgainst(one, other);
            table.rows.back().push_back({rate.empty() ? Message::verbatim("–") : rate});
        }
    }
    return table;
}

ReportTable tableOfBars(const Chart& chart, Message heading)
{
    ReportTable table{{std::move(heading)}};
    for (const Message& category : chart.categories)
        table.rows.push_back({{category}});
    for (const Series& series : chart.series) {
        table.headings.push_back(series.name.empty() ? chart.valueTitle : series.name);
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            table.rows[row].push_back({series.data[row].text});
    }
    return table;
}

} // namespace hexwright::balance
