#include "timeline/timeline_painter.h"

#include "qtbase/text.h"
#include "render/colors.h"
#include "render/icons.h"
#include "render/token_painter.h"

#include <QPainter>

namespace hexwright {
namespace {

/// In narrower rounds, an arrival is only a bar.
constexpr double narrowestChip = 14;
constexpr double chipTokenSide = 19;
constexpr double smallestChipToken = 9;

/// 1, 2, 5, 10, 20 and so on.
int roundStepOfAtLeast(int rounds)
{
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * power >= rounds)
                return factor * power;
        }
    }
}

/// In what share of all games a trigger fires in each round.
struct TriggerFirings {
    TriggerFirings(const balance::RoundShares& shares, std::span<const balance::RoundPressure> rounds)
    {
        double left = 0;
        for (const auto& [round, share] : shares) {
            byRound[round] = round <= std::ssize(rounds) ? share * rounds[round - 1].going : 0;
            most = std::max(most, byRound[round]);
            left += byRound[round] / 2;
        }
        for (auto at = byRound.begin(); at != byRound.end() && left > 0; ++at) {
            middle = at->first;
            left -= at->second;
        }
    }

    std::map<int, double> byRound;
    double most = std::numeric_limits<double>::min();
    int middle = 1; ///< the round by which half of it has happened
};

void setBold(QPainter& painter, bool bold)
{
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(bold);
    painter.setFont(font);
}

void paintTriggerSign(QPainter& painter, QPointF centre, const QColor& color)
{
    constexpr double radius = 6;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(centre));
}

} // namespace

void TimelinePainter::paint() const
{
    setBold(painter, false);
    painter.setClipRect(frame.body());
    paintPressure();
    paintLines();
    painter.setClipRect(frame.body().adjusted(0, -TimelineFrame::rulerHeight, 0, 0));
    paintRuler();
    paintEnds();
    paintPointers();
    painter.setClipRect(QRectF(QPointF(0, frame.body().top()), frame.body().bottomLeft()));
    paintNames();
    painter.setClipping(false);
    paintWords(Timeline::tr("Round"), {8, 0, TimelineFrame::namesWidth - 8, TimelineFrame::rulerHeight}, muted);
    painter.fillRect(QRectF(0, frame.body().top() - 1, frame.size.width(), 1), withAlpha(muted, 90));
    painter.fillRect(QRectF(frame.body().left() - 1, 0, 1, frame.size.height()), withAlpha(muted, 90));
}

std::span<const balance::RoundPressure> TimelinePainter::pressure() const
{
    return std::span(timeline.gauge.pressure().rounds)
        .first(showsPressure ? timeline.gauge.pressure().rounds.size() : 0);
}

QColor TimelinePainter::measured(const QColor& color, int alpha) const
{
    return timeline.gauge.stale() ? withAlpha(muted, alpha / 2) : withAlpha(color, alpha);
}

const balance::RoundShares* TimelinePainter::sharesOf(const TimelineEntry& entry) const
{
    static const balance::RoundShares never;
    if (pressure().empty() || timeline.gauge.stale() || entry.kind == TimelineKind::Wave)
        return nullptr;
    const balance::Pressure& all = timeline.gauge.pressure();
    const auto& byIndex = entry.kind == TimelineKind::Trigger ? all.triggers : all.breeders;
    const auto found = byIndex.find(entry.index);
    return found == byIndex.end() ? &never : &found->second;
}

void TimelinePainter::paintPressure() const
{
    const auto all = pressure();
    if (all.empty())
        return;
    const double most = std::max(std::ranges::max(all, {}, &balance::RoundPressure::wildHealth).wildHealth, 1.0);
    const QRectF body = frame.body();
    const int step = roundsIn(2);
    for (int round = firstRound(); round <= std::min<int>(lastRound(), std::ssize(all)); round += step) {
        const balance::RoundPressure& now = all[round - 1];
        const double top = body.bottom() - now.wildHealth / most * (body.height() - 4);
        const QRectF bar(QPointF(std::round(frame.xOf(round)), std::round(top)),
                         QPointF(std::round(frame.xOf(round + step)), body.bottom()));
        // The fewer games come so far, the fainter.
        painter.fillRect(bar, measured(problemMark, 25 + qRound(50 * now.going)));
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width(), 1)), measured(problemMark, 200));
    }
}

