#include "preview/preview_board.h"

namespace hexwright {
namespace {

constexpr std::size_t mostMarksAtOnce = 10'000;

void markEvenly(BoardOverlay& overlay, std::span<const Cell> cells, MarkKind kind, const QString& label)
{
    for (std::size_t index = 0; index < cells.size(); index += 1 + cells.size() / mostMarksAtOnce)
        overlay.marks.push_back({cells[index], kind, label});
}

} // namespace

void PreviewBoard::show(BoardView board, BoardOverlay overlay)
{
    m_board = std::move(board);
    m_overlay = std::move(overlay);
    m_ownMarks = m_overlay.marks.size();
    emit boardChanged();
    emit overlayChanged();
}

void PreviewBoard::pointOut(std::span<const Cell> cells)
{
    m_overlay.marks.resize(m_ownMarks);
    markEvenly(m_overlay, cells, MarkKind::Aim, {});
    emit overlayChanged();
    if (!cells.empty())
        emit revealRequested(cells.front());
}

void markCells(BoardOverlay& overlay, GridKind grid, std::span<const Cell> cells, MarkKind kind, const QString& label)
{
    if (cells.size() < mostMarksAtOnce) {
        markEvenly(overlay, cells, kind, label);
        return;
    }
    TileMap patch;
    for (const Cell cell : cells)
        patch.set(cell, plainTile);
    std::vector<Cell> outline;
    std::ranges::copy_if(cells, std::back_inserter(outline), [&](Cell cell) {
        return !std::ranges::all_of(directions(grid), [&](Cell step) { return patch.contains(cell + step); });
    });
    markEvenly(overlay, outline, kind, label);
}

} // namespace hexwright
