#include "rules/territory/route.h"

#include <limits>
#include <queue>

namespace hexwright::territory {

SharedRoute findRoute(const Definition& definition, Hex from, Hex goal, Random& dice)
{
    struct Arrival {
        int time = std::numeric_limits<int>::max();
        Hex from = noHex;
    };
    const HexGraph& graph = definition.graph;
    const int laneStep = definition.settings.speed;
    const int plainStep = definition.settings.laneSpeed;
    const int quickestStep = definition.scenario.lanes.empty() ? plainStep : std::min(laneStep, plainStep);
    const std::uint64_t salt = dice.next();

    // A*. A lead holds the least time of a whole way through a hex, the least of that still to go, and a tie-breaker.
    using Lead = std::tuple<int, int, std::uint64_t, Hex>;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    // Kept between calls, so that a short way costs no more on a large map.
    thread_local std::vector<Arrival> arrivals;
    arrivals.resize(std::max<std::size_t>(arrivals.size(), graph.size()));
    std::vector<Hex> reached;
    const auto reach = [&](Hex hex, Arrival arrival) {
        if (hex == noHex || arrival.time >= arrivals[hex].time)
            return;
        reached.push_back(hex);
        arrivals[hex] = arrival;
        const int left = graph.distance(hex, goal) * quickestStep;
        leads.emplace(arrival.time + left, left, scramble(salt + hex), hex);
    };
    for (reach(from, {0, noHex}); std::get<3>(leads.top()) != goal;) {
        const Hex hex = std::get<3>(leads.top());
        leads.pop();
        for (const Hex next : graph.neighbours(hex))
            reach(next, {arrivals[hex].time + definition.stepTicks(hex, next), hex});
    }

    Route route;
    Hasher hash;
    for (Hex hex = goal; hex != noHex; hex = arrivals[hex].from) {
        route.hexes.push_back(hex);
        hash.add(hex);
    }
    for (const Hex hex : reached)
        arrivals[hex] = {};
    std::ranges::reverse(route.hexes);
    route.hash = hash.value();
    return std::make_shared<const Route>(std::move(route));
}

} // namespace hexwright::territory
