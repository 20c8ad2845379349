#include "formats/print/level_sheet.h"

#include "formats/picture/map_picture.h"
#include "formats/print/sheet_flow.h"
#include "formats/print/sheet_text.h"
#include "qtbase/text.h"
#include "render/painter.h"

namespace hexwright {
namespace {

void printSheetMap(Pages& pages, SheetFlow& flow, const BoardView& view)
{
    constexpr int mostTilesAsShapes = 3000; // a larger map is a picture, which is smaller and quicker to show
    constexpr double legendRowHeight = 6.8 * millimetre;
    const QRectF frame = frameOf(view);
    const double width = flow.body().width();
    const double tallest = flow.body().height() * (view.tiles.size() > 300 ? 0.62 : 0.48);
    const QSizeF size = frame.size().scaled(width, tallest, Qt::KeepAspectRatio);
    const QRectF box = flow.take(size.height());
    if (view.tiles.size() <= mostTilesAsShapes) {
        BoardPainter(view, {.coordinates = true}).paint(pages.painter(), frame, box);
    } else {
        const MapPicture picture(view, qRound(std::max(size.width(), size.height())), false);
        pages.painter().drawImage(QRectF({box.center().x() - size.width() / 2, box.top()}, size), picture.image());
    }
    const Legend legend(view);
    const QRectF under = flow.take(legend.height(width, legendRowHeight));
    legend.paint(pages.painter(), under.topLeft(), width, legendRowHeight);
}

bool bringsWave(const Scenario& scenario, int round)
{
    return std::ranges::any_of(scenario.waves, [round](const Wave& wave) { return wave.isDue(round); });
}

/// A box a round, to cross off.
void printRoundTrack(Pages& pages, SheetFlow& flow, const Scenario& scenario, int rounds)
{
    constexpr int mostBoxes = 100;
    constexpr int inARow = 25;
    if (rounds == 0 || rounds > mostBoxes)
        return;
    const double side = flow.body().width() / inARow;
    const int rows = (rounds + inARow - 1) / inARow;
    const QRectF room = flow.take(7 * millimetre + rows * side);
    pages.write(translated(scenario.waves.empty() ? Message::tr("Cross off the rounds")
                                                  : Message::tr("Cross off the rounds. The shaded ones bring a wave")),
                {room.left(), room.top() + 2 * millimetre, room.width(), 4.5 * millimetre}, Qt::AlignLeft,
                printFont(2.8 * millimetre), boardInk);
    for (int round = 1; round <= rounds; ++round) {
        const int row = (round - 1) / inARow;
        const QRectF box(room.left() + (round - 1) % inARow * side, room.top() + 7 * millimetre + row * side, side,
                         side);
        pages.painter().setPen(QPen(boardInk, 0.15 * millimetre));
        pages.painter().setBrush(bringsWave(scenario, round) ? QColor(0xf6, 0xc6, 0x9c) : QColor(Qt::white));
        pages.painter().drawRect(box);
        pages.write(QString::number(round), box, Qt::AlignHCenter, printFont(2.8 * millimetre), boardInk);
    }
}

} // namespace

void printLevelSheet(Pages& pages, const Scenario& scenario, const BoardView& view)
{
    const SheetText text(scenario);
    SheetFlow flow(pages);
    flow.title(qstring(scenario.name));
    if (!scenario.tiles.empty())
        printSheetMap(pages, flow, view);
    printRoundTrack(pages, flow, scenario, text.rounds);
    flow.beginColumns();
    for (const RuleSection& section : text.sections) {
        flow.heading(translated(section.title));
        for (int number = 0; const RuleEntry& entry : section.entries)
            flow.entry(leadOf(entry, section.numbered ? ++number : 0), translated(entry.text));
    }
}

} // namespace hexwright
