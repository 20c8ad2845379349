#include "sim/solution_text.h"

#include <set>

namespace hexwright {
namespace {

Message verdictOfDecidedBoard(int winner)
{
    return winner == 0 ? Message::tr("The game is a draw before anyone moves.")
                       : Message::tr("Seat %1 has won before anyone moves.").arg(winner);
}

} // namespace

Message headlineOf(const Solution& solution)
{
    const std::int64_t all = std::ssize(solution.openings);
    const int wins = solution.countOf(Verdict::Win);
    if (!solution.winner) {
        return Message::tr("The winner is unknown: %1 of %2 openings were proved in the time.")
            .arg(all - solution.countOf(std::nullopt))
            .arg(all);
    }
    if (all == 0)
        return verdictOfDecidedBoard(*solution.winner);
    if (solution.winner == 1) {
        return (solution.complete() ? Message::tr("Seat 1 wins under perfect play, with %1 of %2 openings.")
                                    : Message::tr("Seat 1 wins under perfect play, with at least %1 of %2 openings."))
            .arg(wins)
            .arg(all);
    }
    if (solution.winner == 0)
        return Message::tr("Perfect play is a draw, after %1 of %2 openings.")
            .arg(solution.countOf(Verdict::Draw))
            .arg(all);
    if (!solution.hasSwap())
        return Message::tr("Seat 2 wins under perfect play, after any opening.");
    return Message::tr("Seat 2 wins under perfect play, by swapping after %1 of %2 openings.")
        .arg(std::ranges::count_if(solution.openings, &Opening::callsForSwap))
        .arg(all);
}

OpeningMark markOf(const Opening& opening)
{
    if (!opening.forOwner)
        return OpeningMark::Open;
    if (opening.forOwner == Verdict::Win)
        return opening.swappable ? OpeningMark::Swap : OpeningMark::Wins;
    return opening.forOwner == Verdict::Draw ? OpeningMark::Draws : OpeningMark::Loses;
}

std::vector<OpeningMark> marksIn(const Solution& solution)
{
    std::set<OpeningMark> marks;
    for (const Opening& opening : solution.openings)
        marks.insert(markOf(opening));
    return {marks.rbegin(), marks.rend()};
}

Message meaningOf(OpeningMark mark, const Solution& solution)
{
    switch (mark) {
    case OpeningMark::Wins: return Message::tr("wins");
    case OpeningMark::Swap: return Message::tr("strong: seat 2 swaps and wins");
    case OpeningMark::Draws: return Message::tr("draws");
    case OpeningMark::Loses:
        return solution.hasSwap() ? Message::tr("weak: seat 2 plays on and wins") : Message::tr("loses");
    case OpeningMark::Open: break;
    }
    return Message::tr("not proved");
}

Message estimateMeaningOf(const Solution& solution)
{
    return solution.hasSwap() ? Message::tr("the search bot’s estimate for whoever gets that stone, not a proof")
                              : Message::tr("the search bot’s estimate for seat 1, not a proof");
}

bool promisesLess(const Opening& a, const Opening& b)
{
    return std::pair(markOf(a), a.ownersEstimate) < std::pair(markOf(b), b.ownersEstimate);
}

std::map<Cell, const Opening*> bestOpeningsByCell(const Solution& solution)
{
    std::map<Cell, const Opening*> best;
    for (const Opening& opening : solution.openings) {
        if (const Opening*& there = best[opening.action.at]; there == nullptr || promisesLess(*there, opening))
            there = &opening;
    }
    return best;
}

} // namespace hexwright
