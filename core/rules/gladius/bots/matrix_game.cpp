#include "rules/gladius/bots/matrix_game.h"

#include <limits>
#include <numeric>

namespace hexwright::gladius {
namespace {

constexpr std::int64_t wholeMix = 1 << 12;

/// Plays each choice by how much better it would have done so far.
struct RegretMatcher {
    explicit RegretMatcher(int choices) : size(choices) { mix.fill(wholeMix / size); }

    void learn(const Mix& gains)
    {
        const std::int64_t got = std::inner_product(mix.begin(), mix.begin() + size, gains.begin(), std::int64_t{0});
        std::int64_t sum = 0;
        for (int choice = 0; choice < size; ++choice)
            sum += regrets[choice] = std::max<std::int64_t>(regrets[choice] + gains[choice] - got / wholeMix, 0);
        for (int choice = 0; choice < size && sum > 0; ++choice)
            mix[choice] = regrets[choice] * wholeMix / sum;
    }

    int size;
    Mix mix{};
    Mix regrets{};
};

} // namespace

MatrixGame::Solution MatrixGame::solve(int passes) const
{
    const auto against = [this](const Mix& mix, int column) {
        std::int64_t sum = 0;
        for (int row = 0; row < rows; ++row)
            sum += mix[row] * payoffs[row][column];
        return sum;
    };
    RegretMatcher own(rows);
    RegretMatcher rival(columns);
    Solution solution;
    for (int pass = 1; pass <= passes; ++pass) {
        Mix gains{};
        for (int row = 0; row < rows; ++row) {
            gains[row] = std::inner_product(rival.mix.begin(), rival.mix.begin() + columns, payoffs[row].begin(),
                                            std::int64_t{0}) /
                         wholeMix;
        }
        own.learn(gains);
        for (int column = 0; column < columns; ++column)
            gains[column] = -against(own.mix, column) / wholeMix;
        rival.learn(gains);
        // The first passes are guesses, and would leave poor choices in the mix.
        for (int row = 0; row < rows && pass * 4 > passes; ++row)
            solution.mix[row] += own.mix[row] * pass;
    }
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (int column = 0; column < columns; ++column)
        least = std::min(least, against(solution.mix, column));
    solution.value =
        static_cast<int>(least / std::accumulate(solution.mix.begin(), solution.mix.end(), std::int64_t{0}));
    return solution;
}

} // namespace hexwright::gladius
