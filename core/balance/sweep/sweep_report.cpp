#include "balance/sweep/sweep_report.h"

#include "balance/ledger_figures.h"
#include "balance/sweep/sweep_sections.h"
#include "balance/wording.h"
#include "view/rule_words.h"

namespace hexwright::balance {
namespace {

Statement standingCell(std::span<const Judgement> judgements)
{
    switch (verdictOfPoint(judgements)) {
    case PointVerdict::Met: return {Message::tr("Met"), Tone::Good};
    case PointVerdict::MetInNoise: return {Message::tr("Met, but not yet certain"), Tone::Doubtful};
    case PointVerdict::MissedInNoise: return {Message::tr("Missed, but not yet certain"), Tone::Bad};
    case PointVerdict::Missed: break;
    case PointVerdict::Unjudged: return {judgements.empty() ? Message() : Message::tr("Not judged"), Tone::Doubtful};
    }
    const auto missed =
        std::ranges::find_if(judgements, [](const Judgement& each) { return each.missed() && !each.withinNoise(); });
    return {Message::tr("Missed: %1").arg(missed->title()), Tone::Bad};
}

Statement verdictCell(const SweepResult& result, std::size_t index, const std::optional<PointFigures>& figures)
{
    const SweepPoint& point = result.points[index];
    const Message problem = point.problem();
    if (!figures)
        return {problem.empty() ? Message::tr("Not played") : Message::tr("Not played: %1").arg(problem),
                Tone::Doubtful};
    Statement verdict = standingCell(figures->judgements);
    const auto remark = [&](Message text) {
        verdict.text = verdict.text.empty() ? std::move(text) : Message::tr("%1 · %2").arg(verdict.text).arg(text);
    };
    if (!result.finished(index))
        remark(Message::tr("Games so far: %1").arg(point.tally.games));
    if (!problem.empty()) {
        const auto lost =
            std::ranges::count_if(point.maps, [](const auto& map) { return !map.second.problem.empty(); });
        remark(Message::tr("Maps left out: %1 (%2)").arg(lost).arg(problem));
    }
    return verdict;
}

std::vector<Message> axisHeadings(const SweepPlan& plan)
{
    std::vector<Message> headings(plan.axes.size());
    std::ranges::transform(plan.axes, headings.begin(),
                           [](const SweepAxis& axis) { return Message::verbatim(axis.id); });
    return headings;
}

std::vector<Statement> valueCells(const SweepPlan& plan, std::size_t point)
{
    std::vector<Statement> cells;
    for (std::string& value : plan.valuesAt(point))
        cells.push_back({Message::verbatim(std::move(value))});
    return cells;
}

void addFigureCells(std::vector<Statement>& row, const SweepPoint& point, const PointFigures& figures,
                    std::span<const int> seats, LengthWords length)
{
    row.push_back({decimalText(static_cast<double>(point.tiles()), 0)});
    for (const int seat : seats) {
        const std::optional<Estimate> rate = rateOfSeat(point, figures, seat);
        row.push_back({rate ? rateText(*rate) : Message::verbatim("–")});
    }
    if (seats.empty())
        row.push_back({rateText(figures.gap)});
    row.push_back({percentText(figures.noWinner.value)});
    row.push_back({length.mean(figures.rounds)});
    row.push_back({length.of(point.tally.rounds.median(), 0)});
    if (length.countsActions)
        row.push_back({decimalText(meanOf(point.tally.actions, point.tally.games))});
    if (figures.minutes && !length.isTime)
        row.push_back({meanText(*figures.minutes, 0)});
}

/// From the worst hero's wins to the best one's.
Message spreadOfField(const Tally& tally)
{
    std::set<double> rates;
    for (const auto& [hero, record] : tally.heroes)
        rates.insert(meanOf(record.wins, record.games));
    return rates.empty()
               ? Message::verbatim("–")
               : Message::tr("%1 to %2").arg(percentText(*rates.begin(), 0)).arg(percentText(*rates.rbegin(), 0));
}

ReportSection pointsSection(const SweepResult& result, const SweepFigures& figures, bool paced)
{
    ReportSection section{Message::tr("Each variation")};
    const std::vector<int> seats = seatsShown(result);
    std::vector<Message>& headings = section.table.headings = axisHeadings(result.plan);
    headings.push_back(Message::tr("Tiles"));
    for (const int seat : seats)
        headings.push_back(Message::tr("Seat %1").arg(seat));
    if (seats.empty())
        headings.push_back(Message::tr("Gap between seats"));
    headings.push_back(Message::tr("No winner"));
    const LengthWords length(*result.scenario);
    headings.push_back(length.meanTitle());
    headings.push_back(length.isTime ? Message::tr("Median time") : Message::tr("Median rounds"));
    if (length.countsActions)
        headings.push_back(Message::tr("Average actions"));
    if (paced && !length.isTime)
        headings.push_back(Message::tr("Average minutes"));
    const bool paired = result.plan.batch.lineup.pairHeroes;
    if (paired)
        headings.push_back(heroesTitleUnder(result.scenario->rules));

    std::vector<Statement> verdicts;
    for (std::size_t point = 0; point < figures.size(); ++point) {
        std::vector<Statement>& row = section.table.rows.emplace_back(valueCells(result.plan, point));
        if (figures[point])
            addFigureCells(row, result.points[point], *figures[point], seats, length);
        row.resize(headings.size(), {Message::verbatim("–")});
        if (paired)
            row.back() = {spreadOfField(result.points[point].tally)};
        verdicts.push_back(verdictCell(result, point, figures[point]));
    }
    if (std::ranges::any_of(verdicts, [](const Statement& verdict) { return !verdict.text.empty(); })) {
        headings.push_back(Message::tr("Verdict"));
        for (std::size_t point = 0; point < figures.size(); ++point)
            section.table.rows[point].push_back(std::move(verdicts[point]));
    }
    return section;
}

/// The lowest and the highest mean of any map.
std::pair<double, double> extremesOf(std::span<const MapSum> maps)
{
    const auto mean = [](const MapSum& map) { return static_cast<double>(map.sum) / static_cast<double>(map.games); };
    const auto [lowest, highest] = std::ranges::minmax(maps, {}, mean);
    return {mean(lowest), mean(highest)};
}

std::optional<ReportSection> mapSpreadSection(const SweepResult& result)
{
    ReportSection section{Message::tr("From map to map")};
    section.table.headings = axisHeadings(result.plan);
    section.table.headings.insert(section.table.headings.end(), {Message::tr("Maps"), Message::tr("Average rounds"),
                                                                 Message::tr("Best seat’s wins")});
    for (std::size_t index = 0; index < result.points.size(); ++index) {
        const SweepPoint& point = result.points[index];
        const std::vector<MapSum> lengths = sumsByMap(point, &GamesOnMap::rounds);
        if (lengths.size() < 2 || point.seats.empty())
            continue;
        const auto rounds = extremesOf(lengths);
        const auto wins =
            extremesOf(sumsByMap(point, [](const GamesOnMap& map) { return std::ranges::max(map.wins); }));
        std::vector<Statement>& row = section.table.rows.emplace_back(valueCells(result.plan, index));
        row.push_back({decimalText(static_cast<double>(lengths.size()), 0)});
        row.push_back({Message::tr("%1 to %2").arg(decimalText(rounds.first)).arg(decimalText(rounds.second))});
        row.push_back({Message::tr("%1 to %2").arg(percentText(wins.first, 0)).arg(percentText(wins.second, 0))});
    }
    section.statements.push_back(
        {Message::tr("The lowest and the highest of any one map. Each has few games, so chance plays a part. Seats "
                     "that are even over all maps need not be so on each.")});
    return section.table.rows.empty() ? std::nullopt : std::optional(section);
}

Message sweepBasis(const SweepResult& result)
{
    Message basis = Message::tr("%1 · Variations: %2 · Games planned for each: %3")
                        .arg(basisText(result.plan.batch, result.games()))
                        .arg(std::ssize(result.points))
                        .arg(result.shard.of(result.plan.batch.games).size());
    return withRevisionAndShard(std::move(basis), result.revision, result.shard);
}

} // namespace

Report sweepReport(const SweepResult& result, const std::optional<Pace>& pace)
{
    const SweepFigures figures = figuresOf(result, pace);
    Report report{.title = Message::tr("Sweep of “%1”").arg(result.scenario->name), .basis = sweepBasis(result)};
    report.sections = {answerSection(result, figures, pace), pointsSection(result, figures, pace.has_value())};
    for (const std::optional<ReportSection>& section :
         {sweepLengthSection(result, figures, pace.has_value()), sweepWinSection(result, figures),
          heroTableSection(result), mapSpreadSection(result)}) {
        if (section)
            report.sections.push_back(*section);
    }
    return report;
}

std::string pointTitle(const SweepPlan& plan, std::size_t point)
{
    const std::vector<std::string> values = plan.valuesAt(point);
    std::string title;
    for (std::size_t axis = 0; axis < values.size(); ++axis)
        title.append(axis == 0 ? "" : " ").append(plan.axes[axis].id).append("=").append(values[axis]);
    return title;
}

} // namespace hexwright::balance
