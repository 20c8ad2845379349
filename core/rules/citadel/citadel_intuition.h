#pragma once

#include "rules/citadel/citadel_match.h"
#include "sim/intuition.h"
#include "sim/search_hints.h"
#include "sim/skill.h"

namespace hexwright::citadel {

/// Weighs how high the climbers stand, the steps that they have next, and the mines that are left.
std::unique_ptr<Intuition> makeCitadelIntuition(const board::Layout& layout, Skill skill);

struct CitadelHints final : SearchHints {
    [[nodiscard]] std::optional<int> prospects(const Match& match, int seat) const override;
};

} // namespace hexwright::citadel
