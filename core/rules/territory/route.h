#pragma once

#include "rules/territory/definition.h"

namespace hexwright::territory {

/// The hexes of a path, both ends included.
struct Route {
    std::vector<Hex> hexes;
    std::uint64_t hash = 0;
};

/// A route never changes, so the units on it and all copies of a game share it.
using SharedRoute = std::shared_ptr<const Route>;

/// The quickest way between two hexes of one region, whoever owns it. The dice choose among equal ones.
SharedRoute findRoute(const Definition& definition, Hex from, Hex goal, Random& dice);

} // namespace hexwright::territory
