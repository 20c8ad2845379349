#include "validate/unknown_names.h"

namespace hexwright::checks {

void waveUnknownLane(const Scenario& scenario, const Report& report)
{
    reportUnknownNames(scenario, report, ReferenceKind::Lane, namesIn(scenario.lanes, &Lane::name),
                       Message::tr("%1 names the lane “%2”, which is not on the map"));
}

} // namespace hexwright::checks
