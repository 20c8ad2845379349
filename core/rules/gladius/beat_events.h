#pragma once

#include "rules/gladius/events.h"
#include "rules/gladius/ring.h"

namespace hexwright::gladius {

/// A beat that has been played.
struct BeatRecord {
    /// First what both chose and what came of it, and then what it did to each.
    void tell(EventSink& sink) const;

    Both<Actor> actors;
    Both<Plan> plans;
    Both<Fighter> before;
    Both<Deed> deeds;
    Both<Fighter> after;
};

} // namespace hexwright::gladius
