// Times all checks of a square map with 24 seats, six lanes and random walls, and then each fix that they offer.
// Then it times map.nearly-symmetric alone on a map that is symmetric but for one hex, for which it must read all.
// Usage: check_speed SIDE WALL_PERCENT

#include "base/random.h"
#include "edit/blank_map.h"
#include "edit/scenario_edits.h"
#include "grid/hex.h"
#include "measure/readings.h"
#include "model/limits.h"
#include "validate/checks.h"

#include <ctime>
#include <iostream>

using namespace hexwright;

namespace {

Scenario noisyMap(int side, int wallPercent)
{
    Scenario scenario = blankScenario({.shape = MapShape::Rectangle, .width = side, .height = side});
    scenario.name = "Noise";
    Random random(1);
    const auto anywhere = [&] {
        const int column = random.below(side);
        return hexAtOffset(column, random.below(side));
    };
    TileMap(scenario.tiles).forEach([&](Cell cell, Tile /*tile*/) {
        if (random.below(100) < wallPercent)
            scenario.tiles.set(cell, tileOf(Terrain::Wall));
    });
    for (int seat = 1; seat <= limits::seats; ++seat) {
        scenario.tiles.set(anywhere(), tileOf(Terrain::Nexus));
        scenario.pieces.push_back({.kind = PieceKind::Start, .at = anywhere(), .seat = seat});
        scenario.pieces.push_back({.kind = PieceKind::Breeder, .at = anywhere()});
        scenario.pieces.push_back({.kind = PieceKind::Synthesizer, .at = anywhere()});
    }
    for (int quarter = 1; quarter <= 3; ++quarter) {
        Lane down{.name = "V" + std::to_string(quarter), .axis = LaneAxis::Vertical};
        Lane across{.name = "H" + std::to_string(quarter), .axis = LaneAxis::Horizontal};
        for (int along = 0; along < side; ++along) {
            for (int offset = -1; offset <= 1; ++offset) {
                down.hexes.push_back(hexAtOffset(side * quarter / 4 + offset, along));
                across.hexes.push_back(hexAtOffset(along, side * quarter / 4 + offset));
            }
        }
        scenario.lanes.push_back(std::move(down));
        scenario.lanes.push_back(std::move(across));
    }
    return scenario;
}

double millisecondsSince(std::clock_t start)
{
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A hexagon without seats, so that every symmetry of the grid is tried. Its walls keep them all.
void timeSymmetryCheck(int side, int wallPercent)
{
    Scenario scenario = blankScenario({.shape = MapShape::Hexagon, .width = side});
    const CellBox box = scenario.tiles.bounds();
    const Cell middle{(box.min.q + box.max.q) / 2, (box.min.r + box.max.r) / 2};
    TileMap(scenario.tiles).forEach([&](Cell cell, Tile /*tile*/) {
        if (distance(scenario.grid, cell, middle) % 100 < wallPercent)
            scenario.tiles.set(cell, tileOf(Terrain::Wall));
    });
    scenario.tiles.set(middle + Cell{side / 3, -1}, tileOf(Terrain::Trap));
    const std::clock_t start = std::clock();
    std::vector<Finding> findings;
    runCheck({.run = checks::mapNearlySymmetric}, scenario, findings);
    std::cout << "symmetry of " << scenario.tiles.size() << " tiles, " << findings.size()
              << " findings: " << millisecondsSince(start) << " ms\n";
}

void timeFix(Project project, const Finding& finding)
{
    const std::clock_t start = std::clock();
    try {
        applyPatch(project, *finding.fix);
        std::cout << "fix of " << finding.check << ": " << millisecondsSince(start) << " ms\n";
    } catch (const Error& error) {
        std::cout << "fix of " << finding.check << " refused: " << error.message().english() << '\n';
    }
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc != 3) {
        std::cerr << "Usage: check_speed SIDE WALL_PERCENT\n";
        return 2;
    }
    const Scenario scenario = noisyMap(std::max(std::stoi(argv[1]), 1), std::stoi(argv[2]));
    const std::clock_t start = std::clock();
    const std::vector<Finding> findings = validate(scenario);
    std::cout << scenario.tiles.size() << " tiles, " << findings.size() << " findings: " << millisecondsSince(start)
              << " ms of CPU time\n";

    timeSymmetryCheck(std::max(std::stoi(argv[1]), 1), std::stoi(argv[2]));

    for (const Overlay overlay : {Overlay::Distance, Overlay::Areas, Overlay::Chokes, Overlay::Levels}) {
        const std::clock_t begun = std::clock();
        const int most = readingOf(scenario, overlay).most;
        std::cout << "overlay " << nameOf(overlay) << ", up to " << most << ": " << millisecondsSince(begun) << " ms\n";
    }

    Project project;
    applyPatch(project, importScenario(scenario));
    std::set<std::string_view> timed;
    for (const Finding& finding : findings) {
        if (finding.fix && timed.insert(finding.check).second)
            timeFix(project, finding);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
