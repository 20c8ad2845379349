#pragma once

#include "canvas/board_canvas.h"
#include "edit/scenario_edits.h"
#include "editor/support/editor_fixture.h"
#include "grid/footprints.h"
#include "grid/hex.h"

namespace hexwright {

using Cells = std::vector<Cell>;

/// The window on one scenario, "Map": a hexagon of 61 plain tiles round 4,4.
class DrawingDesk : public EditorFixture {
public:
    explicit DrawingDesk(const QString& preferences = {}) : EditorFixture(preferences)
    {
        Project blank;
        applyPatch(blank, addScenario("Map", defaultRules()));
        document().reset(blank, false);
        settle();
    }

    EditController& edit() { return workspace().edit; }
    BoardCanvas& canvas() { return *window().findChild<BoardCanvas*>("canvas"); }
    QPoint spot(Cell cell) { return canvas().mapToScene(canvas().positionOf(cell)).toPoint(); }

    void prepare(const std::function<void(ProjectScenario&)>& change)
    {
        document().apply(changeScenario(scenario().name, {}, change));
        settle();
    }

    /// Presses on the first point, and releases on the last.
    void trace(const std::vector<QPoint>& points, Qt::KeyboardModifiers keys = {},
               Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseMove(&window(), points.front());
        QTest::mousePress(&window(), button, keys, points.front());
        for (const QPoint point : points)
            QTest::mouseEvent(QTest::MouseMove, &window(), Qt::NoButton, keys, point);
        QTest::mouseRelease(&window(), button, keys, points.back());
        settle();
    }

    void dragWith(Qt::KeyboardModifiers keys, Cell from, Cell to) { trace({spot(from), spot(to)}, keys); }
    void clickWith(Qt::KeyboardModifiers keys, Cell cell) { trace({spot(cell)}, keys); }
    void rightClick(Cell cell) { trace({spot(cell)}, {}, Qt::RightButton); }
    void undo() { press(Qt::CTRL | Qt::Key_Z); }

    Cells tilesOf(Terrain terrain)
    {
        Cells cells;
        scenario().tiles.forEach([&](Cell cell, Tile /*tile*/) {
            if (scenario().terrainAt(cell) == terrain)
                cells.push_back(cell);
        });
        return cells;
    }

    /// The cells that the overlay shows in this way.
    Cells shown(PlacedSheet::Look look)
    {
        Cells cells;
        for (const PlacedSheet& placed : edit().overlay().editMarks.sheets) {
            forEachCellIn(placed.sheet->bounds, [&](Cell cell) {
                if (placed.look == look && placed.sheet->at(cell).exists())
                    cells.push_back(placed.way(cell));
            });
        }
        for (const CellMark& mark : edit().overlay().marks) {
            if (look == PlacedSheet::Look::Selected && mark.kind == MarkKind::Selected)
                cells.push_back(mark.at);
        }
        return sortedCells(cells);
    }

    Cells ghost() { return shown(PlacedSheet::Look::Ghost); }
    Cells selected() { return shown(PlacedSheet::Look::Selected); }
};

} // namespace hexwright
