#include "resize/resizer.h"

#include "model/game_type.h"
#include "qtbase/text.h"

namespace hexwright {

Resizer::Resizer(Document& document) : m_document(document)
{
    connect(&document, &Document::settled, this, &Resizer::refresh);
    connect(&document, &Document::settled, this, &Resizer::changed);
}

bool Resizer::dropsPieces() const
{
    return m_result && std::ranges::any_of(m_result->losses, &Loss::isPiece);
}

bool Resizer::losesMuch() const
{
    return m_result && std::ranges::any_of(m_result->losses, &Loss::changesTheLevel);
}

QSize Resizer::size() const
{
    const auto [width, height] = boardSizeOf(m_document.scenario());
    return {std::clamp(width, 1, longestSide()), std::clamp(height, 1, longestSide())};
}

void Resizer::preview(int grow, int side, bool stretch)
{
    want({grow, static_cast<Side>(side), stretch});
}

void Resizer::previewSize(int width, int height)
{
    want({.size = BoardSize{width, height}});
}

void Resizer::want(const Resize& resize)
{
    if (!std::exchange(m_wanted, resize))
        showNothing({});
    refresh();
}

void Resizer::pointOut(int loss)
{
    if (m_result && loss >= 0 && loss < std::ssize(m_result->losses))
        m_board.pointOut(m_result->losses[loss].at);
}

void Resizer::apply()
{
    if (!ready())
        return;
    const Patch patch = takeResized(std::move(m_result->scenario));
    close();
    if (m_document.apply(patch))
        emit applied();
}

void Resizer::close()
{
    m_job.cancel();
    m_wanted.reset();
    m_result.reset();
    m_board.show({}, {});
    emit changed();
}

Resizer::Plan Resizer::planned(const Scenario& scenario, const Resize& resize, const Progress& progress)
{
    Plan plan{resized(scenario, resize, progress)};
    const Resized& result = plan.resized;
    plan.board = viewOf(result.scenario);
    // What goes stays on view, under its mark.
    for (const Cell cell : result.removed)
        plan.board.tiles.set(cell, scenario.tiles.at(cell).withoutLook());
    markCells(plan.overlay, scenario.grid, result.added, MarkKind::Preview);
    markCells(plan.overlay, scenario.grid, result.removed, MarkKind::Erase);
    const std::vector<Token> tokens = viewOf(scenario).tokens;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (const std::optional<Cell> to = result.places[index]; !to)
            plan.overlay.ghostTokens.push_back(tokens[index]);
        else if (*to != tokens[index].at && !scenario.rules->board) // ranks would be a thicket of arrows
            plan.overlay.trails.push_back({{tokens[index].at, *to}});
    }
    return plan;
}

void Resizer::refresh()
{
    if (!m_wanted)
        return;
    m_result.reset();
    m_job.start(
        tr("Working out the new map…"), planned, std::tuple(m_document.scenario(), *m_wanted),
        [this](Plan plan) { show(std::move(plan)); }, [this](const QString& cause) { showNothing(cause); });
    emit changed();
}

void Resizer::show(Plan plan)
{
    std::vector<Row> rows;
    rows.reserve(plan.resized.losses.size());
    for (const Loss& loss : plan.resized.losses)
        rows.push_back(
            {.key = QString::number(rows.size()), .title = sentence(loss.what), .marked = loss.changesTheLevel()});
    m_losses.setRows(rows);
    m_summary = tr("Tiles: %L1 → %L2").arg(m_document.scenario().tiles.size()).arg(plan.resized.scenario.tiles.size());
    m_problem.clear();
    m_result = std::move(plan.resized);
    m_board.show(std::move(plan.board), std::move(plan.overlay));
    emit m_board.boardReplaced();
    emit changed();
}

void Resizer::showNothing(const QString& problem)
{
    m_losses.setRows({});
    m_summary.clear();
    m_problem = problem;
    m_board.show(viewOf(m_document.scenario()), {});
    emit m_board.boardReplaced();
    emit changed();
}

} // namespace hexwright
