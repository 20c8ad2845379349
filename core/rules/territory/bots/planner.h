#pragma once

#include "rules/territory/bots/survey.h"

namespace hexwright::territory {

/// Thinks of orders for one seat, through one game.
class Planner {
public:
    /// Each round it looks at so many `garrisons`, the larger the likelier, and at as many rules.
    Planner(const State& state, const Weights& weights, int garrisons, std::uint64_t seed);

    /// For the seat, which is to act: the best orders for some of its tiles, the best first. Each gains more than an
    /// order is worth.
    const std::vector<Idea>& ideas(const State& state);
    /// One of those is about to be given.
    void choose(const Action& order);

private:
    void think();
    /// The `m_garrisons` tiles of the highest rank, of those whose rank is not 0.
    std::span<const std::pair<std::int64_t, Hex>> tilesByRank(auto rankOf);
    void add(const Idea& idea);

    Weights m_weights;
    int m_garrisons;
    Random m_random;
    Survey m_survey;
    int m_round = 0;
    std::vector<Idea> m_ideas;
    std::optional<Action> m_chosen;
    std::vector<std::pair<std::int64_t, Hex>> m_ranked;
};

} // namespace hexwright::territory
