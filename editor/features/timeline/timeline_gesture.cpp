#include "timeline/timeline_gesture.h"

#include "model/limits.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace hexwright {
namespace {

void shiftGhost(TimelineEntry& entry, int rounds)
{
    entry.wave.round += rounds;
    entry.wave.until += entry.wave.until == 0 ? 0 : rounds;
    if (entry.kind != TimelineKind::Wave && entry.wave.every > 0)
        entry.wave.every = entry.wave.round;
}

constexpr double edgeReach = 6;
constexpr double pixelsToRiseByOne = 12;

TimelineGrip gripOfEntry(const TimelineEntry& entry, int round, int rounds, bool atRightEdge)
{
    if (entry.kind != TimelineKind::Wave)
        return entry.kind == TimelineKind::Breeder ? TimelineGrip::Young : TimelineGrip::First;
    if (atRightEdge && round == lastArrivalOf(entry.wave, rounds))
        return TimelineGrip::Tail;
    return round == entry.wave.round ? TimelineGrip::First : TimelineGrip::Repeat;
}

} // namespace

TimelineHit::TimelineHit(const Timeline& timeline, const TimelineFrame& frame, QPointF point)
    : cell(frame.cellAt(point))
{
    using enum TimelineGrip;
    const TimelineLayout& layout = timeline.layout();
    const TimelineRow* row = layout.rowAt(cell.line);
    const TimelineEntry* before = layout.entryAt(cell.line, cell.round - 1);
    const bool isJustPastTail = before != nullptr && point.x() - frame.xOf(cell.round) <= edgeReach &&
                                gripOfEntry(*before, cell.round - 1, layout.rounds, true) == Tail;
    if (point.x() < TimelineFrame::namesWidth) {
        grip = row == nullptr ? None : Name;
    } else if (const TimelineEntry* found = layout.entryAt(cell.line, cell.round)) {
        entry = *found;
        const double toEdge = frame.xOf(cell.round + 1) - point.x();
        grip = gripOfEntry(*found, cell.round, layout.rounds, toEdge <= std::min(edgeReach + 2, frame.roundWidth / 3));
    } else if (isJustPastTail) {
        entry = *before;
        grip = Tail;
        --cell.round;
    } else if (timeline.hasLimit() && std::abs(point.x() - frame.xOf(layout.rounds + 1)) <= edgeReach) {
        grip = End;
    } else if (cell.line == TimelineCell::ruler) {
        grip = cell.round <= layout.rounds ? Ruler : None;
    } else {
        grip = row != nullptr && !row->point.empty() && cell.round <= layout.rounds ? Vacant : Blank;
    }
}

TimelineGesture::TimelineGesture(Timeline& timeline, const TimelineFrame& frame, QPointF point,
                                 Qt::KeyboardModifiers modifiers)
    : m_timeline(timeline), m_frame(frame), m_hit(timeline, frame, point), m_selectedBefore(timeline.selected()),
      m_roundBefore(timeline.selection().round()), m_from(point + frame.scroll), m_to(point), m_modifiers(modifiers)
{
    using enum TimelineGrip;
    if (m_hit.grip != None && m_hit.grip != Name && m_hit.grip != End &&
        m_hit.cell.line < std::ssize(timeline.layout().lines))
        timeline.setCursor(m_hit.cell);
    if (m_hit.grip == Ruler) {
        timeline.selection().selectRound(m_hit.cell.round);
    } else if (m_hit.entry && !m_hit.entry->isIn(m_selectedBefore)) {
        TimelinePart part = adds() ? m_selectedBefore : TimelinePart();
        m_hit.entry->putIn(part);
        timeline.selection().selectOnTimeline(std::move(part));
    }
}

void TimelineGesture::moveTo(QPointF point, Qt::KeyboardModifiers modifiers)
{
    m_to = point;
    m_modifiers = modifiers;
    m_drags = m_drags || (point - start()).manhattanLength() >= QGuiApplication::styleHints()->startDragDistance();
    if (m_drags && m_hit.grip == TimelineGrip::Ruler) {
        m_timeline.setCursor({TimelineCell::ruler, std::min(m_frame.roundAt(point.x()), m_timeline.rounds())});
        m_timeline.selection().selectRound(m_timeline.cursor().round);
    } else if (m_drags && (m_hit.grip == TimelineGrip::Vacant || m_hit.grip == TimelineGrip::Blank)) {
        selectInBand();
    }
}

void TimelineGesture::selectInBand()
{
    const QRectF band = QRectF(start(), m_to).normalized();
    TimelinePart part =
        m_timeline.layout().partIn(m_frame.lineAt(band.top()), m_frame.lineAt(band.bottom()),
                                   std::max(m_frame.roundAt(band.left()), 1), m_frame.roundAt(band.right()));
    for (const TimelineLine& line : m_timeline.layout().lines) {
        for (const TimelineEntry& entry : line.entries) {
            if (adds() && entry.isIn(m_selectedBefore))
                entry.putIn(part);
        }
    }
    m_timeline.selection().selectOnTimeline(std::move(part));
}

