#pragma once

#include "model/scenario.h"

namespace hexwright::breach {

/// Which way seat 1 goes.
const OptionSpec& forwardOption();
/// 1 if seat 1 goes down the rows, and -1 if up. It takes a value that the option refuses for its default.
int forwardOfSeatOne(const ScenarioBody& scenario);

} // namespace hexwright::breach
