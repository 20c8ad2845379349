#include "balance/playtests/fit.h"

#include <functional>
#include <numeric>

namespace hexwright::balance {

double t95(std::int64_t degreesOfFreedom)
{
    constexpr std::array few{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646};
    if (degreesOfFreedom <= std::ssize(few))
        return few.at(degreesOfFreedom - 1);
    // Abramowitz and Stegun, 26.7.5.
    const double square = z95 * z95;
    const auto count = static_cast<double>(degreesOfFreedom);
    const double first = (square + 1) / 4;
    const double second = ((5 * square + 16) * square + 3) / 96;
    const double third = (((3 * square + 19) * square + 17) * square - 15) / 384;
    return z95 * (1 + (first + (second + third / count) / count) / count);
}

Estimate meanOf(std::span<const double> values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    const double reach = t95(std::ssize(values) - 1) * std::sqrt(squares / (count - 1) / count);
    return {mean, std::max(mean - reach, 0.0), mean + reach};
}

std::vector<StudiedGame> pacedGamesOf(const PlaytestStudy& study)
{
    std::vector<StudiedGame> games;
    std::ranges::copy_if(study.games, std::back_inserter(games), &StudiedGame::timed);
    if (std::ranges::count(games, false, &StudiedGame::otherSeats) >= PlaytestStudy::fewestForPace)
        std::erase_if(games, std::mem_fn(&StudiedGame::otherSeats));
    std::ranges::copy(study.borrowed, std::back_inserter(games));
    return games;
}

std::optional<Pace> fitPace(std::span<const StudiedGame> games)
{
    std::vector<std::pair<double, double>> lengths;
    double allMinutes = 0;
    double allRounds = 0;
    double roundsInDoubt = 0; // games share their simulated length, so its errors add up
    for (const StudiedGame& game : games) {
        if (!game.timed())
            continue;
        const double rounds = game.playtest.rounds ? *game.playtest.rounds : game.simulatedRounds->value;
        allMinutes += lengths.emplace_back(*game.playtest.seconds / 60.0, rounds).first;
        allRounds += rounds;
        roundsInDoubt += game.playtest.rounds ? 0 : game.simulatedRounds->margin();
    }
    if (std::ssize(lengths) < PlaytestStudy::fewestForPace)
        return std::nullopt;
    const double pace = allMinutes / allRounds;
    double squares = 0;
    // A long game pulls the fit towards itself, which makes its own error look smaller than it is.
    for (const auto& [minutes, rounds] : lengths)
        squares += std::pow(minutes - pace * rounds, 2) / (1 - rounds / allRounds);
    const double reach =
        std::hypot(t95(std::ssize(lengths) - 1) * std::sqrt(squares), pace * roundsInDoubt) / allRounds;
    return Pace{{pace, std::max(pace - reach, 0.0), pace + reach}, static_cast<int>(lengths.size())};
}

double chanceOfGap(std::int64_t hits, std::int64_t trials, std::int64_t otherHits, std::int64_t otherTrials)
{
    // The weight of each way to share out all hits, in logarithms, each from the one before.
    const std::int64_t allHits = hits + otherHits;
    const std::int64_t fewest = std::max<std::int64_t>(allHits - otherTrials, 0);
    std::vector<double> weights{0};
    for (std::int64_t own = fewest; own < std::min(trials, allHits); ++own) {
        const auto gained = static_cast<double>((trials - own) * (allHits - own));
        const auto lost = static_cast<double>((own + 1) * (otherTrials - allHits + own + 1));
        weights.push_back(weights.back() + std::log(gained / lost));
    }
    const double greatest = std::ranges::max(weights);
    for (double& weight : weights)
        weight = std::exp(weight - greatest);
    const auto seen = weights.begin() + (hits - fewest);
    const double tail =
        std::min(std::accumulate(weights.begin(), seen + 1, 0.0), std::accumulate(seen, weights.end(), 0.0));
    return std::min(2 * tail / std::accumulate(weights.begin(), weights.end(), 0.0), 1.0);
}

} // namespace hexwright::balance
