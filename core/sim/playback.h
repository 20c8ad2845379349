#pragma once

#include "sim/rule_set.h"

#include <chrono>
#include <deque>

namespace hexwright {

/// In place of a bot's name: the game waits for Playback::play().
constexpr std::string_view personPlayer = "person";

/// Actions that are played before any player is asked.
struct GivenRound {
    std::map<int, std::deque<Action>> actions; ///< by seat
    bool whole = true; ///< a seat that runs out of them ends its turns; otherwise its player goes on from there
};

struct GameSetup {
    std::uint64_t seed = 1;
    /// A bot's name or personPlayer for each of RuleSet::seats(). A shorter list repeats; an empty one is the default
    /// bot.
    std::vector<std::string> players;
    std::vector<SeatPick> picks;
    std::optional<Script> script;  ///< plays every seat, in place of `players`
    std::vector<GivenRound> given; ///< from round 1; see sim/recording.h
};

/// Of GameSetup::players. Throws an Error for more players than seats.
std::vector<std::string> playerOfEachSeat(const RuleSet& rules, std::vector<std::string> named);

/// The action that ends the turn of a seat to act, or else its first.
Action passOf(const RuleSet& rules, const Match& match, int seat);
/// A person who can only end the turn is not asked, except in real time, which they set the pace of.
std::optional<Action> forcedPassOf(const RuleSet& rules, const Match& match, int seat);

/// "Round 3 · Waves", "2:13"
Message momentTitle(const RuleSet& rules, int round, int phase);

struct LogEntry {
    int position = 0; ///< the game's position just after it
    int round = 0;
    int phase = 0;
    Event event; ///< RuleSet::describe() makes its sentence
    const EventKind* kind = nullptr;

    [[nodiscard]] bool isSeenBy(int seat) const
    {
        return !kind->has(EventKind::Secret) || (seat != watcher && event.subject.seat == seat);
    }
};

enum class Stride { Action, Phase, Round };

/// One step of the rules or one action of a seat. Many leave nothing in the log.
struct Step {
    std::optional<Action> action;
    int round = 0;
    int phase = 0;
    bool chosenByPerson = false;
    bool goesOn = false; ///< by the same order as the step before it, as in a walk
    bool refused = false;
    bool endsRound = false;
    std::uint64_t hash = 0; ///< of the match, if it ends a round
    std::size_t logEnd = 0;
};

/// The step at which the rules have given up on a game, such as one whose abilities feed one another without end.
struct Halt {
    Step step; ///< nothing of it has happened
    Message cause;
};

/// One game with its past, to step through in both directions. A position counts steps. What was played stays known
/// after stepping back, until a person plays otherwise. The bots then start afresh, with no plan from the lost future.
class Playback {
public:
    /// Throws an Error for an unknown bot, a bad pick or a script that does not fit.
    Playback(std::shared_ptr<const RuleSet> rules, GameSetup setup);

    [[nodiscard]] const RuleSet& rules() const { return *m_rules; }
    /// With one player for each seat.
    [[nodiscard]] const GameSetup& setup() const { return m_setup; }
    [[nodiscard]] const Match& match() const { return *m_match; }

    /// Stride::Action goes on until something is logged. False if nothing could happen: the game is over or halted,
    /// or waits for a person.
    bool step(Stride stride);
    /// A single Step, for a caller that takes a stride in pieces. False as for step().
    bool stepOnce();
    /// For a caller that must not freeze. If the next step is the choice of a bot that looks ahead, this lets it think
    /// on another thread, and waits no longer than `patience`. True once stepOnce() has nothing to wait for.
    /// The game is the same with it and without.
    bool isReadyWithin(std::chrono::milliseconds patience);
    /// Whether a stride that began at position `from` ends here.
    [[nodiscard]] bool completes(Stride stride, int from) const;
    bool stepBack(Stride stride);
    /// Plays what the setup gives, to the end of `lastRound` at most, and asks no player.
    void followGiven(int lastRound);
    /// To any position from 0, the setup, to length().
    void seek(int position);

    /// Null unless the game has halted at this position.
    [[nodiscard]] const Halt* halt() const { return m_halt && m_position == length() ? &*m_halt : nullptr; }

    /// Of the seats to act, the first that needs no person, or else the first. 0 while the rules go on.
    [[nodiscard]] int nextSeat() const;
    /// The game can go no further until a person has chosen.
    [[nodiscard]] bool awaitsPerson() const { return needsPerson(nextSeat()); }
    /// A person's action, in place of whatever was known to follow. A refused one changes nothing and says why.
    std::optional<Message> play(const Action& action, bool goesOn = false);
    [[nodiscard]] bool canTakeBack() const { return lastChoice().has_value(); }
    /// Forgets a person's last order and all after it.
    bool takeBack();
    /// Hands a seat to a bot or a person from here on, and forgets what was known to follow. Throws as makeBot() does.
    void setPlayer(int seat, const std::string& player);

    [[nodiscard]] int position() const { return m_position; }
    [[nodiscard]] int length() const { return static_cast<int>(m_steps.size()); }
    /// Up to the position.
    [[nodiscard]] std::span<const Step> steps() const { return std::span(m_steps).first(m_position); }
    /// Up to length().
    [[nodiscard]] std::span<const Step> wholeSteps() const { return m_steps; }
    [[nodiscard]] int roundAt(int position) const { return position == 0 ? 0 : m_steps[position - 1].round; }
    /// The last known position in a round.
    [[nodiscard]] int endOfRound(int round) const;
    /// "Round 3 · Waves", "Setup", "Seat 1 wins in round 12"
    [[nodiscard]] Message status() const;

    /// Up to the position.
    [[nodiscard]] std::span<const LogEntry> log() const { return std::span(m_log).first(logEndAt(m_position)); }
    /// The same, without what is secret from a seat or a watcher.
    [[nodiscard]] std::vector<LogEntry> logSeenBy(int seat) const;
    /// Up to length().
    [[nodiscard]] std::span<const LogEntry> wholeLog() const { return m_log; }
    /// Covers the state at the end of every round up to the position.
    [[nodiscard]] std::uint64_t gameHash() const;

private:
    [[nodiscard]] std::size_t logEndAt(int position) const { return position == 0 ? 0 : m_steps[position - 1].logEnd; }
    [[nodiscard]] std::optional<int> lastChoice() const;
    [[nodiscard]] std::unique_ptr<Agent> makePlayer(int seat, const std::string& player) const;

    [[nodiscard]] bool needsPerson(int seat) const;
    [[nodiscard]] bool choiceIsGiven(int seat) const;
    Action takeGiven(int seat);
    [[nodiscard]] std::optional<Action> askPlayers(int seat);
    void rewind(int position);
    void repeat(const Step& step);
    /// False if the game halts instead.
    bool record(Step step);
    void forgetFuture();
    void renewBots();

    std::shared_ptr<const RuleSet> m_rules;
    GameSetup m_setup;
    std::map<int, std::unique_ptr<Agent>> m_agents; ///< by seat; null for a person
    std::unique_ptr<Match> m_match;
    std::vector<Step> m_steps;
    std::vector<LogEntry> m_log;
    std::optional<Halt> m_halt; ///< after the last step
    bool m_thinking = false;    ///< a bot has begun on the step after the last
    int m_position = 0;
    /// Going back plays the game again, from here if it can. One copy keeps large maps cheap.
    std::unique_ptr<Match> m_bookmark;
    int m_bookmarkPosition = 0;
};

} // namespace hexwright
