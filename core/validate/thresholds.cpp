#include "validate/thresholds.h"

#include "model/limits.h"

namespace hexwright {
namespace {

/// In the order of thresholdSpecs().
constexpr std::array thresholdMembers{&Thresholds::startDistance, &Thresholds::lanesEachWay, &Thresholds::unfairPercent,
                                      &Thresholds::unfairSteps, &Thresholds::unfairTiles};

} // namespace

std::span<const OptionSpec> thresholdSpecs()
{
    constexpr Thresholds usual;
    static const std::array<OptionSpec, thresholdMembers.size()> specs{{
        {"startDistance", std::int64_t{usual.startDistance}, Message::tr("Starts apart"),
         Message::tr("The least distance between two starts."), 1, 2 * limits::mapSide},
        {"lanesEachWay", std::int64_t{usual.lanesEachWay}, Message::tr("Lanes each way"),
         Message::tr("How many vertical lanes a territory map should have, and how many horizontal ones."), 1, 99},
        {"unfairPercent", std::int64_t{usual.unfairPercent}, Message::tr("Unfair above (%)"),
         Message::tr("By what share of the smaller figure two seats may differ."), 0, 10'000},
        {"unfairSteps", std::int64_t{usual.unfairSteps}, Message::tr("Steps that matter"),
         Message::tr("Walks that differ by less are never unfair."), 1, limits::number},
        {"unfairTiles", std::int64_t{usual.unfairTiles}, Message::tr("Tiles that matter"),
         Message::tr("Seats’ areas that differ by less are never unfair."), 1, limits::number},
    }};
    return specs;
}

Thresholds thresholdsOf(const ScenarioBody& scenario)
{
    Thresholds thresholds;
    for (std::size_t index = 0; index < thresholdMembers.size(); ++index) {
        try {
            thresholds.*thresholdMembers[index] =
                static_cast<int>(std::get<std::int64_t>(thresholdSpecs()[index].valueIn(scenario.thresholds)));
        } catch (const Error&) {
            continue;
        }
    }
    return thresholds;
}

} // namespace hexwright
