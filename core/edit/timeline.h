#pragma once

#include "model/option.h"
#include "view/board_view.h"

namespace hexwright {

struct MapPart;

/// Some of what is on a scenario's timeline. Each list is of indices, sorted.
struct TimelinePart {
    std::vector<int> waves;
    std::vector<int> triggers;

    [[nodiscard]] std::size_t size() const { return waves.size() + triggers.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }

    bool operator==(const TimelinePart&) const = default;
};

enum class TimelineKind { Wave, Breeder, Trigger };

/// A wave, a breeder's young or a trigger, with its repeats.
struct TimelineEntry {
    TimelineKind kind = TimelineKind::Wave;
    int index = 0; ///< among the scenario's waves, pieces or triggers
    Wave wave;     ///< when it comes, and what. Its round is 0 for a trigger that waits for something else
    Message caption;

    [[nodiscard]] bool isIn(const TimelinePart& part) const;
    /// Adds it or, with `wanted` false, takes it out. A breeder is no part of any.
    void putIn(TimelinePart& part, bool wanted = true) const;
};

struct TimelineRow {
    TimelineKind kind = TimelineKind::Wave;
    int piece = -1;    ///< none for a trigger, and for a spawn point that waves name but the map lacks
    std::string point; ///< of a row of waves
    Message title;
    int firstLine = 0;
};

/// A row has as many lines as it takes for no entry to cross another.
struct TimelineLine {
    int row = 0;
    std::vector<TimelineEntry> entries; ///< by round
};

/// What happens in a scenario, round by round. The rows of waves come first, in the order of wavePointsOf().
struct TimelineLayout {
    TimelineLayout() = default;
    explicit TimelineLayout(const Scenario& scenario);

    /// The one that comes in that round, or that is the line's own and has no round. Else null.
    [[nodiscard]] const TimelineEntry* entryAt(int line, int round) const;
    /// Null outside the lines.
    [[nodiscard]] const TimelineRow* rowAt(int line) const;
    /// What comes in a box of lines and rounds.
    [[nodiscard]] TimelinePart partIn(int firstLine, int lastLine, int firstRound, int lastRound) const;

    int rounds = 0; ///< that the scenario lasts
    int latest = 0; ///< the same, or more if something is set to begin later
    int points = 0; ///< how many rows are of waves
    std::int64_t largestCount = 1;
    std::vector<TimelineRow> rows;
    std::vector<TimelineLine> lines;
    std::map<std::string, Token, std::less<>> tokens; ///< of the cards that come
};

/// Its rules have waves or triggers, or it has some all the same.
bool hasTimeline(const ScenarioBody& scenario);
/// Null for rules without one.
const OptionSpec* roundLimitOption(const ScenarioBody& scenario);
/// The names of the spawn points, and then those that only waves name.
std::vector<std::string> wavePointsOf(const ScenarioBody& scenario);

/// The last round in which it is shown, in a game of so many. That is its first, if it never comes.
int lastArrivalOf(const Wave& wave, int rounds);

/// The spawn points, lanes, areas and pieces that the part names.
MapPart placesOf(const ScenarioBody& scenario, const TimelinePart& part);

} // namespace hexwright
