#pragma once

#include "balance/explain/explanation.h"
#include "balance/judging.h"
#include "balance/tune/proposal.h"
#include "edit/patch.h"

namespace hexwright::balance {

/// The same games on the scenario as it was and as it would be, on seeds that the search never saw.
struct BeforeAndAfter {
    Plan plan;    ///< with its bots named
    Tally before; ///< of the first of them only, as the aim is all about `after`
    Tally after;
};

/// What one bold edit does to the length of a game.
struct LengthTrial {
    Tweak tweak;
    Estimate rounds;
    bool suggested = false; ///< a change that helps has this edit
};

/// Why the scenario misses its aim.
struct Diagnosis {
    std::optional<Explanation> ofWins;   ///< if those miss
    std::optional<Explanation> ofLength; ///< if that misses
    /// The boldest effects on the length among `dialsTried`, largest first, and the board's size. On fresh seeds.
    std::vector<LengthTrial> lengthTrials;
    int dialsTried = 0;
    std::optional<Tweak> room; ///< the higher round limit that those trials had
    Estimate rounds;           ///< without an edit, on those seeds
    /// Where only some other bot finds the sides uneven: its games, before and after the symmetry is restored.
    std::optional<BeforeAndAfter> otherBot;
    bool unevenForNovices = false; ///< although regular players meet the aim, and no symmetry mends it
};

enum class ExpertVerdict { NotAsked, TooFewGames, Confirmed, Contradicted };

constexpr auto namesOf(ExpertVerdict /*tag*/)
{
    return std::to_array<std::string_view>({"notAsked", "tooFewGames", "confirmed", "contradicted"});
}

struct Suggestion {
    std::vector<Tweak> tweaks; ///< one to three, in the order in which they are made
    Scenario scenario;         ///< all of it, with its pictures and notes
    /// One step, for a project that holds the scenario as it was tuned. Cards and decks become its overrides.
    /// Throws an Error if the scenario has been edited since in a way that changes its games or its locks.
    Patch patch;
    std::vector<SeatTeam> seats;
    BeforeAndAfter games;
    std::optional<BeforeAndAfter> expertGames; ///< nothing if none were asked for, or the run ended first
    ExpertVerdict experts = ExpertVerdict::NotAsked;
    bool meetsAim = false;            ///< or else it only comes closer, by more than noise, or experts contradict it
    std::vector<Message> newWarnings; ///< of the checks. Such a suggestion is offered only if no other helps
    std::vector<Message> oldErrors;   ///< that the scenario had, and that it does not mend. Likewise
    /// Titled with its edits, as the patch is. Its first section has the verdicts, and before and after as a chart of
    /// two series and as a table; the next has the same for experts.
    Report report;
};

/// A suggestion as a shard puts it forward.
struct Nominee {
    Chain chain;
    bool meetsAim = false;
    int score = 0; ///< thousandths of ContenderPool::scoreOf(), on its confirming games
    int shard = 0;
};

/// What the searches of some shards came to.
struct Shortlist {
    std::vector<Nominee> nominees; ///< those of one shard in the order of its suggestions
    std::int64_t editsTried = 0;
    std::int64_t gamesPlayed = 0;
    bool cutShort = false;
};

/// So that a command is done within a minute.
constexpr double secondsForSuggestion = 55;
constexpr int mostSuggestions = 10;

struct TuneRequest {
    std::uint64_t seed = 1;
    std::vector<std::string> bots; ///< as Lineup::bots
    std::optional<Pace> pace;      ///< without one, a target in minutes is left out of the aim
    KeptParts kept;
    std::optional<Explanation> explanation; ///< of this scenario, made earlier. It spares the games for its Focus
    std::int64_t expertGames = 60;          ///< of each suggestion; 0 for none
    int wanted = 1; ///< suggestions. None touches the piece, card or place that an earlier one begins with
    Shard shard;    ///< of the first edits
    std::optional<Shortlist>
        shortlist; ///< takes the place of the search: its best are proven on seeds that no shard saw
    int threads = 1;
    // Ceilings on the whole run. With time to spare, the same request has the same answer on any number of threads.
    std::optional<double> maxSeconds = secondsForSuggestion;
    std::int64_t maxGames = 2'000'000;
    Progress progress;
    /// Hears of each suggestion once it is confirmed, on the thread that called tune(). Those that meet the aim come at
    /// once; one that falls short comes at the end, if there was no better.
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
    std::vector<Nominee> nominees;       ///< one for each of them
    Plan plan;                           ///< of `before`, with its bots named
    std::vector<SeatTeam> seats;
    Tally before; ///< the scenario as it is. It has no games if the run ended before the first
    Diagnosis diagnosis;
    std::int64_t editsTried = 0;
    std::int64_t gamesPlayed = 0;
    bool cutShort = false; ///< a ceiling or the Progress ended or hurried it, so a longer run may differ
    Report report;         ///< the summary, and the suggestions or else the figures as they are
};

/// Searches edits that bring the scenario to its targets or, if it has none, give each team an even share of the
/// wins. Throws as Batch does, and if there is nothing to aim for: no target, and fewer than two teams. If the Progress
/// is cancelled, it returns what was confirmed.
Tuning tune(const Scenario& scenario, const TuneRequest& request);

} // namespace hexwright::balance
