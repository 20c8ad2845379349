#include "formats/art/sheet_cut.h"

#include "formats/art/silhouette.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

/// The sizes of tile that fill a side of the sheet exactly.
std::vector<int> tileSidesFilling(int side, int margin, int spacing)
{
    constexpr int smallest = 12;
    constexpr int largest = 640;
    std::vector<int> sides;
    for (int tile = smallest; tile <= std::min(largest, side - 2 * margin); ++tile) {
        if ((side - 2 * margin + spacing) % (tile + spacing) == 0)
            sides.push_back(tile);
    }
    return sides;
}

/// Of some tiles from all over the sheet, the share that are hexes, times the number of tiles.
double hexesCutBy(const SheetCut& cut, const QImage& sheet)
{
    constexpr int samples = 12;
    const QSize tiles = cut.tilesIn(sheet.size());
    const int count = tiles.width() * tiles.height();
    const int taken = std::min(count, samples);
    int hexes = 0;
    int others = 0;
    for (int sample = 0; sample < taken && others <= taken / 2; ++sample) {
        const int index = sample * (count - 1) / std::max(1, taken - 1);
        const QPoint corner(cut.margin + index % tiles.width() * (cut.width + cut.spacing),
                            cut.margin + index / tiles.width() * (cut.height + cut.spacing));
        const Silhouette shape = silhouetteOf(sheet, {corner, QSize(cut.width, cut.height)});
        const bool isHex = shape.foot && shape.foot->box.width() >= 0.7 * cut.width &&
                           std::abs(shape.foot->box.center().x() - cut.width / 2.0) <= 1 + 0.02 * cut.width;
        hexes += isHex ? 1 : 0;
        others += isHex || shape.blank ? 0 : 1;
    }
    return hexes <= others ? 0 : static_cast<double>(count) * hexes / taken;
}

} // namespace

QSize SheetCut::tilesIn(QSize sheet) const
{
    // As in Tiled, the margin need not be there on the far sides.
    return QSize((sheet.width() - margin + spacing) / (width + spacing),
                 (sheet.height() - margin + spacing) / (height + spacing))
        .expandedTo({0, 0});
}

std::vector<QRect> SheetCut::partsOf(QSize sheet) const
{
    const QSize tiles = tilesIn(sheet);
    std::vector<QRect> parts;
    for (int row = 0; row < tiles.height(); ++row) {
        for (int column = 0; column < tiles.width(); ++column)
            parts.emplace_back(margin + column * (width + spacing), margin + row * (height + spacing), width, height);
    }
    return parts;
}

std::optional<SheetCut> guessSheetCut(const QString& name, const QImage& sheet)
{
    static const QRegularExpression size(QStringLiteral(R"((?<!\d)([1-9]\d{1,3})x([1-9]\d{1,3})(?!\d))"));
    if (const QRegularExpressionMatch named = size.match(name); named.hasMatch()) {
        const SheetCut cut{named.captured(1).toInt(), named.captured(2).toInt()};
        if (const QSize tiles = cut.tilesIn(sheet.size()); tiles.width() * tiles.height() > 1)
            return cut;
    }
    if (const Silhouette whole = silhouetteOf(sheet, sheet.rect()); whole.foot || whole.opaque)
        return std::nullopt;
    constexpr std::array<std::pair<int, int>, 8> gaps{{{0, 0}, {0, 1}, {0, 2}, {1, 1}, {2, 2}, {0, 4}, {4, 4}, {1, 2}}};
    std::optional<SheetCut> best;
    double most = 1.5;
    for (const auto& [margin, spacing] : gaps) {
        for (const int width : tileSidesFilling(sheet.width(), margin, spacing)) {
            for (const int height : tileSidesFilling(sheet.height(), margin, spacing)) {
                const SheetCut cut{width, height, margin, spacing};
                const double hexes = 2 * height >= width && height <= 2 * width ? hexesCutBy(cut, sheet) : 0;
                if (hexes > most) {
                    most = hexes;
                    best = cut;
                }
            }
        }
    }
    return best;
}

} // namespace hexwright
