#include "analysis/solution_signs.h"

#include "balance/wording.h"
#include "qtbase/text.h"
#include "render/colors.h"
#include "sim/solution_text.h"

#include <set>

namespace hexwright {
namespace {

// None is the red or the blue of a stone.
constexpr QColor palestEstimate{0xff, 0xff, 0xff};
constexpr QColor deepestEstimate{0xf5, 0xb0, 0x1e};

OpeningSign signOf(OpeningMark mark)
{
    switch (mark) {
    case OpeningMark::Wins: return {.label = "✓", .color = {0x14, 0x7d, 0x3c}, .strong = true};
    case OpeningMark::Swap: return {.label = "⇄", .color = {0x74, 0x35, 0xc4}, .strong = true};
    case OpeningMark::Draws: return {.label = "=", .color = {0x0b, 0x72, 0x85}, .strong = true};
    case OpeningMark::Loses: return {.label = "×", .color = {0x5b, 0x64, 0x72}};
    case OpeningMark::Open: break;
    }
    return {.label = "?", .color = palestEstimate};
}

/// From the palest for the lowest to the deepest for the highest, unless they differ by too little to matter.
QColor colorOfEstimate(double estimate, const std::set<double>& all)
{
    constexpr double leastSpread = 0.08;
    const double spread = std::max(*all.rbegin() - *all.begin(), leastSpread);
    return blend(palestEstimate, deepestEstimate, static_cast<float>((estimate - *all.begin()) / spread));
}

} // namespace

std::vector<OpeningSign> signsOf(const Solution& solution)
{
    std::vector<const Opening*> shown;
    std::set<std::pair<Cell, Cell>> ways;
    for (const Opening& opening : solution.openings) {
        shown.push_back(&opening);
        ways.emplace(opening.action.by, opening.action.at);
    }
    // Where a move is more than its two cells there are far too many, so each cell shows its best.
    const bool eachOnItsOwn = ways.size() == shown.size();
    if (!eachOnItsOwn) {
        shown.clear();
        for (const auto& [cell, opening] : bestOpeningsByCell(solution))
            shown.push_back(opening);
    }
    std::ranges::sort(shown, [](const Opening* a, const Opening* b) { return promisesLess(*a, *b); });
    std::set<double> estimates;
    for (const Opening* opening : shown) {
        if (opening->ownersEstimate)
            estimates.insert(*opening->ownersEstimate);
    }

    constexpr std::size_t bestWithArrows = 3;
    std::vector<OpeningSign> signs;
    for (const Opening* opening : shown) {
        OpeningSign& sign = signs.emplace_back(signOf(markOf(*opening)));
        const bool amongBest = signs.size() + bestWithArrows > shown.size() && opening->forOwner != Verdict::Loss;
        sign.at = opening->action.at;
        sign.from = eachOnItsOwn || sign.strong || amongBest ? opening->action.by : sign.at;
        sign.crowded = eachOnItsOwn && sign.from != sign.at;
        if (const std::optional<double> estimate = opening->ownersEstimate) {
            sign.label = '~' + translated(balance::percentText(*estimate, 0));
            sign.color = colorOfEstimate(*estimate, estimates);
        }
    }
    return signs;
}

QList<Badge> legendOf(const Solution& solution)
{
    QList<Badge> legend;
    for (const OpeningMark mark : marksIn(solution)) {
        const bool estimated = mark == OpeningMark::Open && solution.simulations > 0;
        const OpeningSign sign = estimated ? OpeningSign{.label = "~%", .color = deepestEstimate} : signOf(mark);
        legend << Badge{sign.label, sign.color,
                        translated(estimated ? estimateMeaningOf(solution) : meaningOf(mark, solution))};
    }
    return legend;
}

} // namespace hexwright
