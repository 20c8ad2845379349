#pragma once

#include "rules/board/notation.h"
#include "sim/intuition.h"
#include "sim/study.h"

namespace hexwright::board {

/// All that the board games' rule sets have in common.
class BoardRules : public RuleSet {
public:
    [[nodiscard]] const Layout& layout() const { return m_layout; }

    [[nodiscard]] const Scenario& scenario() const final { return m_layout.scenario; }
    [[nodiscard]] std::span<const SeatInfo> seats() const final { return m_seats; }
    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t seed, std::span<const SeatPick> picks) const final;
    [[nodiscard]] std::string actionText(const Action& action) const final;
    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const final;
    [[nodiscard]] std::optional<Action> resignationOf(int seat) const final { return actionOf(resignVerb, seat); }
    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const final;
    [[nodiscard]] std::unique_ptr<Agent> makeSkilledBot(Skill skill, std::uint64_t seed,
                                                        const std::function<bool()>& mustStop) const final;

protected:
    /// Throws an Error for a value that an option refuses, and as Layout does. `verbs` must outlive it.
    BoardRules(const Scenario& scenario, std::span<const Verb> verbs);

    [[nodiscard]] virtual std::unique_ptr<Match> opening() const = 0;
    /// Without one, the skills look ahead by playouts.
    [[nodiscard]] virtual std::unique_ptr<Intuition> makeIntuition(Skill /*skill*/) const { return nullptr; }

private:
    Layout m_layout;
    std::span<const Verb> m_verbs;
    Studies m_studies;
    std::array<SeatInfo, 2> m_seats{{{1, 1}, {2, 2}}};
};

/// The rule set of a game whose match needs only the layout, and lists its `verbs`.
template <typename Game, typename GamePresenter, typename GameHints>
class RulesOf : public BoardRules {
public:
    explicit RulesOf(const Scenario& scenario) : BoardRules(scenario, Game::verbs), m_opening(layout()) {}

    [[nodiscard]] const Presenter& presenter() const final { return m_presenter; }
    [[nodiscard]] const SearchHints& hints() const final { return m_hints; }

protected:
    [[nodiscard]] std::unique_ptr<Match> opening() const final { return m_opening.clone(); }

private:
    Game m_opening;
    GamePresenter m_presenter;
    GameHints m_hints;
};

} // namespace hexwright::board
