#include "rules/territory/orders.h"

#include "rules/territory/round.h"

namespace hexwright::territory {
namespace {

void listPaths(const State& state, Hex from, std::span<const Hex> landmarks, std::vector<Action>& orders)
{
    static const std::vector<Cell> around = hexagon({}, offeredReach);
    const int seat = state.plots[from].owner;
    const auto offer = [&](Hex goal) {
        const Action order = orderOf(Verb::Path, seat, state.cellOf(from), state.cellOf(goal));
        if (judge(state, order) == Refusal::None)
            orders.push_back(order);
    };
    std::ranges::for_each(landmarks, offer);
    for (const Cell step : around) {
        const Hex goal = state.definition->graph.hexAt(state.cellOf(from) + step);
        if (goal != noHex && state.plots[goal].owner != seat && !std::ranges::binary_search(landmarks, goal))
            offer(goal);
    }
}

void listRules(const State& state, Hex hex, std::vector<Action>& orders)
{
    for (const Verb verb : {Verb::Spawn, Verb::Produce, Verb::Idle, Verb::Halt}) {
        if (const Action order = orderOf(verb, state.plots[hex].owner, state.cellOf(hex));
            judge(state, order) == Refusal::None)
            orders.push_back(order);
    }
    for (int kind = 0; kind < std::ssize(state.definition->kinds); ++kind) {
        if (kind != state.plots[hex].kind && state.definition->kinds[kind].card >= 0)
            orders.push_back(orderToSpawn(state, hex, kind));
    }
}

} // namespace

Action orderToSpawn(const State& state, Hex hex, int kind)
{
    const Plot& plot = state.plots[hex];
    const bool changesKind = kind != plot.kind;
    Action order = orderOf(changesKind && state.spawns(hex) ? static_cast<Verb>(plot.rule) : Verb::Spawn, plot.owner,
                           state.cellOf(hex));
    if (changesKind)
        order.card = state.definition->kinds[kind].card;
    return order;
}

Refusal judge(const State& state, const Action& order)
{
    const auto verb = static_cast<Verb>(order.verb);
    if (order.seat == wildSeat || order.seat != state.seatToAct())
        return Refusal::NotItsTurn;
    if (verb >= Verb::End)
        return verb == Verb::End ? Refusal::None : Refusal::UnknownVerb;
    const Definition& definition = *state.definition;
    const Hex by = definition.graph.hexAt(order.by);
    const Plot& plot = state.plots[by];
    if (plot.owner != order.seat)
        return Refusal::NotItsTile;
    if (verb < Verb::Path) {
        const std::optional<int> kind = order.card < 0 ? plot.kind : definition.kindOf(order.card);
        if (!kind)
            return Refusal::NoSuchUnit;
        return plot.rule == static_cast<TileRule>(verb) && kind == plot.kind ? Refusal::NoChange : Refusal::None;
    }
    const Hex goal = verb == Verb::Path ? definition.graph.hexAt(order.at) : noHex;
    if (verb == Verb::Path && (goal == by || definition.ground[goal].region != definition.ground[by].region))
        return Refusal::NoWay;
    return plot.goal == goal ? Refusal::NoChange : Refusal::None;
}

Event refusalEvent(const Action& order, Refusal refusal)
{
    return {.type = CommonEvent::Refused,
            .reason = static_cast<std::uint8_t>(refusal),
            .onBoard = static_cast<Verb>(order.verb) < Verb::End,
            .at = order.at,
            .from = order.by,
            .subject = actorOf(order.seat)};
}

bool giveOrder(const Game& game, const Action& order)
{
    State& state = game.state;
    if (const Refusal refusal = judge(state, order); refusal != Refusal::None) {
        game.log(refusalEvent(order, refusal));
        return false;
    }
    const auto verb = static_cast<Verb>(order.verb);
    if (verb == Verb::End) {
        endOrders(state);
        return true;
    }
    const Hex by = state.definition->graph.hexAt(order.by);
    Plot& plot = state.plots[by];
    if (verb < Verb::Path) {
        plot.rule = static_cast<TileRule>(verb);
        plot.kind = state.definition->kindOf(order.card).value_or(plot.kind);
    } else {
        state.clearPath(by);
    }
    if (verb == Verb::Path) {
        plot.goal = state.definition->graph.hexAt(order.at);
        state.seats[order.seat].paths.push_back(findRoute(*state.definition, by, plot.goal, state.dice));
    }
    game.logAt({.type = EventType::Order, .reason = order.verb, .subject = actorOf(order.seat, order.card)},
               verb == Verb::Path ? plot.goal : by, by);
    if (--state.ordersLeft == 0)
        endOrders(state);
    return true;
}

std::vector<Hex> landmarksOf(const State& state)
{
    constexpr std::size_t mostNexuses = 100;
    const Definition& definition = *state.definition;
    std::vector<Hex> landmarks;
    if (definition.nexuses.size() <= mostNexuses)
        landmarks = definition.nexuses;
    for (const SeatInfo& info : definition.seats) {
        if (const Hex home = definition.homes[info.seat]; std::ranges::count(landmarks, home) == 0)
            landmarks.push_back(home);
    }
    std::ranges::sort(landmarks);
    return landmarks;
}

void listOrders(const State& state, std::vector<Action>& orders)
{
    const int seat = state.seatToAct();
    orders.assign(1, orderOf(Verb::End, seat));
    const std::vector<Hex> landmarks = landmarksOf(state);
    for (Hex hex = 1; hex < std::ssize(state.plots); ++hex) {
        if (state.plots[hex].owner != seat)
            continue;
        listRules(state, hex, orders);
        if (state.spawns(hex) || state.garrisonAt(hex) > 0)
            listPaths(state, hex, landmarks, orders);
    }
}

std::vector<Action> offeredOrders(const State& state, Hex chosen)
{
    const int seat = state.seatToAct();
    std::vector<Action> orders;
    if (state.plots[chosen].owner == seat)
        listPaths(state, chosen, landmarksOf(state), orders);
    std::erase_if(
        orders, [&](const Action& path) { return state.plots[state.definition->graph.hexAt(path.at)].owner == seat; });
    for (Hex hex = 1; hex < std::ssize(state.plots); ++hex) {
        if (state.plots[hex].owner == seat)
            listRules(state, hex, orders);
    }
    orders.push_back(orderOf(Verb::End, seat));
    return orders;
}

} // namespace hexwright::territory
