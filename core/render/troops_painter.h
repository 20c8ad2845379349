#pragma once

#include "render/detail.h"
#include "view/board_view.h"

class QPainter;

namespace hexwright {

/// Paints a column or a garrison round the origin: a disc that points where it goes, or a battlement, with its count.
void paintTroops(QPainter& painter, const Token& token, Detail detail);

} // namespace hexwright
