// Fits the check seat.unfair to games on generated maps, and tells how often it is right on others.
// Usage: fit_unfairness play-to-fit SEED > FILE   many maps, with a few games each
//        fit_unfairness play-to-rate SEED > FILE  fewer maps, with enough games to label each
//        fit_unfairness fit < FILE                prints the territory's SeatWeights
//        fit_unfairness rate < FILE               prints the table of docs/checks.md

#include "balance/batch.h"
#include "generate/generate.h"
#include "measure/advantages.h"
#include "samples/samples.h"
#include "validate/checks.h"

#include <cmath>
#include <iostream>
#include <numeric>

using namespace hexwright;

namespace {

struct Stratum {
    const char* rules;
    int seats;
    int side;
    int maps;
    int games;
};

constexpr auto strata = std::to_array<Stratum>({{"territory", 2, 17, 30, 200},
                                                {"territory", 2, 21, 60, 200},
                                                {"territory", 2, 37, 30, 200},
                                                {"territory", 2, 65, 10, 150},
                                                {"territory", 3, 21, 30, 200},
                                                {"territory", 4, 21, 30, 200},
                                                {"territory", 4, 37, 10, 200},
                                                {"territory", 6, 25, 8, 300},
                                                {"territory", 8, 31, 6, 300},
                                                {"arena", 2, 21, 30, 150},
                                                {"arena", 3, 21, 10, 150}});

Scenario mapOf(const std::string& rules, int seats, int side, std::uint64_t seed)
{
    return generate::generateMap({seed, seats, side, side, rulesNamed(rules)}, sampleFor(rulesNamed(rules)));
}

/// A line a map: its rules, seats, side and seed, and each seat's wins.
void play(std::uint64_t setSeed, bool toFit)
{
    for (const auto& [rules, seats, side, maps, games] : strata) {
        for (int map = 0; map < (toFit ? 4 * maps : maps); ++map) {
            const std::uint64_t seed =
                deriveSeed(setSeed * 10'000 + static_cast<std::uint64_t>(seats * 100 + side), map) % 1'000'000;
            const balance::Batch batch(mapOf(rules, seats, side, seed), {seed});
            std::cout << rules << ' ' << seats << ' ' << side << ' ' << seed;
            for (const std::int64_t wins : batch.play({0, toFit ? games / 5 : games}, {balance::allThreads()}).wins)
                std::cout << ' ' << wins;
            std::cout << '\n';
        }
    }
}

struct PlayedMap {
    Scenario map;
    std::vector<int> wins;
    std::vector<TeamAdvantages> teams;

    [[nodiscard]] int allWins() const { return std::accumulate(wins.begin(), wins.end(), 0); }
    [[nodiscard]] bool isUnfair() const
    {
        const auto [least, most] = std::ranges::minmax(wins);
        const auto seats = static_cast<int>(wins.size());
        return seats == 2 ? 5 * most > 3 * allWins() : 2 * least * seats < allWins() || most * seats > 2 * allWins();
    }
};

/// By rules, and by whether there are more than two seats.
using Groups = std::map<std::pair<std::string, bool>, std::vector<PlayedMap>>;

Groups readGames()
{
    Groups groups;
    std::string rules;
    int seats = 0;
    int side = 0;
    for (std::uint64_t seed = 0; std::cin >> rules >> seats >> side >> seed;) {
        PlayedMap played{mapOf(rules, seats, side, seed), std::vector<int>(seats)};
        for (int& wins : played.wins)
            std::cin >> wins;
        if (const SeatWeights* weights = played.map.rules->seatWeights) {
            played.teams =
                measureAdvantages(played.map, measureFairness(played.map).seats, weights->pricesIn(played.map.options));
        }
        groups[{rules, seats > 2}].push_back(std::move(played));
    }
    return groups;
}

using Weights = std::array<double, ByAdvantage().size()>;

/// Newton's step for one weight, where a seat's chance is in proportion to the exponential of its weighted sum.
double stepOf(std::size_t which, const Weights& weights, const std::vector<PlayedMap>& maps)
{
    double slope = 0;
    double curvature = 1; // leaves a weight at 0 if its figures never differ
    for (const PlayedMap& played : maps) {
        double odds = 0;
        double sum = 0;
        double squares = 0;
        for (std::size_t seat = 0; seat < played.wins.size(); ++seat) {
            const ByAdvantage& figures = played.teams[seat].figures;
            const double own = std::exp(std::inner_product(figures.begin(), figures.end(), weights.begin(), 0.0));
            odds += own;
            sum += own * figures[which];
            squares += own * figures[which] * figures[which];
            slope += static_cast<double>(played.wins[seat]) * figures[which] / played.allWins();
        }
        slope -= sum / odds;
        curvature += squares / odds - sum * sum / odds / odds;
    }
    return slope / curvature;
}

struct Warnings {
    int unfair = 0;
    int hits = 0;
    int fair = 0;
    int falseAlarms = 0;
};

/// Of the check itself, with these weights or with none.
Warnings warningsOn(const std::vector<PlayedMap>& maps, const SeatWeights* weights)
{
    GameType type = *maps.front().map.rules.operator->();
    type.seatWeights = weights;
    Warnings warnings;
    for (const PlayedMap& played : maps) {
        Scenario map = played.map;
        map.rules = Rules(type);
        std::vector<Finding> findings;
        checks::seatUnfair(map, {{}, findings});
        ++(played.isUnfair() ? warnings.unfair : warnings.fair);
        (played.isUnfair() ? warnings.hits : warnings.falseAlarms) += findings.empty() ? 0 : 1;
    }
    return warnings;
}

void fit(std::vector<PlayedMap> maps)
{
    Weights weights{};
    for (std::size_t step = 0; step < 50 * weights.size(); ++step)
        weights[step % weights.size()] += stepOf(step % weights.size(), weights, maps);
    SeatWeights::Fit best;
    std::ranges::transform(weights, best.weights.begin(),
                           [](double weight) { return static_cast<int>(std::lround(weight * 10'000)); });
    // The least lead at which the weights alone warn of no more than one fair map in six.
    for (PlayedMap& played : maps)
        played.map.thresholds = {{"unfairSteps", limits::number}, {"unfairTiles", limits::number}};
    best.unfairLead = 32'000;
    for (int step = best.unfairLead / 2; step >= 250; step /= 2) {
        const SeatWeights::Fit lower{best.weights, best.unfairLead - step};
        const SeatWeights tried{maps.front().map.rules->seatWeights->pricesIn, lower, lower};
        if (const Warnings warnings = warningsOn(maps, &tried); 6 * warnings.falseAlarms <= warnings.fair)
            best = lower;
    }
    std::cout << "{{" << best.weights[0] << ", " << best.weights[1] << ", " << best.weights[2] << "}, "
              << best.unfairLead << "}\n";
}

void rate(const std::vector<PlayedMap>& maps)
{
    const auto share = [](int some, int all) {
        const balance::Estimate percent = balance::rateOf(some, all).times(100);
        std::cout << " | " << std::lround(percent.value) << "% (" << std::lround(percent.low) << " to "
                  << std::lround(percent.high) << ')';
    };
    const Warnings fitted = warningsOn(maps, maps.front().map.rules->seatWeights);
    std::cout << fitted.unfair << " | " << fitted.fair;
    for (const Warnings& warnings : {fitted, warningsOn(maps, nullptr)}) {
        share(warnings.hits, warnings.unfair);
        share(warnings.falseAlarms, warnings.fair);
    }
    std::cout << " |\n";
}

} // namespace

int main(int argc, char* argv[])
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 2 && (arguments[0] == "play-to-fit" || arguments[0] == "play-to-rate")) {
        play(std::stoull(arguments[1]), arguments[0] == "play-to-fit");
        return 0;
    }
    if (arguments.size() != 1 || (arguments[0] != "fit" && arguments[0] != "rate")) {
        std::cerr << "Usage: fit_unfairness play-to-fit SEED | play-to-rate SEED | fit | rate\n";
        return 2;
    }
    for (const auto& [group, maps] : readGames()) {
        const std::string title = group.first + (group.second ? ", more seats" : ", two seats");
        if (arguments[0] == "rate") {
            std::cout << "| " << title << " | ";
            rate(maps);
        } else if (!maps.front().teams.empty()) {
            std::cout << title << ": ";
            fit(maps);
        }
    }
}
