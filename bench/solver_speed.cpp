// Solves every opening of a board as `hexwright solve` does, and counts those that win for whoever has them.
// Usage: solver_speed SCENARIO [MAX_SECONDS]

#include "catalog/catalog.h"
#include "formats/formats.h"
#include "sim/solution.h"

#include <sys/resource.h>

#include <ctime>
#include <iostream>

using namespace hexwright;

int main(int argc, char** argv)
try {
    if (argc != 2 && argc != 3) {
        std::cerr << "usage: solver_speed SCENARIO [MAX_SECONDS]\n";
        return 2;
    }
    const auto rules = makeRuleSet(readScenarioFile(argv[1]).scenario);
    SolveLimits limits{.simulations = 0};
    if (argc == 3)
        limits.seconds = std::stod(argv[2]);

    const auto begun = std::chrono::steady_clock::now();
    const std::clock_t start = std::clock();
    const Solution solution = solve(*rules, limits);
    const double processorSeconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    const std::chrono::duration<double> passed = std::chrono::steady_clock::now() - begun;

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << "openings " << solution.openings.size() << ", winning without the swap "
              << std::ranges::count(solution.openings, std::optional(Verdict::Win), &Opening::forOwner)
              << ", not proved " << solution.countOf(std::nullopt) << ", positions " << solution.positions << '\n'
              << passed.count() << " s on the clock, " << processorSeconds << " s of processor time\n"
              << "peak memory: " << usage.ru_maxrss << " KiB\n";
    return solution.complete() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
