#pragma once

#include "rules/board/layout.h"
#include "sim/rule_set.h"

namespace hexwright::board {

/// All that the board games' rule sets have in common.
class BoardRules : public RuleSet {
public:
    [[nodiscard]] const Layout& layout() const { return m_layout; }

    [[nodiscard]] const Scenario& scenario() const final { return m_layout.scenario; }
    [[nodiscard]] std::span<const SeatInfo> seats() const final { return m_seats; }
    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t seed, std::span<const SeatPick> picks) const final;
    [[nodiscard]] Message describe(const Event& event) const final;
    [[nodiscard]] Message phaseTitle(int phase) const final;
    [[nodiscard]] std::string actionText(const Action& action) const final;
    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const final;
    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const final;

protected:
    /// Throws an Error for a value that an option refuses, and as Layout does.
    explicit BoardRules(const Scenario& scenario);

    [[nodiscard]] virtual std::unique_ptr<Match> opening() const = 0;

private:
    Layout m_layout;
    std::array<SeatInfo, 2> m_seats{{{1, 1}, {2, 2}}};
};

} // namespace hexwright::board