void TimelinePainter::paintLines() const
{
    const QRectF body = frame.body();
    const int step = roundStepOfAtLeast(roundsIn(16));
    for (int round = firstRound() / step * step; round <= lastRound(); round += step)
        painter.fillRect(QRectF(std::round(frame.xOf(round + 1)), body.top(), 1, body.height()), withAlpha(muted, 28));
    if (const int picked = timeline.selection().round(); picked > 0)
        painter.fillRect(QRectF(frame.xOf(picked), body.top(), frame.roundWidth, body.height()), withAlpha(accent, 40));

    const int last = std::min<int>(frame.lineAt(body.bottom()), std::ssize(layout().lines) - 1);
    for (int line = std::max(frame.lineAt(body.top()), 0); line <= last; ++line) {
        if (layout().rowAt(line + 1) != layout().rowAt(line))
            painter.fillRect(QRectF(body.left(), frame.yOf(line + 1) - 1, body.width(), 1), withAlpha(muted, 50));
        const auto& entries = layout().lines[line].entries;
        for (std::size_t index = 0; index < entries.size() && entries[index].wave.round <= lastRound(); ++index) {
            const double next = index + 1 < entries.size() ? frame.xOf(entries[index + 1].wave.round) : body.right();
            const bool selected = entries[index].isIn(timeline.selected());
            const bool leaves = selected && !preview.ghosts.empty() && !preview.copies;
            painter.setOpacity(leaves ? 0.2 : 1);
            if (next > body.left())
                paintEntry(entries[index], line, selected && preview.ghosts.empty(), next);
        }
    }
    painter.setOpacity(1);
    for (const auto& [line, ghost] : preview.ghosts)
        paintEntry(ghost, line, true, 0);
}

/// `room` is how far its caption may reach.
void TimelinePainter::paintEntry(const TimelineEntry& entry, int line, bool selected, double room) const
{
    const Wave& wave = entry.wave;
    if (wave.round <= 0) {
        paintAwaitedTrigger(entry, line, selected);
        return;
    }
    const int last = lastArrivalOf(wave, rounds());
    const double middle = frame.yOf(line) + TimelineFrame::lineHeight / 2;
    // The caption goes before the first repeat if it fits there, and else after the last.
    const QString caption = translated(entry.caption);
    const double captionWidth = painter.fontMetrics().horizontalAdvance(caption) + 6;
    const bool isInside = last > wave.round && captionWidth < (wave.every - 1) * frame.roundWidth;
    const double left = std::max(frame.xOf(wave.round + 1) + (isInside ? captionWidth : -2), 0.0);
    if (const double right = std::min(frame.xOf(last) + 2, frame.size.width()); last > wave.round && right > left)
        painter.fillRect(QRectF(left, middle - 1, right - left, 2), selected ? accent : withAlpha(muted, 130));

    const int every = std::max(wave.every, 1);
    const int step = every * ((roundsIn(3) + every - 1) / every);
    const balance::RoundShares* shares = sharesOf(entry);
    const double opacity = painter.opacity();
    for (int round = wave.round + std::max(firstRound() - wave.round, 0) / step * step;
         round <= std::min(last, lastRound()); round += step) {
        const bool wasMissed = shares != nullptr && round <= std::ssize(pressure()) && !selected &&
                               (!shares->contains(round) || shares->at(round) < 0.5);
        painter.setOpacity(wasMissed ? 0.4 * opacity : opacity);
        paintArrival(entry, {line, round}, selected);
    }
    painter.setOpacity(opacity);
    const double from = frame.xOf((isInside ? wave.round : last) + 1) + 3;
    const double to = isInside ? from + captionWidth : std::min(room, frame.xOf(rounds() + 1)) - 2;
    paintWords(caption, {from, frame.yOf(line), to - from, TimelineFrame::lineHeight}, muted);
}

