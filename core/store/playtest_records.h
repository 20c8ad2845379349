#pragma once

#include "model/playtest.h"
#include "store/records.h"

#include <span>

namespace hexwright {

const RecordTables& playtestTables();

/// A record holds a block of them, so that a revision lists few versions, and adding games rewrites only the last.
std::vector<Record> recordsOf(std::span<const Playtest> playtests);
std::vector<Playtest> playtestsFrom(const Record& record);

} // namespace hexwright
