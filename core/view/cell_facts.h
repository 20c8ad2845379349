#pragma once

#include "view/board_view.h"

namespace hexwright {

/// What is on a cell, in words: a line for each token from the top down, then one for the ground.
/// `told` is from Presenter::factsAt().
std::vector<Message> cellFacts(const BoardView& board, Cell cell, const std::vector<std::vector<Message>>& told);

} // namespace hexwright
