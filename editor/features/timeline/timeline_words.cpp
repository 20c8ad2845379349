#include "timeline/timeline_words.h"

#include "qtbase/text.h"
#include "view/descriptions.h"

namespace hexwright {
namespace {

QString wordsOfEntry(const Timeline& timeline, const TimelineEntry& entry, int line)
{
    const QString row = translated(timeline.layout().rowAt(line)->title);
    if (entry.kind == TimelineKind::Trigger)
        return Timeline::tr("%1: %2").arg(row, translated(entry.caption));
    if (entry.kind == TimelineKind::Breeder)
        return Timeline::tr("Left alone, %1 spawns %2 every second round.").arg(row, translated(entry.caption));
    return sentence(summaryOf(entry.wave, titlesIn(timeline.document().scenario().cards)));
}

} // namespace

QString hintOf(const TimelineHit& hit)
{
    using enum TimelineGrip;
    if (hit.entry && hit.entry->kind == TimelineKind::Trigger) {
        return hit.entry->wave.round > 0 ? Timeline::tr("Click to edit the trigger, or drag it to another round.")
                                         : Timeline::tr("Click to edit the trigger.");
    }
    switch (hit.grip) {
    case Name: return Timeline::tr("Click to select it.");
    case Ruler: return Timeline::tr("Click or drag to see the board as it typically stands in a round.");
    case End: return Timeline::tr("Drag to change how many rounds the scenario lasts.");
    case Vacant: return Timeline::tr("Click to add a wave. Drag to select several.");
    case Young: return Timeline::tr("Click to select the breeder. Where it is faint, it spawned in few of the games.");
    case First:
        return Timeline::tr("Drag the wave to move it, with Ctrl to copy it, or by its right edge to repeat it. "
                            "Double-click to edit it.");
    case Repeat:
        return Timeline::tr("Drag up to make the wave grow each time, or sideways to change how often it comes.");
    case Tail: return Timeline::tr("Drag to repeat the wave up to a later round, or to end it sooner.");
    case None:
    case Blank: break;
    }
    return Timeline::tr("Ctrl and the wheel zoom the timeline.");
}

QString hintOfKeys(const Timeline& timeline)
{
    if (timeline.selection().round() > 0)
        return Timeline::tr("Left and Right go through the rounds. Esc returns to editing.");
    if (timeline.hasSelection()) {
        return Timeline::tr("Arrows move it. Shift+Right repeats a wave, Shift+Up makes it grow, + and − change its "
                            "count, and Enter edits it.");
    }
    return Timeline::tr("Arrows move about the timeline. Enter adds or edits a wave, and Space selects one.");
}

QString tipOf(const Timeline& timeline, const TimelineHit& hit, bool withPressure)
{
    if (hit.entry)
        return wordsOfEntry(timeline, *hit.entry, hit.cell.line);
    if (hit.grip == TimelineGrip::Name)
        return translated(timeline.layout().rowAt(hit.cell.line)->title);
    if (hit.grip == TimelineGrip::End)
        return Timeline::tr("The game stops after round %1.").arg(timeline.rounds());
    if (hit.grip == TimelineGrip::Ruler && withPressure && !timeline.gauge.stale() && !timeline.typicalRound.picked())
        return sentence(balance::describeRound(timeline.gauge.pressure(), hit.cell.round));
    return {};
}

QString tipOf(const Timeline& timeline, const TimelineHit& hit, const TimelinePreview& preview)
{
    if (preview.rounds > 0)
        return Timeline::tr("The game stops after round %1.").arg(preview.rounds);
    for (auto [line, ghost] : preview.ghosts) {
        if (ghost.kind != hit.entry->kind || ghost.index != hit.entry->index)
            continue;
        if (ghost.kind == TimelineKind::Trigger)
            return Timeline::tr("Round %1").arg(ghost.wave.round);
        ghost.wave.lane.clear(); // at another point it takes another
        ghost.wave.point = timeline.layout().rowAt(line)->point;
        return wordsOfEntry(timeline, ghost, line);
    }
    return {};
}

} // namespace hexwright
