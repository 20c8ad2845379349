#pragma once

#include "rules/board/layout.h"
#include "sim/rule_set.h"

namespace hexwright::board {

/// A game's own options, and then the clocks with these defaults.
std::vector<OptionSpec> withClockOptions(std::vector<OptionSpec> own, TimeControl usual);

/// All that the board games' rule sets have in common.
class BoardRules : public RuleSet {
public:
    [[nodiscard]] const Layout& layout() const { return m_layout; }

    [[nodiscard]] const Scenario& scenario() const final { return m_layout.scenario; }
    [[nodiscard]] std::span<const SeatInfo> seats() const final { return m_seats; }
    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t seed, std::span<const SeatPick> picks) const final;
    [[nodiscard]] Message describe(const Event& event) const final;
    [[nodiscard]] Message phaseTitle(int phase) const final;
    [[nodiscard]] std::optional<TimeControl> timeControl() const final { return m_timeControl; }
    [[nodiscard]] std::string actionText(const Action& action) const final;
    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const final;
    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const final;

protected:
    /// `options` come from withClockOptions(). Throws an Error for a value that one refuses, and as Layout does.
    BoardRules(const Scenario& scenario, std::span<const OptionSpec> options);

    [[nodiscard]] virtual std::unique_ptr<Match> opening() const = 0;

private:
    Layout m_layout;
    TimeControl m_timeControl;
    std::array<SeatInfo, 2> m_seats{{{1, 1}, {2, 2}}};
};

} // namespace hexwright::board
