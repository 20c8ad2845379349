#pragma once

#include "canvas/board_controller.h"

namespace hexwright {

/// A board with marks, which can only be looked at.
class PreviewBoard : public hexwright::BoardController {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Whoever makes the preview owns its board")

public:
    [[nodiscard]] bool pansByDragging() const override { return true; }

    void show(BoardView board, BoardOverlay overlay);
    /// Makes these cells stand out in place of the last ones, and brings the first into view.
    void pointOut(std::span<const Cell> cells);

private:
    std::size_t m_ownMarks = 0;
};

/// Of more cells than can be drawn quickly, it marks those on the outline.
void markCells(BoardOverlay& overlay, GridKind grid, std::span<const Cell> cells, MarkKind kind,
               const QString& label = {});

} // namespace hexwright
