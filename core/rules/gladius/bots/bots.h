#pragma once

#include "sim/rule_set.h"

namespace hexwright::gladius {

std::unique_ptr<Agent> makeDuellist(Skill skill, std::uint64_t seed, const std::function<bool()>& mustStop);
/// Plans of one idea each, by which a designer sees that none of them pays.
std::vector<BotInfo> styles();

struct DuelHints final : SearchHints {
    [[nodiscard]] Action playoutAction(const Match& match, int seat, Random& random) const override;
    [[nodiscard]] std::optional<int> prospects(const Match& match, int seat) const override;
};

} // namespace hexwright::gladius