void TimelinePainter::paintArrival(const TimelineEntry& entry, TimelineCell cell, bool selected) const
{
    const bool isTrigger = entry.kind == TimelineKind::Trigger;
    const std::int64_t count = entry.wave.countIn(cell.round);
    const double share = std::sqrt(std::clamp(static_cast<double>(count) / layout().largestCount, 0.0, 1.0));
    const QColor color = isTrigger ? plannedMark : entry.kind == TimelineKind::Breeder ? muted : hostileMark;
    QRectF box = frame.boxOf(cell);
    if (frame.roundWidth < narrowestChip) {
        box.adjust(0, 3 + (1 - share) * (box.height() - 14), box.width() > 4 ? -1 : 2 - box.width(), -3);
        painter.fillRect(box, selected ? accent : blend(ground, color, 0.55F));
        return;
    }
    box.adjust(1.5, 1.5, -0.5, -1.5);
    const bool isFirst = cell.round == entry.wave.round && entry.kind != TimelineKind::Breeder;
    painter.setPen(QPen(selected ? accent : withAlpha(color, isFirst ? 255 : 110), selected ? 2 : 1));
    painter.setBrush(blend(ground, selected ? accent : color, static_cast<float>(0.04 + 0.24 * share)));
    painter.drawRoundedRect(box, 4, 4);
    if (isTrigger && entry.wave.card.empty()) {
        paintTriggerSign(painter, box.center(), plannedMark);
        return;
    }
    setBold(painter, true);
    const QString number = QString::number(count);
    const double numberWidth = painter.fontMetrics().horizontalAdvance(number) + 1;
    const double room = box.width() - numberWidth - 2;
    const double side = room < smallestChipToken ? 0 : std::min(room, chipTokenSide);
    const double left = box.center().x() - (side + numberWidth) / 2;
    paintToken(entry.wave.card, {left, box.center().y() - side / 2, side, side});
    painter.setPen(ink);
    painter.drawText(QRectF(left + side, box.top(), numberWidth, box.height()), Qt::AlignCenter, number);
    setBold(painter, false);
    const bool isHovered = hover && hover->cell == cell;
    if (entry.kind == TimelineKind::Wave && (selected || isHovered) &&
        cell.round == lastArrivalOf(entry.wave, rounds())) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(accent);
        painter.drawRoundedRect(QRectF(box.right() - 2, box.center().y() - 6, 4, 12), 2, 2);
    }
}

/// It waits for something else than a round, so it is shown where the lab saw it fire.
void TimelinePainter::paintAwaitedTrigger(const TimelineEntry& entry, int line, bool selected) const
{
    const QRectF whole(frame.body().left(), frame.yOf(line), frame.body().width(), TimelineFrame::lineHeight - 1);
    if (selected)
        painter.fillRect(whole, withAlpha(accent, 40));
    QString text = Timeline::tr("%1: %2").arg(translated(layout().rowAt(line)->title), translated(entry.caption));
    QRectF room = whole.adjusted(6, 0, 0, 0);
    if (const balance::RoundShares* shares = sharesOf(entry); shares != nullptr && shares->empty()) {
        text = Timeline::tr("%1 (in none of the games)").arg(text);
    } else if (shares != nullptr) {
        const TriggerFirings firings(*shares, pressure());
        for (auto at = firings.byRound.lower_bound(firstRound());
             at != firings.byRound.end() && at->first <= lastRound(); ++at) {
            painter.fillRect(frame.boxOf({line, at->first}).adjusted(0, 18, 0, -2),
                             withAlpha(plannedMark, 40 + qRound(160 * at->second / firings.most)));
        }
        paintTriggerSign(painter, frame.boxOf({line, firings.middle}).center() - QPointF(0, 3), plannedMark);
        text = Timeline::tr("%1 (typically in round %2)").arg(text, QString::number(firings.middle));
        const double before = frame.xOf(firings.middle) - room.left();
        const double after = room.right() - frame.xOf(firings.middle + 1);
        if (before >= painter.fontMetrics().horizontalAdvance(text) || before >= after)
            room.setRight(std::min(room.right(), frame.xOf(firings.middle)));
        else
            room.setLeft(std::max(room.left(), frame.xOf(firings.middle + 1) + 4));
    }
    paintWords(text, room.adjusted(0, 0, 0, -4), muted);
}

