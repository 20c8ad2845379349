#pragma once

#include "balance/judging.h"

namespace hexwright::balance {

/// All that a batch tells, with its scenario's targets. With a pace, lengths are in minutes too.
Report batchReport(const BatchResult& result, const std::optional<Pace>& pace = {});

/// A warning if only random bots play.
std::optional<Statement> warningOfRandomBots(const Lineup& lineup);

} // namespace hexwright::balance
