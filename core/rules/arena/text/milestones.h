#pragma once

#include "sim/rule_set.h"

namespace hexwright::arena {

std::span<const MilestoneKind> milestones();
/// An index of milestones().
std::optional<int> milestoneOf(const Event& event);

} // namespace hexwright::arena
