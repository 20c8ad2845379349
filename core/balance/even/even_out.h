#pragma once

#include "balance/even/rating.h"
#include "generate/recipe.h"
#include "view/report.h"

// The generator's fifth step, which also works on drawn maps. Counts of games decide everything, so the result is the
// same on any machine and any number of threads.

namespace hexwright::balance {

enum class EvenVerdict {
    AlreadyFair, ///< the map is as it was
    Evened,
    OnlyCloser,   ///< changed for the better, but not enough
    NothingHelps, ///< the map is as it was
    NoWinners,    ///< too few games have a winner to tell; the map is as it was
    TooSlow,      ///< its games take too long; the map is as it was
};

constexpr auto namesOf(EvenVerdict /*tag*/)
{
    return std::to_array<std::string_view>(
        {"alreadyFair", "evened", "onlyCloser", "nothingHelps", "noWinners", "tooSlow"});
}

struct EvenedMap {
    /// It differs from the original only in `tiles` and `pieces`, and in its properties.
    Scenario map;
    EvenVerdict verdict = EvenVerdict::AlreadyFair;
    /// Both are of games that the search for changes never saw.
    MapRating before;
    MapRating after;
    std::vector<Cell> changedCells;           ///< sorted
    std::vector<Message> changes;             ///< a line for each kind, such as "Levels: 9 raised, 4 lowered"
    int layouts = 1;                          ///< how many generateFairMap() played
    std::optional<std::uint64_t> otherLayout; ///< its seed, if that is not the recipe's
    std::optional<Message> objection;         ///< of the check for which the last changes were dropped

    [[nodiscard]] bool isFair() const { return verdict == EvenVerdict::AlreadyFair || verdict == EvenVerdict::Evened; }
    /// Whether the ratings mean anything.
    [[nodiscard]] bool wasPlayedOut() const
    {
        return verdict != EvenVerdict::NoWinners && verdict != EvenVerdict::TooSlow;
    }
};

struct EvenOptions {
    int threads = 1;
    Progress progress;
    bool keepsAnySymmetry = false; ///< even one whose twins do not fare alike
};

/// Brings the sides' chances together with as few small changes as will do. Locked hexes and their pieces stay, and so
/// does a symmetry whose twins fare alike. Throws an Error if the map cannot be played or has an obstacleToEvening(),
/// and Cancelled.
EvenedMap evenOut(const Scenario& map, std::uint64_t seed, const EvenOptions& options = {});

/// All five steps. If a layout cannot be made fair, it tries a few more, and at worst gives the fairest. The map
/// keeps the recipe as it was given, and the seed of its first four steps as "generator.layoutSeed". `ruleOptions`
/// are set before the games. Throws as generate::generateMap() and evenOut() do.
EvenedMap generateFairMap(const generate::Recipe& recipe, const Scenario& sample = {}, const Options& ruleOptions = {},
                          const EvenOptions& options = {});

/// The verdict in a sentence or two, with the rates.
Statement verdictOf(const EvenedMap& evened);
/// That, a table of the sides before and after, and the changes.
Report reportOf(const EvenedMap& evened);

} // namespace hexwright::balance
