#include "sim/study.h"

#include "sim/solution.h"

#include <thread>

namespace hexwright {
namespace {

Study studyWithin(const RuleSet& rules, int milliseconds, const std::function<bool()>& mustStop)
{
    const std::unique_ptr<Match> start = rules.start(1, {});
    start->advance(nullptr);
    const std::shared_ptr<Solver> solver = makeBestSolver(rules);
    Study study{.positionsASecond = solver->positionsASecond(*start), .solver = makeBestSolver(rules)};
    const std::int64_t positions = study.positionsASecond * milliseconds / millisecondsASecond;
    std::vector<Action> openings;
    start->legalActions(openings);
    if (std::ssize(openings) > positions)
        return study;

    // Most boards are far too large, and show it by yielding no proof at all.
    const Solution solution = solve(
        rules, {.positions = positions, .patience = positions / 3, .simulations = 0, .mustStop = mustStop}, solver);
    study.winner = solution.winner;
    study.complete = solution.complete();
    if (study.winner)
        study.solver = solver;
    return study;
}

} // namespace

const Study* Studies::of(const RuleSet& rules, int milliseconds, const std::function<bool()>& mustStop) const
{
    // Whoever is studying may have other orders, so those who wait heed their own.
    std::unique_lock lock(m_studying, std::defer_lock);
    while (!lock.try_lock()) {
        if (mustStop && mustStop())
            return nullptr;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (!m_done.contains(milliseconds)) {
        bool stopped = false;
        Study study = studyWithin(rules, milliseconds, [&] { return stopped = stopped || (mustStop && mustStop()); });
        if (stopped)
            return nullptr;
        m_done.emplace(milliseconds, std::move(study));
    }
    return &m_done.at(milliseconds);
}

std::optional<int> winnerSolvedInASecond(const RuleSet& rules, const std::function<bool()>& mustStop)
{
    if (!rules.scenario().rules->isSolvable())
        return std::nullopt;
    return studyWithin(rules, millisecondsASecond, mustStop).winner;
}

Message solvedBoardText(int winner)
{
    return winner == 0 ? Message::tr("This board is solved: perfect play is a draw.")
                       : Message::tr("This board is solved: seat %1 wins under perfect play.").arg(winner);
}

} // namespace hexwright
