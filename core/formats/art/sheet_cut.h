#pragma once

#include <QImage>

#include <optional>
#include <vector>

namespace hexwright {

/// How tiles lie on a sheet, in pixels.
struct SheetCut {
    int width = 64;
    int height = 64;
    int margin = 0; ///< round them all
    int spacing = 0;

    /// How many fit, across and down.
    [[nodiscard]] QSize tilesIn(QSize sheet) const;
    /// Row after row.
    [[nodiscard]] std::vector<QRect> partsOf(QSize sheet) const;

    bool operator==(const SheetCut&) const = default;
};

/// By a size in its name, as in "ground_32x48", or else by the hexes that it shows. Nothing if it seems to be one tile.
std::optional<SheetCut> guessSheetCut(const QString& name, const QImage& sheet);

} // namespace hexwright
