#pragma once

#include "balance/explain/causes.h"
#include "balance/tune/contender_pool.h"
#include "base/random.h"

namespace hexwright::balance {

/// Whether a contender may have RemainingFindings.
enum class Strictness { Strict, Lenient };

/// Decides which chains of edits are worth racing.
class ChainSearch {
public:
    static constexpr std::size_t longestChain = 3;

    /// All of these must outlive it.
    ChainSearch(ContenderPool& pool, const Aim& aim, TuneBudget& budget, const TuneRequest& request, GridKind grid);

    void startFrom(const Diagnosis& diagnosis);
    /// What every chain begins with: the original or, where longer games need that, a higher round limit. No edit
    /// could show its worth below the old limit, and the new one shows none alone. pruned() drops it if it can.
    Contender& root() { return *m_root; }

    /// The first `count` that add an edit to the parent.
    Contenders childrenOf(Contender& parent, std::size_t count, Strictness strictness);
    /// Races about `width` chains of that length, which add an edit to the best shorter ones. Returns the finalists.
    Contenders race(std::size_t length, std::size_t width, Strictness strictness);
    /// Races the best chains of two the other way round, so that the first edit is set anew to suit the second.
    Contenders turnFirstAgain(Strictness strictness);
    /// Of a race's first heat.
    [[nodiscard]] std::int64_t firstGames() const;

    /// Of all that could be suggested. Null if there is none.
    Contender* best(Strictness strictness);
    /// The contender without the edits that it turns out not to need.
    Contender& pruned(Contender& contender, Strictness strictness);
    [[nodiscard]] bool offerable(const Contender& contender, Strictness strictness) const;
    /// From now on, no edit is like the first of these.
    void avoid(const Chain& chain);

private:
    void makeRoom();
    [[nodiscard]] bool choosesFirstEdit(const Contender& parent) const;
    [[nodiscard]] bool avoided(const Chain& chain) const;
    [[nodiscard]] bool admits(const Contender& child, Strictness strictness) const;
    const std::vector<Proposal>& proposalsAfter(const Contender& parent);
    Contenders raceOf(Contenders entrants, Strictness strictness);
    Contenders parentsOfLength(std::size_t length, Strictness strictness);

    ContenderPool& m_pool;
    const Aim& m_aim;
    TuneBudget& m_budget;
    const KeptParts& m_kept;
    Shard m_shard;
    GridKind m_grid;
    Random m_random;
    Contender* m_root;
    bool m_unevenSeats = false; ///< nothing else is worth breaking a symmetry for
    std::vector<Cause> m_causes;
    std::vector<Proposal> m_avoided;
    std::map<const Contender*, std::vector<Proposal>> m_proposals;
};

} // namespace hexwright::balance
