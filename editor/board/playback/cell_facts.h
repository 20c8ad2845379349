#pragma once

#include "sim/presenter.h"

#include <QStringList>

namespace hexwright {

/// What is on a cell, in words: a line for each token from the top down, then one for the ground.
/// `told` is from Presenter::factsAt().
QStringList cellFacts(const BoardView& board, Cell cell, const std::vector<Facts>& told = {});

} // namespace hexwright