void TimelinePainter::paintToken(const std::string& card, const QRectF& box) const
{
    constexpr double unitsAcross = 1.45;
    const auto token = layout().tokens.find(card);
    if (token == layout().tokens.end() || box.isEmpty())
        return;
    QImage& image = images[card];
    if (image.isNull()) {
        const int side = qCeil(chipTokenSide * painter.device()->devicePixelRatio());
        image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter own(&image);
        own.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        own.translate(side / 2.0, side / 2.0);
        own.scale(side / unitsAcross, side / unitsAcross);
        hexwright::paintToken(own, token->second, Detail::Shapes);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(box, image);
}

void TimelinePainter::paintWords(const QString& text, const QRectF& box, const QColor& color) const
{
    constexpr double leastRoom = 28;
    if (box.width() < leastRoom || box.left() > frame.size.width())
        return;
    painter.setPen(color);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qFloor(box.width())));
}

void TimelinePainter::paintRuler() const
{
    const auto all = pressure();
    const double mostLost = all.empty() ? 0 : std::ranges::max(all, {}, &balance::RoundPressure::lost).lost;
    for (int round = firstRound(); round <= std::min<int>(lastRound(), std::ssize(all)); ++round) {
        if (const double lost = all[round - 1].lost; lost > 0) {
            const QRectF box = frame.boxOf({TimelineCell::ruler, round});
            const double height = 1 + 4 * lost / std::max(mostLost, 0.05);
            painter.fillRect(QRectF(box.left(), box.bottom() - 1 - height, std::max(box.width() - 1, 1.0), height),
                             measured(hostileMark, 220));
        }
    }
    const auto labelBox = [&](int round) {
        const double half = std::max(painter.fontMetrics().horizontalAdvance(QString::number(round)) / 2.0 + 4, 10.0);
        return QRectF(frame.xOf(round) + frame.roundWidth / 2 - half, 1, 2 * half, TimelineFrame::rulerHeight - 5);
    };
    const int picked = timeline.selection().round();
    const int step = roundStepOfAtLeast(roundsIn(labelBox(lastRound()).width() + 2));
    for (int round = std::max(firstRound() / step, 1) * step; round <= std::min(lastRound(), rounds()); round += step) {
        const bool isHovered = hover && hover->cell.round == round && hover->grip != TimelineGrip::Name;
        painter.setPen(isHovered ? accent : muted);
        if (labelBox(round).right() <= frame.xOf(rounds() + 1) + 1)
            painter.drawText(labelBox(round), Qt::AlignCenter, QString::number(round));
    }
    if (picked > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(accent);
        painter.drawRoundedRect(labelBox(picked), 4, 4);
        painter.setPen(inkOn(accent));
        painter.drawText(labelBox(picked), Qt::AlignCenter, QString::number(picked));
    }
}

