#pragma once

#include "base/progress.h"
#include "model/scenario.h"

#include <QByteArray>
#include <QRect>

class QPainter;

namespace hexwright {

struct Token;

/// The cells of a picture, numbered row by row from 0, with no margin or spacing.
struct SheetGrid {
    QSize cell;
    int columns = 1;
    int rows = 1;

    [[nodiscard]] QSize size() const { return {columns * cell.width(), rows * cell.height()}; }
    [[nodiscard]] QRect rectOf(int index) const
    {
        return {QPoint(index % columns * cell.width(), index / columns * cell.height()), cell};
    }
};

/// About square. Throws an Error if that is too much for one picture.
SheetGrid sheetGridFor(QSize cell, int count);

/// Paints in pixels, round the middle of the cell with this number.
using PaintSheetCell = std::function<void(QPainter& painter, int index)>;

/// A PNG of the first `count` cells.
QByteArray paintSheet(const SheetGrid& sheet, int count, const PaintSheetCell& paint, const Progress& progress);
/// In board units.
void paintSheetToken(QPainter& painter, Tiling tiling, Token token);

/// One picture of all that a game engine needs to draw a scenario plainly: first the tiles, then the pieces.
struct TileSheet : SheetGrid {
    /// What each of the first cells shows: every type, plain and in the order of TileTypeIndex, and then each other
    /// pairing of type, level and owner that the map has.
    std::vector<Tile> tiles;
    /// The cell of each of the scenario's pieces. Those that look alike share one.
    std::vector<int> pieces;
    QByteArray png;

    /// Of a tile of the map, or a plain tile of any type.
    [[nodiscard]] int indexOf(Tile tile) const;
};

/// A hex or a square fills each cell, so 60 × 52 suits hexes. Throws an Error if there is too much for one picture.
TileSheet makeTileSheet(const Scenario& scenario, QSize cell, const Progress& progress = {});

} // namespace hexwright
