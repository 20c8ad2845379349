// Times the rounds of games in which a crowd of wild units hunts two heroes, on ten hexes a unit and a twentieth walls.
// Usage: crowd_speed UNITS ROUNDS [CROWD...]

#include "base/random.h"
#include "catalog/catalog.h"
#include "grid/hex.h"
#include "serial/scenario_json.h"
#include "sim/bots.h"

#include <ctime>
#include <iomanip>
#include <iostream>
#include <numeric>

using namespace hexwright;

namespace {

enum class Arrival { Scattered, Waves, Lane };

struct Crowd {
    std::string_view name;
    Arrival arrival;
    std::string_view critter; ///< more keys of its card
};

constexpr auto crowds = std::to_array<Crowd>({
    {"scattered", Arrival::Scattered, R"("range": 1)"},
    {"archers", Arrival::Scattered, R"("range": 3)"},
    {"swarms", Arrival::Scattered, R"("swarm": true)"},
    {"waves", Arrival::Waves, R"("range": 1)"},
    {"lane", Arrival::Lane, R"("range": 1)"},
    {"auras", Arrival::Scattered, R"("abilities": [{"name": "Pack", "on": "always", "effects": [
        {"do": "bonus", "stat": "damage", "amount": 1, "to": {"within": 1, "side": "allies"}}]}])"},
    {"watchers", Arrival::Scattered, R"("abilities": [{"name": "Groom", "on": "turnEnd",
        "watch": {"within": 2, "side": "allies"}, "effects": [{"do": "heal", "amount": 1, "to": "other"}]}])"},
    {"statuses", Arrival::Scattered, R"("abilities": [{"name": "Seethe", "on": "turnEnd", "cooldown": 1,
        "effects": [{"do": "status", "card": "angry", "rounds": 1}]}])"},
});

Scenario cardsOf(const Crowd& crowd)
{
    Notices notices;
    return readScenarioJson(R"({"format": "hexwright", "version": 1, "rules": "arena", "tiles": [],
        "options": {"wildCap": 10000, "roundLimit": 10000}, "cards": [
        {"id": "hero", "kind": "hero", "hp": 1000000, "ap": 3, "minDamage": 1, "maxDamage": 3},
        {"id": "angry", "kind": "status", "abilities": [{"name": "Rage", "on": "always",
            "effects": [{"do": "bonus", "stat": "damage", "amount": 1}]}]},
        {"id": "critter", "kind": "critter", "hp": 3, "ap": 2, "minDamage": 1, "maxDamage": 2, )" +
                                std::string(crowd.critter) + "}]}",
                            notices);
}

/// Four waves in the first round, which pack the ground round their points.
void addWaves(Scenario& scenario, int units, int radius, bool onLane)
{
    const int out = radius * 2 / 3;
    if (onLane) {
        scenario.lanes.push_back({.name = "Road"});
        for (int q = -radius; q <= radius; ++q)
            scenario.lanes.back().hexes.push_back({q, 0});
    }
    for (const Cell at : {Cell{-out, out}, Cell{out, -out}, Cell{-out, 0}, Cell{out, 0}}) {
        const std::string point = std::to_string(scenario.waves.size());
        scenario.tiles.set(at, plainTile);
        scenario.pieces.push_back({.kind = PieceKind::Spawn, .at = at, .name = point});
        scenario.waves.push_back({1, 0, point, "critter", units / 4, onLane ? "Road" : ""});
    }
}

Scenario scenarioOf(const Crowd& crowd, int units)
{
    Scenario scenario = cardsOf(crowd);
    int radius = 8;
    while (3 * radius * radius < 10 * units)
        ++radius;
    std::vector<Cell> cells = hexagon({}, radius);
    Random random(1);
    random.shuffle(cells.begin(), cells.end());
    for (const Cell cell : cells) {
        const bool isKeptClear = cell.q == 0 || cell.r == 0;
        const bool isWall = !isKeptClear && random.below(20) == 0;
        scenario.tiles.set(cell, isWall ? tileOf(Terrain::Wall) : plainTile);
        if (!isWall && !isKeptClear && crowd.arrival == Arrival::Scattered && std::ssize(scenario.pieces) < units)
            scenario.pieces.push_back({.kind = PieceKind::Unit, .at = cell, .card = "critter"});
    }
    scenario.pieces.push_back({.kind = PieceKind::Start, .at = {0, -radius / 2}, .card = "hero", .seat = 1});
    scenario.pieces.push_back({.kind = PieceKind::Start, .at = {0, radius / 2}, .card = "hero", .seat = 2});
    if (crowd.arrival != Arrival::Scattered)
        addWaves(scenario, units, radius, crowd.arrival == Arrival::Lane);
    return scenario;
}

void playRound(Match& match, Agent& bot)
{
    do {
        if (const Moment now = match.moment(); now.firstSeat() == 0)
            match.advance(nullptr);
        else
            match.apply(bot.ask(match, now.firstSeat(), now), nullptr);
    } while (!match.moment().roundOver);
}

void timeCrowd(const Crowd& crowd, int units, int rounds)
{
    const auto rules = makeRuleSet(scenarioOf(crowd, units));
    const auto bot = makeBot(*rules, "rush", 1);
    const auto match = rules->start(1, {});
    std::vector<double> times;
    while (std::ssize(times) < rounds) {
        const std::clock_t start = std::clock();
        playRound(*match, *bot);
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::cout << std::fixed << std::setprecision(1) << crowd.name << ": first round " << times.front() << " ms, mean "
              << std::accumulate(times.begin(), times.end(), 0.0) / rounds << ", slowest " << std::ranges::max(times)
              << ", hash " << hashText(match->hash()) << '\n'
              << std::flush;
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc < 3) {
        std::cerr << "usage: crowd_speed UNITS ROUNDS [CROWD...]\n";
        return 2;
    }
    const std::vector<std::string_view> wanted(argv + 3, argv + argc);
    for (const Crowd& crowd : crowds) {
        if (wanted.empty() || std::ranges::count(wanted, crowd.name) > 0)
            timeCrowd(crowd, std::stoi(argv[1]), std::max(std::stoi(argv[2]), 1));
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
