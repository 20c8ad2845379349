#pragma once

#include "model/board_view.h"

#include <QStringList>

namespace hexwright {

/// What is on a cell, in words: a line for each token from the top down, then one for the ground.
QStringList cellFacts(const BoardView& board, Cell cell);

} // namespace hexwright
