#pragma once

#include "canvas/opening_sign.h"
#include "legend/badge.h"

namespace hexwright {

struct Solution;

std::vector<OpeningSign> signsOf(const Solution& solution);
/// One for each kind of sign.
QList<Badge> legendOf(const Solution& solution);

} // namespace hexwright
