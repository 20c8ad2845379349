#pragma once

#include "view/board_view.h"

class QPainter;

namespace hexwright {

/// A token's statuses down its left side and its own counters on its right, all clear of its health.
void paintMarks(QPainter& painter, const Token& token);

} // namespace hexwright
