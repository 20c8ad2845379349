#pragma once

#include "model/scenario.h"

namespace hexwright {

/// Of the box round a board's tiles. On hexes that is a rhombus.
struct BoardSize {
    int width = 0;
    int height = 0;

    bool operator==(const BoardSize&) const = default;
};

/// A board game or a layout of squares, which can be given a width and a height. Other maps only grow and shrink.
bool hasBoardSize(const ScenarioBody& scenario);
BoardSize boardSizeOf(const ScenarioBody& scenario);
int longestSideOf(const ScenarioBody& scenario);

/// Throws an Error if the scenario has no board size, or cannot have this one.
void checkBoardSize(const ScenarioBody& scenario, BoardSize size);

/// What one number stands for: the longer side of a board that stretches, which keeps its shape, and else both sides.
BoardSize boardSizeOfSide(const ScenarioBody& scenario, int side);
/// Reads "5x4", or one number. Throws an Error for anything else.
BoardSize readBoardSize(std::string_view text, const ScenarioBody& scenario = {});
/// "5x4"
std::string boardSizeText(BoardSize size);

} // namespace hexwright
