#pragma once

#include "timeline/timeline_gesture.h"

namespace hexwright {

// For the status bar: what can be done.
QString hintOf(const TimelineHit& hit);
QString hintOfKeys(const Timeline& timeline);

// For a tool tip: what is there, and what a drag would come to.
QString tipOf(const Timeline& timeline, const TimelineHit& hit, bool withPressure);
QString tipOf(const Timeline& timeline, const TimelineHit& hit, const TimelinePreview& preview);

} // namespace hexwright
