#pragma once

#include "timeline/timeline.h"

class QKeyEvent;

namespace hexwright {

/// What the keys do while the timeline has them. Null for those that are not its own.
std::function<void()> timelineCommandFor(Timeline& timeline, const QKeyEvent& event);

} // namespace hexwright
