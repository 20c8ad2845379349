#pragma once

#include "canvas/edit_marks.h"
#include "render/stamper.h"

#include <QRectF>

class QPainter;

namespace hexwright {

/// Adds the regions of whatever only one of the two has.
void addEditMarksChanges(Tiling tiling, const EditMarks& before, const EditMarks& after, std::vector<QRectF>& regions);

// False if there was nothing in the region.
bool paintSheets(QPainter& painter, Stamper& stamper, Tiling tiling, const EditMarks& editMarks, const QRectF& region,
                 Detail detail, bool art, int topLevel);
bool paintGuides(QPainter& painter, const EditMarks& editMarks, const QRectF& region);

} // namespace hexwright
