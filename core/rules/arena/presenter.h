#pragma once

#include "rules/arena/text/ability_sheet.h"
#include "sim/presenter.h"

namespace hexwright::arena {

class ArenaPresenter final : public Presenter {
public:
    explicit ArenaPresenter(const Definition& definition) : m_definition(definition), m_sheet(definition.scenario) {}

    [[nodiscard]] Message narrate(const Event& event) const override;
    [[nodiscard]] Message phaseTitle(int phase) const override;
    [[nodiscard]] std::vector<Objective> objectives(const Match& match) const override;
    [[nodiscard]] std::vector<Standing> standings(const Match& match) const override;
    [[nodiscard]] std::vector<Note> notesAt(const Match& match, Cell cell) const override;
    /// Plays the wild unit's next turn on a copy of the game.
    [[nodiscard]] std::optional<Intent> intentAt(const Match& match, Cell cell) const override;
    [[nodiscard]] TurnWords turnWords(const Match& match, int seat, std::optional<Cell> chosen) const override;
    [[nodiscard]] ActionInfo info(const Match& match, const Action& action) const override;
    /// With the least harm that it knows of, and of those the cheapest.
    [[nodiscard]] std::vector<OfferedWalk> walksFrom(const Match& match, int seat, Cell by) const override;
    [[nodiscard]] std::vector<AbilityOffer> abilityOffers(const Match& match, int seat, Cell by) const override;
    [[nodiscard]] std::vector<Cell> reachOf(const Match& match, const Action& action) const override;
    /// Why the action that such a click most likely meant is refused.
    [[nodiscard]] Message whyNothingAt(const Match& match, int seat, Cell by, Cell at) const override;
    [[nodiscard]] int menuSeconds() const override { return m_definition.settings.buildSeconds; }
    [[nodiscard]] std::optional<Action> timeoutOf(const Match& match, const Action& offered) const override;

private:
    /// With the name of the ability that has brought the event about.
    [[nodiscard]] Message credited(const Event& event, Message text) const;

    const Definition& m_definition;
    AbilitySheet m_sheet;
};

} // namespace hexwright::arena
