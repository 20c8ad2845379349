#pragma once

#include "sim/replay.h"
#include "sim/rule_set.h"
#include "sitting/terms.h"

#include <chrono>

namespace hexwright {

/// The caller tells the time, so a sitting does the same on every machine.
using WallTime = std::chrono::sys_time<std::chrono::milliseconds>;

/// One call of the protocol in docs/protocol.md.
struct SittingRequest {
    int seat = watcher;
    bool post = false;
    std::string path;                                      ///< "view", "act"
    std::map<std::string, std::string, std::less<>> query; ///< decoded
    std::string body;
    WallTime now;
};

struct SittingReply {
    int status = 200; ///< of HTTP
    std::string json;
};

/// A bot's next choice. It holds all that it needs, so it may think while its sitting answers, or after that has gone.
class BotTurn {
public:
    virtual ~BotTurn() = default;
    /// On any thread. It hurries once `mustStop` says so, and its choice must then be dropped.
    virtual void think(const std::function<bool()>& mustStop) = 0;
};

/// One game among people who each see only their own side of it. It knows no network and no disk: a host and the single
/// file both hand it requests. All that happens goes through a journal, from which it can be made again.
/// Use it on one thread at a time.
class Sitting {
public:
    /// Stores lines of the journal for good. If it throws, nothing has happened, and the request is answered with 503.
    using Keep = std::function<void(std::span<const std::string> lines)>;

    /// Throws an Error for terms or a journal that do not fit the rules, and for a map past the limit.
    Sitting(std::shared_ptr<const RuleSet> rules, SittingTerms terms, std::span<const std::string> journal, Keep keep,
            Message::Translator translate = {});
    ~Sitting();
    Sitting(const Sitting&) = delete;
    Sitting& operator=(const Sitting&) = delete;

    /// Never throws, and never waits: neither for a bot, nor for the `after` of a view.
    SittingReply answer(const SittingRequest& request);
    /// Rises whenever any view changes. A view tells it as `version`.
    [[nodiscard]] std::int64_t version() const;

    /// Null unless a bot is to choose, and no turn for that choice is out.
    [[nodiscard]] std::unique_ptr<BotTurn> takeBotTurn();
    /// Plays what it chose, unless the game has gone another way meanwhile. Throws what Keep throws.
    void finish(std::unique_ptr<BotTurn> turn, WallTime now);

    /// When a timer will run out. tick() then plays for the person. Throws what Keep throws.
    [[nodiscard]] std::optional<WallTime> deadline() const;
    void tick(WallTime now);
    /// Ends the game where it is, without a winner. Throws what Keep throws.
    void breakOff(WallTime now);

    [[nodiscard]] const SittingTerms& terms() const;
    /// A person has acted, or has written a note or an answer.
    [[nodiscard]] bool begun() const;
    /// Played out, halted or broken off. Notes and answers may still come.
    [[nodiscard]] bool ended() const;
    /// "Round 3 · Heroes", "Seat 1 wins in round 12"
    [[nodiscard]] Message status() const;
    /// So far, with its account. It holds the seed, so it is for the designer alone.
    [[nodiscard]] Replay replay() const;
    /// As Playback::gameHash().
    [[nodiscard]] std::uint64_t gameHash() const;

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace hexwright
