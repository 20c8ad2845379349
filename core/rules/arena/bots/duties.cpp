#include "rules/arena/bots/duties.h"

namespace hexwright::arena {

const Route* laneOf(const State& state, const Unit& unit)
{
    // The unit's own route is gone once it has seen an enemy, so it is known by its piece.
    const Definition& definition = *state.definition;
    for (const int index : definition.appraisal.escorted) {
        const PieceRule& piece = definition.pieces[index];
        if (piece.card == unit.card && piece.name == unit.names[0] &&
            definition.scenario.pieces[index].seat == unit.seat)
            return &definition.routes[piece.origin.route];
    }
    return nullptr;
}

UnitAction walkLane(const Tactics& tactics, const Route& lane)
{
    const Hex here = tactics.unit().hex;
    std::optional<int> reached = lane.stepsToEnd(here);
    if (reached == 0)
        return {};
    if (!reached) {
        // Beside the lane, it must not take the hex that it has just left for the way on.
        for (const Hex neighbour : tactics.state().graph().neighbours(here))
            reached = std::max(reached, lane.stepsToEnd(neighbour));
    }
    const int bar = std::max(reached.value_or(limits::number), 1);
    return tactics.follow(wayAlongRoute(tactics.state(), here, tactics.gait(), lane, bar));
}

const Unit* wardOf(const State& state, int seat)
{
    if (state.definition->appraisal.escorted.empty())
        return nullptr;
    for (const int index : state.playerUnits) {
        const Unit& unit = state.units[index];
        const Route* lane = state.enemies(seat, unit.seat) ? nullptr : laneOf(state, unit);
        if (lane != nullptr && lane->stepsToEnd(unit.hex) != 0)
            return &unit;
    }
    return nullptr;
}

UnitAction keepBeside(const Tactics& tactics, const Unit& ward)
{
    const State& state = tactics.state();
    const Route& lane = *laneOf(state, ward);
    const int wardsSteps = lane.stepsToEnd(ward.hex).value_or(limits::number);
    const auto isInTheWay = [&](Hex hex) { return lane.stepsToEnd(hex).value_or(wardsSteps) < wardsSteps; };
    const auto isPost = [&](Hex hex) {
        return state.graph().distance(hex, ward.hex) <= 2 && !isInTheWay(hex) && !state.places[hex].harmful;
    };
    if (isPost(tactics.unit().hex))
        return {};
    const Way way = tactics.wayTo(isPost);
    // On a bridge, the only way out is ahead.
    return way.firstSteps == 0 && isInTheWay(tactics.unit().hex) ? walkLane(tactics, lane) : tactics.follow(way);
}

const Unit* foremostOfWave(const Tactics& tactics)
{
    const State& state = tactics.state();
    BestOf<const Unit*> best(tactics.random());
    for (const Unit& other : state.units) {
        if (other.seat == wildSeat && other.route != none && other.able())
            best.offer(&other, -std::min(other.stepsToEnd, limits::number) -
                                   state.graph().distance(tactics.unit().hex, other.hex) / 2);
    }
    return best.item().value_or(nullptr);
}

bool desertsOrder(const State& state, const Unit& unit, Hex to)
{
    const OrderGuard needed = state.settings().orderGuard;
    if (needed == OrderGuard::None)
        return false;
    return std::ranges::any_of(state.spawners, [&](const Spawner& spawner) {
        const auto isNear = [&](Hex hex) { return state.graph().distance(hex, spawner.origin.hex) <= 1; };
        const auto guards = [&](const Unit& other) {
            return other.able() && !state.enemies(other.seat, spawner.payer) && isNear(other.hex) &&
                   (other.hero || needed == OrderGuard::Any);
        };
        return spawner.order != none && guards(unit) && !isNear(to) &&
               std::ranges::count_if(state.playerUnits, [&](int other) { return guards(state.units[other]); }) == 1;
    });
}

} // namespace hexwright::arena
