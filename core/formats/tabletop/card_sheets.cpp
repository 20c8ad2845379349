#include "formats/tabletop/card_sheets.h"

#include "formats/print/card_piles.h"
#include "render/card_painter.h"
#include "render/colors.h"
#include "render/letters.h"
#include "render/shapes.h"

#include <QPainter>
#include <QtMath>

namespace hexwright {
namespace {

/// A full sheet stays within the 4096 pixels that the game advises.
constexpr QSize cardPixels(408, 570);

} // namespace

QSize sheetGrid(std::size_t cards)
{
    // The game's own dialog takes no fewer than two each way.
    const auto places = static_cast<double>(cards + 1);
    const int columns = std::max(2, qCeil(std::sqrt(places * 10 / 7)));
    return {columns, std::max(2, qCeil(places / columns))};
}

QImage cardBackImage(const QString& title)
{
    QImage image(cardPixels, QImage::Format_RGB32);
    image.fill(boardInk);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor gold(0xd8, 0xb8, 0x6a);
    painter.setPen(QPen(gold, 3));
    painter.drawRoundedRect(grown(image.rect(), -20), 12, 12);
    for (const Cell cell : directions(GridKind::Hex)) {
        const QTransform place(40, 0, 0, 40, cardPixels.width() / 2.0, 210);
        painter.drawPolygon(place.map(cellShape(Tiling(), 0.9).translated(pointOf(Tiling(), cell))));
    }
    QFont font;
    font.setPixelSize(32);
    font.setBold(true);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    const QRect box(36, 350, cardPixels.width() - 72, 170);
    painter.drawText(
        box, Qt::AlignCenter | Qt::TextWordWrap,
        painter.fontMetrics().elidedText(drawableText(title.simplified()), Qt::ElideRight, 3 * box.width()));
    painter.end();
    return image;
}

QImage cardSheetImage(std::span<const Card* const> cards, const Glossary& glossary, const QImage& hiddenFace,
                      Notices& notices)
{
    const QSize grid = sheetGrid(cards.size());
    const auto slot = [&](int index) {
        return QRect({index % grid.width() * cardPixels.width(), index / grid.width() * cardPixels.height()},
                     cardPixels);
    };
    QImage image(grid.width() * cardPixels.width(), grid.height() * cardPixels.height(), QImage::Format_RGB32);
    image.fill(boardInk);
    QPainter painter(&image);
    for (int i = 0; i < std::ssize(cards); ++i)
        noteFlaws(*cards[i], paintCard(painter, *cards[i], glossary, slot(i)), notices);
    painter.drawImage(slot(grid.width() * grid.height() - 1), hiddenFace);
    painter.end();
    return image;
}

} // namespace hexwright
