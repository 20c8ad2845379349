#pragma once

#include "balance/tune/contender_pool.h"

namespace hexwright::balance {

/// Whether a contender may have RemainingFindings.
enum class Strictness { Strict, Lenient };

/// Decides which chains of edits are worth racing.
class ChainSearch {
public:
    static constexpr std::size_t longestChain = 3;

    /// All of these must outlive it.
    ChainSearch(ContenderPool& pool, const Aim& aim, TuneBudget& budget, const TuneRequest& request, GridKind grid);

    /// Races about `width` new chains of that length, which add an edit to the best shorter ones. Returns the
    /// finalists.
    Contenders extend(std::size_t length, std::size_t width, Strictness strictness);
    /// The same for chains that put another edit in place of one of the best chain's.
    Contenders vary(std::size_t width, Strictness strictness);

    /// Of all that could be suggested. Null if there is none.
    Contender* best(Strictness strictness);
    /// The contender without the edits that it turns out not to need.
    Contender& pruned(Contender& contender, Strictness strictness);
    [[nodiscard]] bool offerable(const Contender& contender, Strictness strictness) const;
    /// From now on, no edit is like the first of these.
    void avoid(const Chain& chain) { m_avoided.push_back(chain.front()); }

private:
    [[nodiscard]] bool avoided(const Chain& chain) const;
    Contenders shorterThan(const Contender& contender, TunePhase phase);
    const std::vector<Proposal>& proposalsAfter(const Contender& parent);
    Contenders childrenOf(Contender& parent, std::size_t count, Strictness strictness);
    Contenders raceChildren(const Contenders& parents, std::size_t width, Strictness strictness);

    ContenderPool& m_pool;
    const Aim& m_aim;
    TuneBudget& m_budget;
    AllowedTweaks m_allowed;
    GridKind m_grid;
    Random m_random;
    std::vector<Proposal> m_avoided;
    std::map<Chain, std::vector<Proposal>> m_proposals;
};

} // namespace hexwright::balance
