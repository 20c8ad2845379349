// Generates maps with all five steps, and judges each by games of seeds that the generator never saw.

#include "balance/even/even_out.h"
#include "generate/seeds.h"
#include "generate/sizes.h"
#include "samples/samples.h"

#include <ctime>
#include <iomanip>
#include <iostream>

using namespace hexwright;

int main(int argc, char** argv)
try {
    if (argc != 9) {
        std::cerr << "usage: fair_maps RULES SIZE PLAYERS SEED MAPS GAMES EXPERT_GAMES THREADS\n";
        return 2;
    }
    generate::Recipe recipe;
    setParameter(recipe, "rules", argv[1]);
    setSize(recipe, argv[2]);
    setParameter(recipe, "players", argv[3]);
    const int maps = std::max(std::stoi(argv[5]), 1);
    const std::map<Skill, int> games{{Skill::Regular, std::stoi(argv[6])}, {Skill::Expert, std::stoi(argv[7])}};
    const int threads = std::stoi(argv[8]);
    const Scenario sample = sampleFor(recipe.rules);

    std::map<Skill, int> fair;
    std::vector<double> seconds;
    std::cout << std::fixed << std::setprecision(1);
    for (const std::uint64_t seed : generate::seedsFrom(generate::seedOf(argv[4]), maps)) {
        recipe.seed = seed;
        const std::clock_t start = std::clock();
        const balance::EvenedMap evened = balance::generateFairMap(recipe, sample, {}, {threads});
        seconds.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        std::cout << "seed " << seed << ": " << seconds.back() << " s, layouts " << evened.layouts << ", hexes "
                  << evened.changedCells.size() << ", " << nameOf(evened.verdict) << ", before "
                  << evened.before.text().english() << ", after " << evened.after.text().english();
        for (const auto& [skill, count] : games) {
            if (count <= 0)
                continue;
            const balance::MapRating rating = balance::playRating(evened.map, ~seed, {0, count}, threads, {}, skill);
            fair[skill] += rating.isFair() ? 1 : 0;
            std::cout << ", " << nameOf(skill) << ' ' << rating.text().english()
                      << (rating.isFair() ? "" : " (unfair)");
        }
        std::cout << '\n' << std::flush;
    }
    for (const auto& [skill, count] : fair)
        std::cout << "fair for " << nameOf(skill) << ": " << count << " of " << maps << '\n';
    std::ranges::sort(seconds);
    std::cout << "processor time: median " << seconds[seconds.size() / 2] << " s, most " << seconds.back() << " s\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
