#pragma once

#include "rules/frontline/battle/field.h"

namespace hexwright::frontline::battle {

class BattlePresenter final : public Presenter {
public:
    explicit BattlePresenter(const Battlefield& field) : m_field(field) {}

    [[nodiscard]] Message narrate(const Event& event) const override;
    [[nodiscard]] std::vector<Message> primer() const override;
    [[nodiscard]] std::vector<Objective> objectives(const Match& match) const override;
    [[nodiscard]] std::vector<Standing> standings(const Match& match) const override;
    [[nodiscard]] std::vector<Facts> factsAt(const Match& match, Cell cell) const override;
    [[nodiscard]] std::vector<Note> notesAt(const Match& match, Cell cell) const override;
    [[nodiscard]] TurnWords turnWords(const Match& match, int seat, std::optional<Cell> chosen) const override;
    [[nodiscard]] ActionInfo info(const Match& match, const Action& action) const override;
    /// Every troop that the seat's nation builds, be it paid for or not, so that the buttons keep their places.
    [[nodiscard]] std::vector<Action> offers(const Match& match, int seat, std::optional<Cell> chosen) const override;
    [[nodiscard]] std::optional<Action> unlistedAction(const Match& match, int seat, Cell by, Cell at) const override;
    [[nodiscard]] std::vector<Cell> routeOf(const Match& match, const Action& action) const override;

private:
    const Battlefield& m_field;
};

} // namespace hexwright::frontline::battle
