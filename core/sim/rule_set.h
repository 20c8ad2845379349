#pragma once

#include "base/error.h"
#include "model/game_type.h"
#include "sim/agent.h"
#include "sim/script.h"

namespace hexwright {

class Solver;

struct SeatInfo {
    int seat = 0;
    int team = 0;
    std::vector<std::string> heroes; ///< card ids, the default first
    std::vector<std::string> loadout;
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

    /// One that is quicker than the search for any rules, or null. See sim/solver.h.
    [[nodiscard]] virtual std::shared_ptr<Solver> makeOwnSolver() const { return nullptr; }

    /// As replays keep it, without the seat.
    [[nodiscard]] virtual std::string actionText(const Action& action) const = 0;
    [[nodiscard]] virtual std::optional<Action> parseAction(int seat, std::string_view text) const = 0;

    /// Throws an Error for an entry that these rules cannot read.
    [[nodiscard]] virtual std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const = 0;
};

} // namespace hexwright
