#pragma once

#include "sim/rule_set.h"

namespace hexwright {

/// In place of a bot's name: the game waits for Playback::play().
constexpr std::string_view personPlayer = "person";

struct GameSetup {
    std::uint64_t seed = 1;
    /// A bot's name or personPlayer for each of RuleSet::seats(). A shorter list repeats; an empty one is the default
    /// bot.
    std::vector<std::string> players;
    std::vector<SeatPick> picks;
    std::optional<Script> script; ///< plays every seat, in place of `players`
};

struct LogEntry {
    int position = 0; ///< the game's position just after it
    int round = 0;
    int phase = 0;
    Event event; ///< RuleSet::describe() makes its sentence
};

enum class Stride { Action, Phase, Round };

/// One game with its past, to step through in both directions. A position counts the steps in which something
/// happened. What was played stays known after stepping back, until a person plays otherwise.
class Playback {
public:
    /// Throws an Error for an unknown bot, a bad pick or a script that does not fit.
    Playback(std::shared_ptr<const RuleSet> rules, GameSetup setup);

    [[nodiscard]] const RuleSet& rules() const { return *m_rules; }
    [[nodiscard]] const GameSetup& setup() const { return m_setup; }
    [[nodiscard]] const Match& match() const { return *m_match; }

    /// False if nothing could happen: the game is over, or waits for a person.
    bool step(Stride stride);
    bool stepBack(Stride stride);
    /// To any position from 0, the setup, to length().
    void seek(int position);

    [[nodiscard]] int position() const { return m_position; }
    [[nodiscard]] int length() const { return static_cast<int>(m_steps.size()); }
    [[nodiscard]] int roundAt(int position) const;
    /// "Round 3 · Waves", "Setup", "Seat 1 wins in round 12"
    [[nodiscard]] Message status() const;

    /// Up to the position.
    [[nodiscard]] std::span<const LogEntry> log() const;
    /// Up to length().
    [[nodiscard]] std::span<const LogEntry> wholeLog() const { return m_log; }
    /// Covers the state at the end of every round up to the position.
    [[nodiscard]] std::uint64_t gameHash() const;

private:
    struct Step {
        int round = 0;
        int phase = 0;
    };

    std::shared_ptr<const RuleSet> m_rules;
    GameSetup m_setup;
    std::unique_ptr<Match> m_match;
    std::vector<Step> m_steps;
    std::vector<LogEntry> m_log;
    int m_position = 0;
};

} // namespace hexwright
