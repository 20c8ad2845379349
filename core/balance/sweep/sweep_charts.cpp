#include "balance/charts.h"
#include "balance/sweep/sweep_report.h"
#include "balance/sweep/sweep_sections.h"
#include "balance/wording.h"

namespace hexwright::balance {
namespace {

bool anyFigures(const SweepFigures& figures)
{
    return std::ranges::any_of(figures, [](const auto& each) { return each.has_value(); });
}

/// Lines if one axis runs through ordered values, or if bars would be too many.
Chart chartOverPoints(const SweepPlan& plan)
{
    constexpr std::size_t mostBars = 30;
    const SweepAxis& first = plan.axes.front();
    const bool alone = plan.axes.size() == 1;
    const bool ordered = first.kind() == AxisKind::Size || first.values.front().find_first_of("-0123456789") == 0;
    Chart chart{.kind = (alone && ordered && plan.points() > 1) || plan.points() > mostBars ? Chart::Kind::Lines
                                                                                            : Chart::Kind::Bars};
    if (alone)
        chart.categoryTitle = Message::verbatim(first.id);
    for (std::size_t point = 0; point < plan.points(); ++point)
        chart.categories.push_back(Message::verbatim(alone ? first.values[point] : pointTitle(plan, point)));
    return chart;
}

ChartBand targetBand(Band band, double unit)
{
    return {band.least * unit, band.most * unit, Message::tr("Target")};
}

} // namespace

std::vector<int> seatsShown(const SweepResult& result)
{
    constexpr std::size_t mostSeatsShown = 4;
    const std::set<int> seats = result.seats();
    return seats.size() > mostSeatsShown ? std::vector<int>() : std::vector(seats.begin(), seats.end());
}

std::optional<ReportSection> sweepLengthSection(const SweepResult& result, const SweepFigures& figures, bool paced)
{
    if (!anyFigures(figures))
        return std::nullopt;
    const Targets& targets = result.scenario->targets;
    const bool inMinutes = paced && (targets.minutes || !targets.rounds);
    Chart chart = chartOverPoints(result.plan);
    chart.valueTitle =
        LengthWords(*result.scenario).isTime ? Message::tr("Average seconds") : Message::tr("Average rounds");
    if (inMinutes)
        chart.valueTitle = Message::tr("Average minutes");
    if (const std::optional<Band>& band = inMinutes ? targets.minutes : targets.rounds)
        chart.band = targetBand(*band, 1);
    std::vector<ChartValue>& data = chart.series.emplace_back().data;
    for (const std::optional<PointFigures>& point : figures) {
        data.push_back({.missing = true});
        if (point) {
            const Estimate& length = inMinutes ? *point->minutes : point->rounds;
            data.back() = {length.value, length.low, length.high, meanText(length)};
        }
    }
    return ReportSection{.title = Message::tr("How long it plays"), .chart = std::move(chart), .chartOnly = true};
}

std::optional<ReportSection> sweepWinSection(const SweepResult& result, const SweepFigures& figures)
{
    if (!anyFigures(figures))
        return std::nullopt;
    const Targets& targets = result.scenario->targets;
    Chart chart = chartOverPoints(result.plan);
    chart.percent = true;
    const auto addSeries = [&](Series series, const auto& rateAt) {
        for (std::size_t point = 0; point < figures.size(); ++point) {
            const std::optional<Estimate> rate = figures[point] ? rateAt(point) : std::nullopt;
            series.data.push_back(rate ? rateDatum(*rate) : ChartValue{.missing = true});
        }
        chart.series.push_back(std::move(series));
    };
    for (const int seat : seatsShown(result)) {
        addSeries({Message::tr("Seat %1").arg(seat), seat},
                  [&](std::size_t point) { return rateOfSeat(result.points[point], *figures[point], seat); });
    }
    if (chart.series.empty()) {
        addSeries({}, [&](std::size_t point) { return std::optional(figures[point]->gap); });
        chart.valueTitle = Message::tr("Gap between seats");
        if (targets.gap)
            chart.band = targetBand({0, *targets.gap}, 0.01);
    } else {
        chart.valueTitle = Message::tr("Share of games");
        if (targets.winRate && targets.seatWinRates.empty())
            chart.band = targetBand(*targets.winRate, 0.01);
    }
    return ReportSection{.title = Message::tr("Who wins"), .chart = std::move(chart), .chartOnly = true};
}

} // namespace hexwright::balance
