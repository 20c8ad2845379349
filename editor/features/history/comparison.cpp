#include "history/comparison.h"

#include "qtbase/text.h"

namespace hexwright {
namespace {

/// In the order of Change. The signs tell them apart without their colours.
constexpr std::array<std::pair<MarkKind, char16_t>, 3> looksOfChanges{
    {{MarkKind::Preview, u'+'}, {MarkKind::Erase, u'−'}, {MarkKind::Changed, u'~'}}};

} // namespace

QString Comparison::scenario() const
{
    return qstring(m_scenario);
}

void Comparison::setShowsBefore(bool before)
{
    m_showsBefore = before;
    showMap(m_scenario);
}

void Comparison::compare(Version before, Version after, const std::string& scenario)
{
    m_outcome.differences.clear();
    m_remark.clear();
    setRows({});
    emit changed();
    m_job.start(
        tr("Comparing…"), compared, std::tuple(std::move(before), std::move(after)),
        [this, scenario](Outcome outcome) { show(std::move(outcome), scenario); },
        [this](const QString& cause) { clear(cause); });
}

void Comparison::clear(const QString& remark)
{
    m_job.cancel();
    m_outcome = {};
    m_remark = remark;
    m_showsBefore = false;
    setRows({});
    showMap({});
}

void Comparison::pointOut(int row)
{
    if (row < 0 || row >= std::ssize(m_outcome.differences))
        return;
    const Difference& difference = m_outcome.differences[row];
    if (!difference.scenario.empty() && difference.scenario != m_scenario)
        showMap(difference.scenario);
    m_board.pointOut(difference.at);
}

Comparison::Outcome Comparison::compared(const Version& before, const Version& after, const Progress& progress)
{
    constexpr int steps = 4;
    progress.report(0, steps);
    Outcome outcome{before()};
    progress.report(1, steps);
    outcome.after = after();
    progress.report(2, steps);
    outcome.differences = differences(outcome.before, outcome.after);
    progress.report(3, steps);
    for (const Difference& difference : outcome.differences) {
        if (const ProjectScenario* scenario = outcome.after.findScenario(difference.scenario)) {
            const auto [kind, sign] = looksOfChanges.at(static_cast<std::size_t>(difference.change));
            markCells(outcome.overlays[scenario->name], scenario->grid, difference.at, kind, QChar(sign));
            if (difference.what == "piece" && difference.at.size() == 2)
                outcome.overlays[scenario->name].trails.push_back({difference.at});
        }
    }
    return outcome;
}

void Comparison::show(Outcome outcome, const std::string& scenario)
{
    m_outcome = std::move(outcome);
    std::vector<Row> rows;
    rows.reserve(m_outcome.differences.size());
    for (const Difference& difference : m_outcome.differences) {
        rows.push_back({.key = QString::number(rows.size()),
                        .title = sentence(difference.text),
                        .detail = qstring(difference.scenario)});
    }
    setRows(rows);
    m_remark = rows.empty() ? tr("There is no difference.") : QString();
    if (!m_outcome.overlays.empty() && !m_outcome.overlays.contains(scenario))
        showMap(m_outcome.overlays.begin()->first);
    else if (m_outcome.after.findScenario(scenario) == nullptr && !m_outcome.after.scenarios.empty())
        showMap(m_outcome.after.scenarios.front()->name);
    else
        showMap(scenario);
}

void Comparison::showMap(const std::string& scenario)
{
    const Project& project = m_showsBefore ? m_outcome.before : m_outcome.after;
    const ProjectScenario* held =
        m_showsBefore ? earlierVersion(project, m_outcome.after, scenario) : project.findScenario(scenario);
    const auto overlay = m_outcome.overlays.find(scenario);
    const bool another = scenario != m_scenario || m_board.board().tiles.empty();
    m_scenario = scenario;
    m_board.show(held == nullptr ? BoardView() : viewOf(resolve(project, *held)),
                 overlay == m_outcome.overlays.end() ? BoardOverlay() : overlay->second);
    if (another)
        emit m_board.boardReplaced();
    emit changed();
}

} // namespace hexwright
