#include "validate/thresholds.h"

#include "model/limits.h"
#include "model/option_table.h"

namespace hexwright {
namespace {

const OptionTable<Thresholds>& thresholdTable()
{
    static const OptionTable<Thresholds> table{
        numberOption("startDistance", &Thresholds::startDistance, {1, 2 * limits::mapSide}, Message::tr("Starts apart"),
                     Message::tr("The least distance between two starts.")),
        numberOption("lanesEachWay", &Thresholds::lanesEachWay, {1, 99}, Message::tr("Lanes each way"),
                     Message::tr("How many vertical lanes a territory map should have, and how many horizontal ones.")),
        numberOption("unfairPercent", &Thresholds::unfairPercent, {0, 10'000}, Message::tr("Unfair from a gap of (%)"),
                     Message::tr("How much better off one seat may be than another, in per cent.")),
        numberOption("unfairSteps", &Thresholds::unfairSteps, {1, limits::number}, Message::tr("Steps that matter"),
                     Message::tr("Walks that differ by less are never unfair.")),
        numberOption("unfairTiles", &Thresholds::unfairTiles, {1, limits::number}, Message::tr("Tiles that matter"),
                     Message::tr("Seats’ areas that differ by less are never unfair.")),
    };
    return table;
}

} // namespace

std::span<const OptionSpec> thresholdSpecs()
{
    return thresholdTable().specs;
}

Thresholds thresholdsOf(const ScenarioBody& scenario)
{
    return thresholdTable().readUsable(scenario.thresholds);
}

} // namespace hexwright
