#pragma once

#include "balance/tune/aim.h"
#include "balance/tune/tune_budget.h"

namespace hexwright::balance {

/// Enough to place a share within a point.
constexpr std::int64_t mostConfirmingGames = 12'000;

/// How many games to have played at the next look at the figures.
constexpr std::int64_t nextLook(std::int64_t games)
{
    return std::min(games + std::max<std::int64_t>(games / 3, 16), mostConfirmingGames);
}

/// `search` takes hundreds of times as long as the others.
constexpr bool isQuickBot(std::string_view name)
{
    return !name.starts_with("search");
}

enum class Proof { None, Closer, Met };

struct Confirmation {
    BeforeAndAfter games;
    Proof proof = Proof::None;
};

/// Plays a change and the original side by side, each time on seeds that nothing has used.
class Confirmer {
public:
    /// All of these must outlive it.
    Confirmer(const Scenario& original, const Aim& aim, TuneBudget& budget, const TuneRequest& request);

    /// Stops once the aim is surely met, or once `gamesIfMissed` are played and it seems out of reach.
    Confirmation confirm(const Scenario& changed, std::int64_t gamesIfMissed);
    /// On the seeds of `first`, with the first of the rules' bots that is quick and did not play those.
    std::optional<BeforeAndAfter> underSecondBot(const Scenario& changed, const Plan& first);

private:
    BeforeAndAfter compare(const Scenario& changed, const Plan& plan, TunePhase phase,
                           const std::function<bool(const BeforeAndAfter&)>& enough);

    const Scenario& m_original;
    const Aim& m_aim;
    TuneBudget& m_budget;
    const TuneRequest& m_request;
    std::uint64_t m_confirmations = 0;
    std::vector<BotInfo> m_bots;
};

/// The seed of the search's games. Confirmations have the streams after it.
constexpr std::uint64_t searchSeedOf(std::uint64_t seed)
{
    return deriveSeed(seed, 0);
}

} // namespace hexwright::balance
