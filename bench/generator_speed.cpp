// Times generating and checking maps, in processor time.

#include "generate/generate.h"
#include "generate/sizes.h"
#include "validate/validate.h"

#include <ctime>
#include <iomanip>
#include <iostream>

using namespace hexwright;

namespace {

double millisecondsSince(std::clock_t start)
{
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report(const char* what, std::vector<double> times)
{
    std::ranges::sort(times);
    std::cout << std::fixed << std::setprecision(1) << what << ": median " << times[times.size() / 2] << " ms, slowest "
              << times.back() << " ms\n";
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc != 4) {
        std::cerr << "usage: generator_speed SIZE PLAYERS MAPS\n";
        return 2;
    }
    generate::Recipe recipe;
    setSize(recipe, argv[1]);
    setParameter(recipe, "players", argv[2]);
    const int maps = std::max(std::stoi(argv[3]), 1);
    std::vector<double> generating;
    std::vector<double> withChecks;
    std::ptrdiff_t errors = 0;
    for (int index = 0; index < maps; ++index, ++recipe.seed) {
        const std::clock_t start = std::clock();
        const Scenario map = generateMap(recipe);
        generating.push_back(millisecondsSince(start));
        errors += std::ranges::count(validate(map), Severity::Error, &Finding::severity);
        withChecks.push_back(millisecondsSince(start));
    }
    report("generating", generating);
    report("generating and checking", withChecks);
    std::cout << "errors found: " << errors << '\n';
    return errors == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
