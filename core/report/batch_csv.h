#pragma once

#include "balance/judging.h"
#include "table/csv_writer.h"

namespace hexwright {

/// One long table: a header, and a row for each figure, which also names the games behind it. Shares go from 0 to 1.
std::vector<CsvRow> batchCsvRows(const balance::BatchResult& result, const std::optional<balance::Pace>& pace);

} // namespace hexwright
