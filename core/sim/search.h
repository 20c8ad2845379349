#pragma once

#include "sim/agent.h"
#include "sim/search_hints.h"

#include <functional>

namespace hexwright {

/// Monte Carlo tree search, for any rules. Every simulation draws the hidden state afresh, so the tree holds only
/// actions, and a child competes only in the simulations where it is legal. All in integers, so that a seed gives
/// the same game with every compiler.
class SearchBot final : public Agent {
public:
    SearchBot(const SearchHints& hints, int simulations, std::uint64_t seed, std::function<bool()> mustStop = {})
        : m_hints(hints), m_simulations(simulations), m_mustStop(std::move(mustStop)), m_random(seed)
    {
    }

    /// How the first seat to act fares in the simulations, from 0 to 1. Nothing if it must stop first.
    std::optional<double> estimateChances(const Match& match);

private:
    struct Node {
        Action action;
        int visits = 0;
        std::int64_t reward = 0; ///< summed, for the seat that takes the action
        int firstChild = 0;      ///< 0 for none, as the root is nobody's child
        int nextSibling = 0;
    };

    Action choose(const Match& match, int seat) override;
    void begin(const Match& root, int seat);
    void simulate(const Match& root);
    int nextSeatInTree(int lastRound);
    int pickChild(int parent, int seat);
    int childFor(int parent, const Action& action);
    void playOut(int lastRound, std::uint64_t seed);
    [[nodiscard]] int rewardFor(int seat) const;

    const SearchHints& m_hints;
    int m_simulations;
    std::function<bool()> m_mustStop;
    Random m_random;
    int m_seat = 0;
    std::uint64_t m_futures = 0;
    std::unique_ptr<Match> m_world;
    std::vector<Node> m_nodes;
    std::vector<int> m_path;
    std::vector<Action> m_legal;
    int m_lowestReward = 0;
    int m_highestReward = 0;
};

} // namespace hexwright
