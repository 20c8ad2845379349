#pragma once

#include "rules/territory/definition.h"

namespace hexwright::territory {

std::span<const MilestoneKind> milestones();
/// An index of milestones().
std::optional<int> milestoneOf(const Definition& definition, const Event& event);

} // namespace hexwright::territory
