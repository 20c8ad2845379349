#pragma once

#include "base/error.h"
#include "model/game_type.h"
#include "sim/agent.h"
#include "sim/event_table.h"
#include "sim/presenter.h"
#include "sim/script.h"
#include "sim/search_hints.h"
#include "sim/skill.h"

#include <functional>

namespace hexwright {

class Solver;

struct SeatInfo {
    int seat = 0;
    int team = 0;
    std::vector<std::string> heroes; ///< card ids, the default first
    std::vector<std::string> loadout;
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

    [[nodiscard]] const EventTable& events() const { return *scenario().rules->events; }
    [[nodiscard]] virtual const Presenter& presenter() const = 0;
    /// The sentence for an event.
    [[nodiscard]] Message describe(const Event& event) const
    {
        return event.type == CommonEvent::End ? describe(outcomeOf(event)) : presenter().narrate(event);
    }
    [[nodiscard]] Message describe(const Outcome& outcome) const
    {
        return outcome.describe(ticksASecondOf(scenario()) > 0);
    }

    [[nodiscard]] virtual const SearchHints& hints() const = 0;
    /// One that thinks long asks `mustStop` as it goes, if there is one, and then answers with what it has.
    /// By default it is the search for any rules, with more simulations at each skill.
    [[nodiscard]] virtual std::unique_ptr<Agent> makeSkilledBot(Skill skill, std::uint64_t seed,
                                                                const std::function<bool()>& mustStop) const;
    /// One that is quicker than the search for any rules, or null. See sim/solver.h.
    [[nodiscard]] virtual std::shared_ptr<Solver> makeOwnSolver() const { return nullptr; }

    /// As replays keep it, without the seat.
    [[nodiscard]] virtual std::string actionText(const Action& action) const = 0;
    [[nodiscard]] virtual std::optional<Action> parseAction(int seat, std::string_view text) const = 0;
    /// An action that is never offered and loses at once, from rules that have one.
    [[nodiscard]] virtual std::optional<Action> resignationOf(int /*seat*/) const { return std::nullopt; }

    /// Throws an Error for an entry that these rules cannot read.
    [[nodiscard]] virtual std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const = 0;
};

/// Makes GameType::makeRules of a class.
template <typename Game>
std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario)
{
    return std::make_shared<Game>(scenario);
}

} // namespace hexwright
