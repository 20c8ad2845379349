#include "formats/print/board_pages.h"

#include "qtbase/text.h"
#include "render/art_extent.h"
#include "render/painter.h"
#include "render/shapes.h"

#include <QtMath>

namespace hexwright {
namespace {

/// A page repeats this much of the pages to its right and below it.
constexpr double pageOverlap = 8 * millimetre;

/// From one page to the next, in board units.
QSizeF pageStep(const BoardPlan& plan)
{
    return (plan.window.size() - QSizeF(pageOverlap, pageOverlap)) / plan.scale;
}

/// As in a spreadsheet: "B3" is in the second column and the third row.
QString boardPageName(int row, int column)
{
    QString letters;
    for (int rest = column; rest >= 0; rest = rest / 26 - 1)
        letters.prepend(QChar('A' + rest % 26));
    return letters + QString::number(row + 1);
}

/// All the pages in small, with this one filled.
void paintPageKey(QPainter& painter, const BoardPlan& plan, const QRectF& box, std::pair<int, int> current)
{
    const double side = std::min({box.width() / plan.grid.width(), box.height() / plan.grid.height(), 4 * millimetre});
    painter.setPen(QPen(Qt::darkGray, side / 20));
    for (const auto& page : plan.pages) {
        painter.setBrush(page == current ? Qt::black : Qt::white);
        painter.drawRect(
            QRectF(box.right() - (plan.grid.width() - page.second) * side, box.top() + page.first * side, side, side));
    }
}

void paintScaleBar(Pages& pages, QPointF corner)
{
    pages.painter().setPen(QPen(Qt::black, 0.1 * millimetre));
    for (int part = 0; part < 5; ++part) {
        pages.painter().setBrush(part % 2 == 0 ? Qt::black : Qt::white);
        pages.painter().drawRect(QRectF(corner + QPointF(part * 10 * millimetre, 0), QSizeF(10, 1.5) * millimetre));
    }
    pages.write(translated(Message::tr("50 mm when printed at 100%")),
                QRectF(corner + QPointF(53 * millimetre, 0), QSizeF(80, 1.5) * millimetre), Qt::AlignLeft,
                printFont(2.6 * millimetre), Qt::black);
}

void labelBoardPage(Pages& pages, const BoardPlan& plan, int row, int column)
{
    const QRectF& window = plan.window;
    QList<double> xs{window.left()};
    QList<double> ys{window.top()};
    if (column + 1 < plan.grid.width())
        xs << window.right() - pageOverlap;
    if (row + 1 < plan.grid.height())
        ys << window.bottom() - pageOverlap;

    const QRectF strip(QPointF(window.left(), window.bottom() + 4.5 * millimetre),
                       pages.body().bottomRight() + QPointF(0, 4 * millimetre));
    paintScaleBar(pages, strip.topLeft() + QPointF(22, 1.5) * millimetre);
    if (plan.pages.size() == 1)
        return;
    pages.markCuts(window, xs, ys);
    pages.write(boardPageName(row, column), QRectF(strip.topLeft(), QSizeF(21 * millimetre, strip.height())),
                Qt::AlignLeft, printFont(6.5 * millimetre, true), Qt::black);
    pages.write(
        translated(Message::tr("Cut at the left and top marks, and lay it on its neighbours up to their marks.")),
        strip.marginsRemoved(QMarginsF(22, 4.5, 24, 0) * millimetre), Qt::AlignLeft, printFont(2.6 * millimetre),
        Qt::black);
    paintPageKey(pages.painter(), plan, strip.adjusted(strip.width() - 22 * millimetre, 0, 0, 0), {row, column});
}

} // namespace

BoardPlan planBoard(const BoardView& view, const Pages& pages, double hexSize)
{
    BoardPlan plan{hexSize / cellPitch, pages.body().adjusted(0, 0, 0, -10 * millimetre)};
    const QRectF extent = grown(drawnExtentOf(view), 0.3);
    const QSizeF step = pageStep(plan);
    const double overlap = pageOverlap / plan.scale;
    plan.grid = {std::max(1, qCeil((extent.width() - overlap) / step.width())),
                 std::max(1, qCeil((extent.height() - overlap) / step.height()))};
    plan.origin = extent.center() -
                  QPointF(plan.grid.width() * step.width() + overlap, plan.grid.height() * step.height() + overlap) / 2;

    const auto addPagesUnder = [&](const QRectF& drawn) {
        const QRectF box = drawn.translated(-plan.origin);
        const auto rowAt = [&](double y) { return std::clamp(qFloor(y / step.height()), 0, plan.grid.height() - 1); };
        const auto columnAt = [&](double x) { return std::clamp(qFloor(x / step.width()), 0, plan.grid.width() - 1); };
        for (int row = rowAt(box.top()); row <= rowAt(box.bottom()); ++row) {
            for (int column = columnAt(box.left()); column <= columnAt(box.right()); ++column)
                plan.pages.emplace(row, column);
        }
        if (std::ssize(plan.pages) > pageLimit)
            throw tooManyPages();
    };
    const QRectF cellBox = cellShape(view.tiling(), 1).boundingRect();
    view.tiles.forEach(
        [&](Cell cell, Tile /*tile*/) { addPagesUnder(cellBox.translated(pointOf(view.tiling(), cell))); });
    forEachPictureBox(view, addPagesUnder);
    return plan;
}

void printBoard(Pages& pages, BoardView view, const BoardPlan& plan, bool coordinates)
{
    if (plan.pages.empty())
        return;
    std::erase_if(view.tokens, [](const Token& token) { return isUnit(token.kind) || isSpawner(token.kind); });
    BoardPainter board(view, {.coordinates = coordinates});
    const QSizeF step = pageStep(plan);
    for (const auto& [row, column] : plan.pages) {
        pages.beginFront(Message::tr("Board %1").arg(boardPageName(row, column).toStdString()));
        const QPointF corner = plan.origin + QPointF(column * step.width(), row * step.height());
        board.paint(pages.painter(), {corner, plan.window.size() / plan.scale}, plan.window, Detail::Full);
        labelBoardPage(pages, plan, row, column);
    }
}

} // namespace hexwright
