#include "report/sweep_forms.h"

#include "balance/sweep/point_figures.h"
#include "balance/sweep/sweep_json.h"
#include "balance/sweep/sweep_report.h"
#include "balance/tune/tune_run_json.h"
#include "balance/wording.h"
#include "files/files.h"
#include "qtbase/paths.h"

namespace hexwright {
namespace {

/// Also gives the headings, which are the same for every point.
CsvRow sweepCsvRow(const balance::SweepResult& result, std::size_t index, const std::set<int>& seats,
                   const std::optional<balance::PointFigures>& figures, CsvRow& headings)
{
    const balance::SweepPoint& point = result.points[index];
    CsvRow row = result.plan.valuesAt(index);
    headings.clear();
    for (const balance::SweepAxis& axis : result.plan.axes)
        headings.push_back(axis.id);
    const auto add = [&](std::string heading, std::string cell) {
        headings.push_back(std::move(heading));
        row.push_back(std::move(cell));
    };
    const auto addFigure = [&](const std::string& heading, const std::optional<balance::Estimate>& figure) {
        add(heading, figure ? balance::realJson(figure->value) : "");
        add(heading + " low", figure ? balance::realJson(figure->low) : "");
        add(heading + " high", figure ? balance::realJson(figure->high) : "");
    };
    add("bots", botsText(result.plan.batch.lineup).english());
    add("games", std::to_string(point.tally.games));
    add("tiles", figures ? std::to_string(point.tiles()) : "");
    for (const int seat : seats)
        addFigure("seat " + std::to_string(seat) + " rate", figures ? rateOfSeat(point, *figures, seat) : std::nullopt);
    addFigure("gap", figures ? std::optional(figures->gap) : std::nullopt);
    addFigure("no winner", figures ? std::optional(figures->noWinner) : std::nullopt);
    addFigure("rounds", figures ? std::optional(figures->rounds) : std::nullopt);
    addFigure("minutes", figures ? figures->minutes : std::nullopt);
    add("verdict", figures ? std::string(nameOf(verdictOfPoint(figures->judgements))) : "");
    add("problem", point.problem().english());
    return row;
}

} // namespace

ResultForms formsOf(const balance::SweepResult& result, const std::optional<balance::Pace>& pace)
{
    ResultForms forms{sweepReport(result, pace), writeSweepJson(result, pace), {CsvRow()}};
    const balance::SweepFigures figures = figuresOf(result, pace);
    const std::set<int> seats = result.seats();
    for (std::size_t point = 0; point < figures.size(); ++point) {
        CsvRow row = sweepCsvRow(result, point, seats, figures[point], forms.csv.front());
        forms.csv.front().insert(forms.csv.front().end(), {"pace", "edition", "median rounds"});
        row.insert(row.end(), {pace ? pace->originName() : "", std::to_string(result.plan.batch.edition)});
        row.push_back(figures[point] ? balance::realJson(result.points[point].tally.rounds.median()) : "");
        forms.csv.push_back(std::move(row));
    }
    return forms;
}

ResultForms formsOf(const balance::TuneRun& run, const std::optional<balance::Pace>& /*pace*/)
{
    return {run.tuning ? run.tuning->report : Report(), writeTuneJson(run), {}};
}

ResultForms formsOf(const balance::AnyResult& result, const std::optional<balance::Pace>& pace)
{
    return std::visit([&](const auto& each) { return formsOf(each, pace); }, result);
}

ResultLabel labelOf(const balance::AnyResult& result)
{
    return {scenarioOf(result).name, std::string(kindOf(result)), gamesOf(result),
            botsText(planOf(result).lineup).english() + (planOf(result).expertGames ? " + skills" : "")};
}

balance::PacedResult readResultFile(const QString& path)
{
    return namingFile(path, [&] { return balance::readResultJson(stringView(utf8Text(readFile(path)))); });
}

} // namespace hexwright
