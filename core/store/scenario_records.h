#pragma once

#include "model/project.h"
#include "store/records.h"

namespace hexwright {

const RecordTables& scenarioTables();

/// It names the tiles' chunks by their hashes; insertTilesOf() stores them.
Record recordOf(const ProjectScenario& scenario);
void insertTilesOf(Database& database, const ProjectScenario& scenario, const Record& record);

ProjectScenario scenarioFrom(Database& database, const Record& record);

} // namespace hexwright
