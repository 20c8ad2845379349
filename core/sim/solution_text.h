#pragma once

#include "sim/solution.h"

namespace hexwright {

/// Who wins, in one sentence.
Message headlineOf(const Solution& solution);

/// How an opening is shown on a board, from the least to the most that it promises its owner.
enum class OpeningMark { Loses, Draws, Open, Swap, Wins };

OpeningMark markOf(const Opening& opening);
/// The marks that a solution uses, the best first.
std::vector<OpeningMark> marksIn(const Solution& solution);
/// For a legend: "wins".
Message meaningOf(OpeningMark mark, const Solution& solution);
/// What Opening::ownersEstimate is.
Message estimateMeaningOf(const Solution& solution);

/// Whether `a` is a worse opening than `b`, as far as is known.
bool promisesLess(const Opening& a, const Opening& b);
/// For each cell that an opening goes to, the best that does.
std::map<Cell, const Opening*> bestOpeningsByCell(const Solution& solution);

} // namespace hexwright
