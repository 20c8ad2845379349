#pragma once

#include "canvas/opening_sign.h"

#include <QVariantList>

namespace hexwright {

struct Solution;

std::vector<OpeningSign> signsOf(const Solution& solution);
/// For SolutionBar.qml: a label, tint, ink and meaning for each kind of sign.
QVariantList legendOf(const Solution& solution);

} // namespace hexwright
