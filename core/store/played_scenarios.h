#pragma once

#include "store/history.h"

namespace hexwright {

/// For balance::studyPlaytests(): gives a scenario as the revision with that stamp had it, or nothing if the file lacks
/// either or cannot be read. The name is the one that it has in `project`. An empty path has no revisions.
/// It opens the file only when it is called, on whichever one thread that is.
std::function<std::optional<Scenario>(const std::string& stamp, const std::string& scenario)>
playedScenariosIn(QString path, Project project);

} // namespace hexwright
