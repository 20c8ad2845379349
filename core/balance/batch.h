#pragma once

#include "balance/plan.h"
#include "balance/tally.h"
#include "base/progress.h"
#include "sim/playback.h"

namespace hexwright::balance {

/// Rounds adds the ledger to a tally, under rules with waves. Full always does, and adds cards, leads and hexes.
enum class TallyDetail { Outcomes, Rounds, Full };

/// How games are run. None of it changes a game.
struct RunOptions {
    int threads = 1;
    Progress progress;
    TallyDetail detail = TallyDetail::Outcomes;
    /// Hears of each finished game, on the thread that played it.
    std::function<void(std::int64_t game, const Outcome&)> finished;
};

/// Who sits where in one game. Both follow RuleSet::seats(); without picks, each start has its own hero.
struct SeatAssignment {
    std::vector<std::string> bots;
    std::vector<SeatPick> picks;
    bool allRandom = false; ///< every bot is `random`
};

/// `lineup` is as Batch::plan() gives it.
SeatAssignment assignmentOfGame(const Lineup& lineup, std::size_t seats, std::int64_t game);

/// Numbered games of one scenario. It never changes, so threads can share it.
class Batch {
public:
    /// Throws an Error if the scenario cannot be played, or for an unknown bot or hero.
    Batch(const Scenario& scenario, Plan plan);

    /// Their scenario offers every hero of the lineup at every start.
    [[nodiscard]] const std::shared_ptr<const RuleSet>& rules() const { return m_rules; }
    /// With its bots named, and its heroes too if they rotate.
    [[nodiscard]] const Plan& plan() const { return m_plan; }

    [[nodiscard]] std::uint64_t seedOf(std::int64_t game) const { return deriveSeed(m_plan.seed, game); }
    [[nodiscard]] const SeatAssignment& assignmentOf(std::int64_t game) const
    {
        return m_assignments[game % m_assignments.size()];
    }
    /// A Playback of it is that game.
    [[nodiscard]] GameSetup setupOf(std::int64_t game) const;

    /// If the Progress is cancelled, it returns the games that were finished. If games run away, it throws the Error of
    /// the first, with its seed as the place.
    [[nodiscard]] Tally play(GameRange games, const RunOptions& options = {}) const;

private:
    /// All that it takes to play it again.
    [[nodiscard]] Message placeOf(std::int64_t game) const;

    Plan m_plan;
    std::shared_ptr<const RuleSet> m_rules;
    std::vector<SeatAssignment> m_assignments; ///< one full turn of the rotation
};

/// Runs `work` on so many threads at once, this one among them. Passes on an exception once all have ended.
void runOnThreads(std::int64_t threads, const std::function<void()>& work);
/// Calls `work` with each number below `count`, in order and on so many threads at once, until that is cancelled.
/// Throws the Error of the lowest that failed.
void forEachOnThreads(std::int64_t count, const RunOptions& running, const std::function<void(std::int64_t)>& work);
/// The processor's threads.
int allThreads();

} // namespace hexwright::balance
