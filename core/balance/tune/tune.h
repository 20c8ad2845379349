#pragma once

#include "balance/judging.h"
#include "edit/patch.h"

namespace hexwright::balance {

/// What a suggestion may change. Locked hexes stay as they are whatever it says.
struct AllowedTweaks {
    bool pieces = true;
    bool tiles = true;
    bool stretch = true; ///< it moves pieces and lanes and adds or removes tiles, so it needs both of the above too
    bool cards = false;
};

enum class TweakKind { MovePiece, ChangeTile, Stretch, CardNumber };

constexpr auto namesOf(TweakKind /*tag*/)
{
    return std::to_array<std::string_view>({"move", "tile", "stretch", "card"});
}

/// One small edit of a suggestion.
struct Tweak {
    TweakKind kind = TweakKind::MovePiece;
    Message title;          ///< "Move the start of seat 2 from 0,3 to 0,1"
    std::vector<Cell> from; ///< that a piece leaves, or that the board loses
    std::vector<Cell> to;   ///< that a piece goes to, whose tile changes, or that the board gains
};

/// The same games on the scenario as it was and as it would be, on seeds that the search never saw.
struct BeforeAndAfter {
    Plan plan; ///< with its bots named
    Tally before;
    Tally after;
};

struct Suggestion {
    std::vector<Tweak> tweaks; ///< one to three, in the order in which they are made
    Scenario scenario;         ///< all of it, with its pictures and notes
    /// One step, for a project that holds the scenario as it was tuned. Card numbers become the scenario's overrides.
    /// Throws an Error if the scenario has been edited since in a way that changes its games or its locks.
    Patch patch;
    std::vector<SeatTeam> seats;
    BeforeAndAfter games;
    std::optional<BeforeAndAfter> secondBot; ///< nothing if there is no other quick bot, or the run ended first
    bool meetsAim = false;                   ///< or else it only comes closer, by more than noise
    bool secondBotDisagrees = false;         ///< under it the change misses the aim, and comes no closer
    std::vector<Message> newWarnings;        ///< of the checks. Such a suggestion is offered only if no other helps
    std::vector<Message> oldErrors;          ///< that the scenario had, and that it does not mend. Likewise
    /// Titled with its edits, as the patch is. Its first section has the verdicts, and before and after as a chart of
    /// two series and as a table; the next has the same for the second bot.
    Report report;
};

struct TuneRequest {
    std::uint64_t seed = 1;
    std::vector<std::string> bots; ///< as Lineup::bots
    std::optional<Pace> pace;      ///< without one, a target in minutes is left out of the aim
    AllowedTweaks allowed;
    int wanted = 1; ///< suggestions. None touches the piece, card or place that an earlier one begins with
    int threads = 1;
    // Ceilings on the whole run. Unless time ends it, the same request has the same answer on any number of threads.
    std::optional<double> maxSeconds = 25;
    std::int64_t maxGames = 2'000'000;
    Progress progress;
    /// Hears of each suggestion once it is confirmed, on the thread that called tune(). Those that meet the aim come at
    /// once; one that only comes closer or brings a warning comes at the end, if there was no better.
    std::function<void(const Suggestion&)> found;
};

enum class TuneVerdict { AlreadyFine, Found, OnlyCloser, NothingHelps };

constexpr auto namesOf(TuneVerdict /*tag*/)
{
    return std::to_array<std::string_view>({"alreadyFine", "found", "onlyCloser", "nothingHelps"});
}

struct Tuning {
    TuneVerdict verdict = TuneVerdict::NothingHelps;
    Statement summary;                   ///< the verdict in words, with how many edits were tried
    std::vector<Suggestion> suggestions; ///< in the order in which they were heard of; the first is the best
    Plan plan;                           ///< of `before`, with its bots named
    std::vector<SeatTeam> seats;
    Tally before; ///< the scenario as it is. It has no games if the run ended before the first
    std::int64_t editsTried = 0;
    std::int64_t gamesPlayed = 0;
    bool cutShort = false; ///< by a ceiling or the Progress, so that a longer run could find more
    Report report;         ///< the summary, and the suggestions or else the figures as they are
};

/// Searches small edits that bring the scenario to its targets or, if it has none, give each team an even share of the
/// wins. Throws as Batch does, and if there is nothing to aim for: no target, and fewer than two teams. If the Progress
/// is cancelled, it returns what was confirmed.
Tuning tune(const Scenario& scenario, const TuneRequest& request);

} // namespace hexwright::balance