TimelineShift TimelineGesture::shift() const
{
    const TimelineLayout& layout = m_timeline.layout();
    const int line = std::clamp<int>(m_frame.lineAt(m_to.y()), 0, std::ssize(layout.lines) - 1);
    const int rows = layout.lines[line].row - layout.lines[m_hit.cell.line].row;
    return clampedShift(
        m_timeline.document().scenario(), m_timeline.selected(),
        {m_frame.roundAt(m_to.x()) - m_hit.cell.round, m_hit.entry->kind == TimelineKind::Wave ? rows : 0},
        layout.latest);
}

TimelineGesture::Reshaping TimelineGesture::reshaping() const
{
    const Wave& taken = m_hit.entry->wave;
    const int round = m_frame.roundAt(m_to.x());
    if (m_hit.grip == TimelineGrip::Tail) {
        return {Message::tr("Stretch a wave"),
                [round, rounds = m_timeline.rounds()](Wave& wave) { stretchWave(wave, round, rounds); }};
    }
    const QPointF way = m_to - start();
    if (std::abs(way.y()) > std::abs(way.x())) {
        return {Message::tr("Change how a wave grows"),
                [grows = taken.grows - qRound(way.y() / pixelsToRiseByOne)](Wave& wave) { raiseWave(wave, grows); }};
    }
    const int repeat = (m_hit.cell.round - taken.round) / taken.every;
    const int every = std::max(qRound(static_cast<double>(round - taken.round) / repeat), 1);
    return {Message::tr("Change how often a wave comes"), [every](Wave& wave) {
                // It comes as many times as before.
                if (wave.every > 0 && wave.until > 0)
                    wave.until = std::min<std::int64_t>(
                        wave.round + std::int64_t{every} * ((wave.until - wave.round) / wave.every), limits::number);
                spaceWave(wave, every);
            }};
}

TimelinePreview TimelineGesture::preview() const
{
    using enum TimelineGrip;
    if (!m_drags)
        return {};
    if (m_hit.grip == End)
        return {.rounds = draggedEnd()};
    if (m_hit.grip == Vacant || m_hit.grip == Blank)
        return {.band = QRectF(start(), m_to).normalized()};
    if (!m_hit.entry || m_hit.grip == Young)
        return {};

    const bool moves = m_hit.grip == First || (m_hit.grip == Repeat && copies());
    const TimelineShift by = moves ? shift() : TimelineShift();
    const std::function<void(Wave&)> change = moves ? nullptr : reshaping().change;
    const TimelineLayout& layout = m_timeline.layout();
    TimelinePreview preview{.copies = moves && copies()};
    for (int line = 0; line < std::ssize(layout.lines); ++line) {
        for (TimelineEntry entry : layout.lines[line].entries | std::views::filter([&](const TimelineEntry& each) {
                                       return each.isIn(m_timeline.selected()) && each.wave.round > 0;
                                   })) {
            const bool isWave = entry.kind == TimelineKind::Wave;
            shiftGhost(entry, by.rounds);
            if (isWave && change)
                change(entry.wave);
            const int target =
                isWave && by.points != 0 ? layout.rows.at(layout.lines[line].row + by.points).firstLine : line;
            preview.ghosts.emplace_back(target, std::move(entry));
        }
    }
    return preview;
}

void TimelineGesture::finish()
{
    using enum TimelineGrip;
    if (!m_drags) {
        click();
    } else if (m_hit.grip == End) {
        m_timeline.setRounds(draggedEnd());
    } else if (m_hit.grip == First || (m_hit.grip == Repeat && copies())) {
        m_timeline.move(shift(), copies());
    } else if (m_hit.grip == Repeat || m_hit.grip == Tail) {
        const Reshaping wanted = reshaping();
        m_timeline.changeSelected(wanted.title, wanted.change);
    }
}

void TimelineGesture::click()
{
    using enum TimelineGrip;
    Selection& selection = m_timeline.selection();
    if (m_hit.grip == Name || m_hit.grip == Young) {
        m_timeline.selectRow(m_hit.cell.line);
    } else if (m_hit.entry && m_hit.entry->isIn(m_selectedBefore)) {
        TimelinePart part = adds() ? m_selectedBefore : TimelinePart();
        m_hit.entry->putIn(part, !adds());
        selection.selectOnTimeline(std::move(part));
    } else if (m_hit.grip == Ruler && m_roundBefore == m_hit.cell.round) {
        selection.selectRound(0);
    } else if ((m_hit.grip == Vacant || m_hit.grip == Blank) && !adds()) {
        selection.selectOnTimeline({});
        // What has been copied is waiting for a place.
        if (m_hit.grip == Vacant && !(Timeline::ownsClipboard() && !m_selectedBefore.empty()))
            m_timeline.beginWave();
    }
}

} // namespace hexwright
