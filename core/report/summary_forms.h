#pragma once

#include "balance/overview.h"
#include "report/result_files.h"

namespace hexwright {

ResultForms overviewForms(std::span<const balance::TargetCheck> checks);
ResultForms comparisonForms(const balance::BatchResult& before, const balance::BatchResult& after);

} // namespace hexwright
