#pragma once

#include "rules/territory/game.h"

namespace hexwright::territory {

/// The first three set the TileRule of their number. An order is about the tile `by`; only a path has another `at`.
/// A rule with a `card` also makes that the tile's config.
enum class Verb : std::uint8_t { Idle, Spawn, Produce, Path, Halt, End };

constexpr auto namesOf(Verb /*tag*/)
{
    return std::to_array<std::string_view>({"idle", "spawn", "produce", "path", "halt", "end"});
}

enum class Refusal : std::uint8_t { None, NotItsTurn, UnknownVerb, NotItsTile, NoWay, NoChange, NoSuchUnit };

constexpr Action orderOf(Verb verb, int seat, Cell by = {}, std::optional<Cell> at = {})
{
    return {static_cast<std::uint8_t>(verb), static_cast<std::uint8_t>(seat), -1, by, at.value_or(by)};
}

/// Has one of a seat's tiles spawn that kind of unit. A tile that spawns whatever its rule keeps that.
Action orderToSpawn(const State& state, Hex hex, int kind);

Refusal judge(const State& state, const Action& order);
/// As Match::apply().
bool giveOrder(const Game& game, const Action& order);
Event refusalEvent(const Action& order, Refusal refusal);

/// A path may lead to any tile, but one for each pair of tiles would be millions of offers. So offered paths lead to
/// tiles this near that the seat does not own, and to landmarks.
constexpr int offeredReach = 3;
/// The home bases, and the nexuses unless the map is strewn with them.
std::vector<Hex> landmarksOf(const State& state);
/// For the seat to act.
void listOrders(const State& state, std::vector<Action>& orders);
/// The same for a person: paths only from the `chosen` tile, and none to their own, which a click chooses instead.
std::vector<Action> offeredOrders(const State& state, Hex chosen);

} // namespace hexwright::territory
