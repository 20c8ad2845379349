#pragma once

#include "balance/tune/aim.h"
#include "balance/tune/tune_budget.h"

namespace hexwright::balance {

/// Enough to place a share within a point and a half.
constexpr std::int64_t mostConfirmingGames = 4000;

/// How many games to have played at the next look at the figures.
constexpr std::int64_t nextLook(std::int64_t games)
{
    return std::min(games + std::clamp<std::int64_t>(games / 3, 4, 200), mostConfirmingGames);
}

enum class Proof { None, Closer, Met };

struct Confirmation {
    BeforeAndAfter games;
    Proof proof = Proof::None;
    std::optional<BeforeAndAfter> expertGames;
    ExpertVerdict experts = ExpertVerdict::NotAsked;
};

/// What experts' few games say of a change that others' games have proven. Sides must be even for them too, but how
/// long they play and how often they beat the wild side is their own affair: there, the change need only work the same
/// way. `doubt` widens their intervals.
ExpertVerdict expertVerdictOf(const Aim& aim, const Confirmation& proven, const BeforeAndAfter& expertGames,
                              double doubt = 1);

/// Plays a change and the original side by side, each time on seeds that nothing has used.
class Confirmer {
public:
    /// All of these must outlive it.
    Confirmer(const Scenario& original, const Aim& aim, TuneBudget& budget, const TuneRequest& request);

    /// Stops once the aim is surely met, or seems out of reach. If the games run out first, a map that has become the
    /// same for every side gets the benefit of the doubt, and so does a figure that needed no edit.
    Confirmation confirm(const Scenario& changed, bool restoresSymmetry);
    /// Adds their games and their verdict, unless they played the others or the seats have different bots.
    void askExperts(const Scenario& changed, Confirmation& confirmation);
    /// The games of the first quick bot for which the sides were surely uneven and no longer are.
    std::optional<BeforeAndAfter> evenedForOtherBot(const Scenario& changed);
    [[nodiscard]] bool isUnevenForNovices();

private:
    BeforeAndAfter underBot(const Scenario& changed, const std::string& bot, std::int64_t gamesBefore);
    [[nodiscard]] bool isSurelyUneven(const Tally& tally) const;
    BeforeAndAfter compare(const Scenario& changed, const Plan& plan, std::int64_t gamesBefore, TunePhase phase,
                           const std::function<bool(const BeforeAndAfter&)>& enough);

    const Scenario& m_original;
    const Aim& m_aim;
    TuneBudget& m_budget;
    const TuneRequest& m_request;
    std::uint64_t m_confirmations;
};

/// The seed of the search's games. Confirmations have the streams after it.
constexpr std::uint64_t searchSeedOf(std::uint64_t seed)
{
    return deriveSeed(seed, 0);
}

} // namespace hexwright::balance
