#pragma once

#include "rules/arena/bearers.h"

#include <functional>

namespace hexwright::arena {

// Sets, readings and conditions. Where `dice` is null, as in a condition, a tie goes to the first or the oldest.

/// The hexes of a set, as they lie now.
Shape shapeOf(const State& state, const SetRule& set, const Scope& scope, Random* dice = nullptr);

/// Lays the shape's line from its `lineStart`, up to the first wall.
void layLine(const State& state, int direction, int longest, Shape& shape);

bool shapeContains(const State& state, const Shape& shape, Hex hex);

/// Calls visit(hex) for each of them that has a tile.
void forEachHexIn(const State& state, const Shape& shape, const std::function<void(Hex)>& visit);

/// Those in the shape that the set takes, oldest first. `withBreeders` adds breeders on hexes without a unit.
Spots membersIn(const State& state, const SetRule& set, const Shape& shape, const Scope& scope, bool withBreeders,
                Random* dice);

inline Spots membersOf(const State& state, const SetRule& set, const Scope& scope)
{
    return membersIn(state, set, shapeOf(state, set, scope), scope, false, nullptr);
}

/// Whether `scope.other` is one of the set.
bool takesOther(const State& state, const SetRule& set, const Scope& scope, Random& dice);

/// Leaves those that the set's `pick` takes, in their order.
void keepPicked(const State& state, const SetRule& set, const Scope& scope, Random* dice, Spots& spots);

int valueOf(const State& state, const ReadingRule& reading, const Scope& scope);
bool allHold(const State& state, std::span<const ConditionRule> conditions, const Scope& scope);

} // namespace hexwright::arena
