#pragma once

#include "base/error.h"
#include "serial/script.h"
#include "sim/agent.h"

namespace hexwright {

class Solver;

struct SeatInfo {
    int seat = 0;
    int team = 0;
    std::vector<std::string> heroes; ///< card ids, the default first
    std::vector<std::string> loadout;
};

struct BotInfo {
    std::string name;
    Message help;
};

/// A kind of event that a timeline marks, and that a game can run until.
struct MilestoneKind {
    std::string_view icon;    ///< of resources/icons/board
    std::uint32_t onDark = 0; ///< 0xRRGGBB
    std::uint32_t onLight = 0;
    Message runUntil;
    Message endFirst;
    Message personFirst;
};

/// What a player has for thinking in a match.
struct TimeControl {
    int bankSeconds = 0; ///< for one game
    int turnSeconds = 0;
};

/// The rules, made ready for one scenario. It never changes, so any number of games and threads can share it.
class RuleSet {
public:
    virtual ~RuleSet() = default;

    [[nodiscard]] virtual const Scenario& scenario() const = 0;
    /// By rising seat number.
    [[nodiscard]] virtual std::span<const SeatInfo> seats() const = 0;
    /// `picks` follows seats(), and may be shorter. Throws an Error for a pick that the start does not offer.
    [[nodiscard]] virtual std::unique_ptr<Match> start(std::uint64_t seed, std::span<const SeatPick> picks) const = 0;

    [[nodiscard]] virtual Message describe(const Event& event) const = 0;
    [[nodiscard]] virtual Message phaseTitle(int phase) const = 0;
    /// How to play, in a few paragraphs, from rules whose setup leaves room for that.
    [[nodiscard]] virtual std::vector<Message> primer() const { return {}; }
    /// At most five.
    [[nodiscard]] virtual std::span<const MilestoneKind> milestoneKinds() const { return {}; }
    /// An index of milestoneKinds().
    [[nodiscard]] virtual std::optional<int> milestoneKindOf(const Event& /*event*/) const { return std::nullopt; }
    /// How long a person has for an Offer::TimedMenu; 0 for as long as they like.
    [[nodiscard]] virtual int menuSeconds() const { return 0; }

    /// From rules in which two seats take turns and nothing is hidden or left to chance. Only those have matches and
    /// can be solved.
    [[nodiscard]] virtual std::optional<TimeControl> timeControl() const { return std::nullopt; }
    /// One that is quicker than the search for any rules, or null. See sim/solver.h.
    [[nodiscard]] virtual std::shared_ptr<Solver> makeOwnSolver() const { return nullptr; }

    /// As replays keep it, without the seat.
    [[nodiscard]] virtual std::string actionText(const Action& action) const = 0;
    [[nodiscard]] virtual std::optional<Action> parseAction(int seat, std::string_view text) const = 0;

    /// The bots that know these rules, the default first. sim/bots.h adds those that play any.
    [[nodiscard]] virtual std::vector<BotInfo> ownBots() const { return {}; }
    /// Null for a name that is not in ownBots().
    [[nodiscard]] virtual std::unique_ptr<Agent> makeOwnBot(std::string_view /*name*/, std::uint64_t /*seed*/) const
    {
        return nullptr;
    }
    /// Throws an Error for an entry that these rules cannot read.
    [[nodiscard]] virtual std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const = 0;
};

} // namespace hexwright
