#include "edit/scenario_edits.h"
#include "validate/checks.h"
#include "validate/checks/odd_things.h"

#include <limits>

namespace hexwright::checks {
namespace {

constexpr int mostOddThings = 12;
// With less that keeps a symmetry, the map may not be meant to have it.
constexpr int fewestPaired = 6;
constexpr int pairedForEachOdd = 3;

/// How a map keeps one symmetry.
struct SymmetryFit {
    TwinCount tiles;
    std::vector<TwinCount> lists;

    [[nodiscard]] TwinCount whole() const
    {
        TwinCount all = tiles;
        for (const TwinCount& list : lists) {
            all.paired += list.paired;
            all.odd.insert(all.odd.end(), list.odd.begin(), list.odd.end());
        }
        return all;
    }
};

int weightOfOdd(const TwinCount& count)
{
    int weight = 0;
    for (const OddThing& odd : count.odd)
        weight += odd.weight;
    return weight;
}

/// The one that the map breaks least. Of several, that with the most copies tells best which twin is the odd one.
std::optional<SymmetryFit> bestSymmetryFit(const Scenario& scenario, bool hasRivals)
{
    const PlayedTiles played(scenario);
    std::optional<SymmetryFit> best;
    std::tuple<int, int, int> bestRank(std::numeric_limits<int>::max(), 0, 0);
    for (const MapImages& images : conceivableSymmetries(scenario)) {
        const int leastOdd = std::get<0>(bestRank);
        if (leastOdd == 0 || (hasRivals && !(reachEverySide(scenario, images) && stepsOffStarts(scenario, images))))
            continue;
        std::optional<TwinCount> tiles =
            compareTwinTiles(scenario, played, images, std::min(leastOdd, mostOddThings), hasRivals);
        std::optional<std::vector<TwinCount>> lists =
            tiles ? compareTwinLists(scenario, images, hasRivals) : std::nullopt;
        if (!tiles || !lists)
            continue;
        SymmetryFit fit{std::move(*tiles), std::move(*lists)};
        const TwinCount whole = fit.whole();
        if (const std::tuple rank(weightOfOdd(whole), -static_cast<int>(images.size()), -whole.paired);
            rank < bestRank) {
            bestRank = rank;
            best = std::move(fit);
        }
    }
    return best;
}

/// Where no side can gain by it, a boss or a list that varies from lane to lane is the design.
void forgiveWhatIsMeant(TwinCount& list)
{
    std::erase_if(list.odd, [](const OddThing& odd) { return odd.isOneOff; });
    if (list.paired < pairedForEachOdd * weightOfOdd(list))
        list.odd.clear();
}

} // namespace

void mapNearlySymmetric(const Scenario& scenario, const Report& report)
{
    if (scenario.tiles.empty())
        return;
    const bool hasRivals = teamsOf(scenario).size() > 1;
    std::optional<SymmetryFit> fit = bestSymmetryFit(scenario, hasRivals);
    if (!fit)
        return;
    if (!hasRivals)
        std::ranges::for_each(fit->lists, forgiveWhatIsMeant);
    const TwinCount whole = fit->whole();
    const int odd = weightOfOdd(whole);
    if (odd > mostOddThings || whole.paired < std::max(fewestPaired, pairedForEachOdd * odd))
        return;
    for (const OddThing& thing : whole.odd) {
        std::optional<Patch> fix;
        if (thing.mend)
            fix = changeScenario(scenario.name, Message::tr("Restore the symmetry"), thing.mend);
        report(Message::tr("the map is nearly symmetric, but %1").arg(thing.what), thing.at, std::move(fix)).holder =
            thing.holder;
    }
}

} // namespace hexwright::checks
