#include "balance/even/even_out.h"

#include "balance/even/even_changes.h"
#include "balance/even/even_search.h"
#include "balance/even/map_draft.h"
#include "balance/seat_verdict.h"
#include "catalog/review.h"
#include "edit/tile_carrier.h"
#include "validate/acceptance.h"

namespace hexwright::balance {
namespace {

enum EvenStream { GamesBefore, GamesOfSearch, GamesAfter };

/// Twins may differ in their heroes or pieces, and no change to both mends that.
bool twinsFareAlike(const MapImages& symmetry, const MapRating& rating)
{
    std::map<int, std::int64_t> wins;
    for (const SideWins& side : rating.sides) {
        for (const int seat : side.seats)
            wins[seat] = side.wins;
    }
    return std::ranges::all_of(symmetry, [&](const Likeness& image) {
        return std::ranges::all_of(image.seats, [&](const auto& twins) {
            const std::int64_t gap = wins[twins.first] - wins[twins.second];
            return gap * gap <= 9 * (wins[twins.first] + wins[twins.second]);
        });
    });
}

bool hasWinners(const MapRating& rating)
{
    return 4 * rating.allWins() >= rating.games;
}

/// The first finding that the changes have brought. `seat.unfair` only guesses at what the games measure, and
/// evening out is meant to treat the seats differently.
std::optional<Message> objectionTo(const Scenario& changed, const std::vector<Finding>& old)
{
    std::map<std::pair<std::string_view, std::optional<std::size_t>>, int> spare;
    for (const Finding& finding : old)
        ++spare[{finding.check, finding.savedCheck}];
    for (const Finding& finding : review(changed)) {
        if (finding.check != seatUnfairCheck && finding.check != nearlySymmetricCheck &&
            --spare[{finding.check, finding.savedCheck}] < 0)
            return finding.message;
    }
    return std::nullopt;
}

/// A lopsided map shows in a few games.
MapRating firstRating(const Scenario& map, std::uint64_t seed, std::int64_t games, int threads,
                      const Progress& progress)
{
    MapRating rating = playRating(map, seed, {0, games / 4}, threads, progress.between(0, 1, 2));
    if (hasWinners(rating) && !rating.isLopsided())
        rating += playRating(map, seed, {rating.games, games}, threads, progress.between(1, 2, 2));
    return rating;
}

/// `best` begins as the map itself, with its rating.
void searchForBetter(EvenedMap& best, const Scenario& map, const std::vector<Finding>& findings,
                     const EvenBudget& budget, std::uint64_t seed, const EvenOptions& options)
{
    const MapRating before = best.before;
    MapImages symmetry = symmetryOfGround(map);
    if (!options.keepsAnySymmetry && !twinsFareAlike(symmetry, before))
        symmetry.clear();
    EvenSearch search(map, symmetry, budget, deriveSeed(seed, GamesOfSearch), options.threads);
    const auto meritOf = [](const MapRating& rating) { return std::pair(rating.isFair(), rating.evenness()); };
    for (int attempt = 0; attempt < (budget.hasTimeToSpare ? 4 : 2); ++attempt) {
        const Progress progress = attempt == 0 ? options.progress.between(3, 18, 20) : options.progress.part(9, 10);
        Scenario changed = search.searchOn(progress.between(0, 3, 5));
        best.objection = objectionTo(changed, findings);
        if (changed == map || best.objection)
            break;
        const MapRating after = playRating(changed, deriveSeed(seed, GamesAfter + attempt), {0, budget.ratingGames},
                                           options.threads, progress.between(3, 5, 5));
        if (hasWinners(after) && meritOf(best.after) < meritOf(after))
            best = {std::move(changed), after.isFair() ? EvenVerdict::Evened : EvenVerdict::OnlyCloser, before, after};
        // Two sides have the narrowest band, and a single tile may tip them.
        if (before.sides.size() > 2 ||
            (budget.hasTimeToSpare && attempt == 0 ? best.after.isWellInside() : best.isFair()))
            break;
    }
}

} // namespace

EvenedMap evenOut(const Scenario& map, std::uint64_t seed, const EvenOptions& options)
{
    const EvenBudget budget(map, options.threads, options.progress.between(0, 0, 1));
    if (budget.isTooSlow)
        return {map, EvenVerdict::TooSlow, budget.trial, budget.trial};
    const MapRating before = firstRating(map, deriveSeed(seed, GamesBefore), budget.ratingGames, options.threads,
                                         options.progress.between(0, 3, 20));
    EvenedMap best{map, before.isFair() ? EvenVerdict::AlreadyFair : EvenVerdict::NothingHelps, before, before};
    if (!hasWinners(before))
        best.verdict = EvenVerdict::NoWinners;
    const std::vector<Finding> findings = review(map);
    if (best.isFair() && std::ranges::count(findings, seatUnfairCheck, &Finding::check) > 0)
        markAsFair(best.map);
    if (!hasWinners(before) || before.isWellInside())
        return best;

    searchForBetter(best, map, findings, budget, seed, options);
    keepLooks(map.tiles, best.map);
    listChanges(map, best);
    if (best.verdict == EvenVerdict::Evened)
        markAsFair(best.map);
    return best;
}

} // namespace hexwright::balance
