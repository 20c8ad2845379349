#include "balance/even/even_budget.h"

namespace hexwright::balance {
namespace {

// A unit of work is one seat's round of a territory game, which takes about 15 microseconds.
constexpr std::int64_t workOfQuickLook = 20'000;
constexpr std::int64_t mostWork = 16'000'000;

std::int64_t workOfARound(const Scenario& map)
{
    const std::int64_t seats = std::ranges::count(map.pieces, PieceKind::Start, &Piece::kind);
    // Where single units fight, bots try out every turn, among all the others' units.
    return map.rules->reads(PieceKind::Unit) ? seats * (8 + 4 * seats) : seats + (map.tiles.size() + 750) / 1500;
}

} // namespace

EvenBudget::EvenBudget(const Scenario& map, int threads, const Progress& progress)
{
    constexpr std::int64_t trialGames = 4;
    trial = playRating(map, 0, {0, trialGames}, threads, progress);
    roundsOfAGame = static_cast<int>(trial.rounds / trialGames + 1);
    const std::int64_t work = roundsOfAGame * workOfARound(map);
    const std::int64_t sides = std::ssize(trial.sides);

    const std::int64_t usualWork = std::clamp(map.tiles.size(), 1100, 6000) * (700 + 55 * sides);
    const std::int64_t fewestGames = 120 + 20 * sides;
    const std::int64_t games = std::clamp(usualWork / work, fewestGames, 1100 + 50 * sides);
    quickGames = std::clamp<std::int64_t>(workOfQuickLook / work, trialGames, 50 * sides);
    // Among so many, no proof that fits the time tells much, and no other layout is tried.
    ratingGames = games / (sides > mostSidesForRetries ? 6 : 3);
    searchRounds = games / 2 * roundsOfAGame;
    hasTimeToSpare = 2 * games * work <= usualWork;
    isTooSlow = fewestGames * work > mostWork;
}

} // namespace hexwright::balance
