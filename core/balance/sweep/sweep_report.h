#pragma once

#include "balance/pace.h"
#include "balance/sweep/sweep.h"
#include "view/report.h"

namespace hexwright::balance {

/// The first section is the answer in words. The second is the table, whose row n is point n. Charts follow.
Report sweepReport(const SweepResult& result, const std::optional<Pace>& pace = {});

/// "grow=2", "size=small seats=4"
std::string pointTitle(const SweepPlan& plan, std::size_t point);

} // namespace hexwright::balance
