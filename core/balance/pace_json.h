#pragma once

#include "balance/result_json.h"

namespace hexwright::balance {

/// With every digit, so that a result that is read back gives the same minutes.
void writePace(const AddField& add, const std::optional<Pace>& pace);
std::optional<Pace> readPace(JsonFields& fields);

} // namespace hexwright::balance