void TimelinePainter::paintEnds() const
{
    const double height = frame.size.height();
    const auto all = pressure();
    const auto going = std::ranges::count_if(all, [](const balance::RoundPressure& now) { return now.going >= 0.5; });
    if (going > 0 && 5 * going <= 4 * rounds()) {
        const double x = std::round(frame.xOf(static_cast<int>(going) + 1)) + 0.5;
        painter.setPen(QPen(measured(ink, 200), 1, Qt::DashLine));
        painter.drawLine(QLineF(x, 0, x, height));
        const QString text = Timeline::tr("Most games end by round %1").arg(going);
        const double width = painter.fontMetrics().horizontalAdvance(text) + 2;
        const bool fitsAfter = x + 5 + width <= std::min(frame.xOf(rounds() + 1), frame.size.width());
        if (x <= frame.size.width())
            paintWords(text, {fitsAfter ? x + 5 : x - 4 - width, height - 20, width, 16}, measured(ink, 255));
    }
    const double end = std::round(frame.xOf(rounds() + 1));
    if (end > frame.size.width() + 4)
        return;
    const bool isTaken = preview.rounds > 0 || (hover && hover->grip == TimelineGrip::End);
    painter.fillRect(QRectF(QPointF(end, 0), frame.body().bottomRight()), withAlpha(muted, 45));
    painter.fillRect(QRectF(end - 1, 0, 2, height), isTaken ? accent : muted);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isTaken ? accent : muted);
    painter.drawRoundedRect(QRectF(end - 3, 2, 6, TimelineFrame::rulerHeight - 6), 2, 2);
    paintWords(Timeline::tr("End"), {end + 6, 0, 80, TimelineFrame::rulerHeight - 3}, muted);
}

void TimelinePainter::paintPointers() const
{
    if (preview.band) {
        painter.setPen(accent);
        painter.setBrush(withAlpha(accent, 30));
        painter.drawRect(*preview.band);
    }
    if (hover && hover->grip == TimelineGrip::Vacant) {
        const QRectF box = frame.boxOf(hover->cell).adjusted(1, 1, 0, -2);
        painter.fillRect(box, withAlpha(accent, 40));
        painter.setPen(QPen(accent, 1.5));
        painter.drawLine(box.center() - QPointF(4, 0), box.center() + QPointF(4, 0));
        painter.drawLine(box.center() - QPointF(0, 4), box.center() + QPointF(0, 4));
    }
    const TimelineCell cursor = timeline.cursor();
    const QRectF box = frame.boxOf(cursor).adjusted(0.5, 0.5, 0.5, -1.5);
    if (showsCursor && preview.ghosts.empty() &&
        (cursor.line == TimelineCell::ruler || box.top() >= frame.body().top())) {
        painter.setPen(QPen(accent, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
    }
}

void TimelinePainter::paintNames() const
{
    const int last = std::min<int>(frame.lineAt(frame.size.height()), std::ssize(layout().lines) - 1);
    const int first = std::max(frame.lineAt(frame.body().top()), 0);
    for (int line = first; line <= last; ++line) {
        const TimelineRow& row = *layout().rowAt(line);
        const QRectF box(0, frame.yOf(line), TimelineFrame::namesWidth - 1, TimelineFrame::lineHeight);
        const auto& entries = layout().lines[line].entries;
        if (std::ranges::binary_search(timeline.selection().part().pieces, row.piece) ||
            (row.kind == TimelineKind::Trigger && entries.front().isIn(timeline.selected())))
            painter.fillRect(box, withAlpha(accent, 40));
        if (layout().rowAt(line + 1) != &row)
            painter.fillRect(QRectF(0, box.bottom() - 1, box.width(), 1), withAlpha(muted, 50));
        if (line != row.firstLine && line != first)
            continue;
        const QPointF icon(15, box.center().y());
        if (row.kind == TimelineKind::Trigger)
            paintTriggerSign(painter, icon, plannedMark);
        else
            paintIconAt(painter, row.kind == TimelineKind::Wave ? "spawn" : "breeder", icon, 11, seatColor(wildSeat));
        const bool isMissing = row.kind == TimelineKind::Wave && row.piece < 0;
        paintWords(translated(row.title), box.adjusted(28, 0, -2, 0), isMissing ? hostileMark : ink);
    }
}

} // namespace hexwright
