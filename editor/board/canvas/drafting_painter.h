#pragma once

#include "canvas/drafting.h"
#include "render/detail.h"

#include <QRectF>

class QPainter;

namespace hexwright {

/// Adds the regions of whatever only one of the two has.
void addDraftingChanges(GridKind grid, const Drafting& before, const Drafting& after, std::vector<QRectF>& regions);

// False if there was nothing in the region.
bool paintSheets(QPainter& painter, GridKind grid, const Drafting& drafting, const QRectF& region, Detail detail);
bool paintGuides(QPainter& painter, const Drafting& drafting, const QRectF& region);

} // namespace hexwright
