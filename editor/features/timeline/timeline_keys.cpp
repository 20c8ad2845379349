#include "timeline/timeline_keys.h"

#include "model/limits.h"

#include <QKeyEvent>

namespace hexwright {
namespace {

std::optional<QPoint> stepOfKey(int key, int rounds)
{
    constexpr int page = 10;
    switch (key) {
    case Qt::Key_Left: return QPoint(-1, 0);
    case Qt::Key_Right: return QPoint(1, 0);
    case Qt::Key_Up: return QPoint(0, -1);
    case Qt::Key_Down: return QPoint(0, 1);
    case Qt::Key_PageUp: return QPoint(-page, 0);
    case Qt::Key_PageDown: return QPoint(page, 0);
    case Qt::Key_Home: return QPoint(-rounds, 0);
    case Qt::Key_End: return QPoint(rounds, 0);
    default: return std::nullopt;
    }
}

void stepCursor(Timeline& timeline, QPoint step)
{
    timeline.setCursor({timeline.cursor().line + step.y(), timeline.cursor().round + step.x()});
    if (timeline.selection().round() > 0)
        timeline.selection().selectRound(timeline.cursor().round);
}

void stepOnTimeline(Timeline& timeline, QPoint step, Qt::KeyboardModifiers modifiers)
{
    const int rounds = timeline.rounds();
    if (!timeline.hasSelection() || modifiers.testFlag(Qt::ControlModifier)) {
        stepCursor(timeline, step);
    } else if (modifiers.testFlag(Qt::AltModifier)) {
        timeline.changeSelected(Message::tr("Change how often a wave comes"),
                                [step](Wave& wave) { spaceWave(wave, wave.every + step.x()); });
    } else if (!modifiers.testFlag(Qt::ShiftModifier)) {
        timeline.move({step.x(), step.y()}, false);
    } else if (step.y() != 0) {
        timeline.changeSelected(Message::tr("Change how a wave grows"),
                                [step](Wave& wave) { raiseWave(wave, wave.grows - step.y()); });
    } else {
        timeline.changeSelected(Message::tr("Stretch a wave"), [step, rounds](Wave& wave) {
            const std::int64_t by = std::int64_t{step.x()} * (wave.every > 0 ? wave.every : usualWaveGap);
            stretchWave(wave, std::clamp<std::int64_t>(lastArrivalOf(wave, rounds) + by, 0, rounds), rounds);
        });
    }
}

std::function<void()> changingCount(Timeline& timeline, int by)
{
    return [&timeline, by] {
        timeline.changeSelected(Message::tr("Change “%1”").arg(Message::tr("Count")),
                                [by](Wave& wave) { wave.count = std::clamp(wave.count + by, 1, limits::number); });
    };
}

} // namespace

std::function<void()> timelineCommandFor(Timeline& timeline, const QKeyEvent& event)
{
    if (const auto step = stepOfKey(event.key(), timeline.layout().latest))
        return [&timeline, step, modifiers = event.modifiers()] { stepOnTimeline(timeline, *step, modifiers); };
    if (event.matches(QKeySequence::SelectAll))
        return [&timeline] { timeline.selectAll(); };
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: return [&timeline] { timeline.openAtCursor(); };
    case Qt::Key_Insert: return [&timeline] { timeline.beginWave(); };
    case Qt::Key_Space: return [&timeline] { timeline.toggleAtCursor(); };
    case Qt::Key_Plus:
    case Qt::Key_Equal: return changingCount(timeline, 1);
    case Qt::Key_Minus: return changingCount(timeline, -1);
    default: return nullptr;
    }
}

} // namespace hexwright
