#pragma once

#include "rules/frontline/definition.h"

namespace hexwright::frontline {

class FrontlinePresenter final : public Presenter {
public:
    explicit FrontlinePresenter(const Definition& definition) : m_definition(definition) {}

    [[nodiscard]] Message narrate(const Event& event) const override;
    [[nodiscard]] Message phaseTitle(int phase) const override
    {
        return phase == 0 ? Message::tr("First turn") : Message::tr("Second turn");
    }
    [[nodiscard]] std::vector<Message> primer() const override;

    [[nodiscard]] std::vector<Objective> objectives(const Match& match) const override;
    [[nodiscard]] std::vector<Standing> standings(const Match& match) const override;
    [[nodiscard]] std::vector<Note> notesAt(const Match& match, Cell cell) const override;

    [[nodiscard]] TurnWords turnWords(const Match& match, int seat, std::optional<Cell> chosen) const override;
    [[nodiscard]] ActionInfo info(const Match& match, const Action& action) const override;
    /// Of the attacks of one troop on one target, only that from the best square.
    [[nodiscard]] std::vector<Action> offers(const Match& match, int seat, std::optional<Cell> chosen) const override;
    [[nodiscard]] Message whyNothingAt(const Match& match, int seat, Cell by, Cell at) const override;

private:
    [[nodiscard]] Message titleOf(int card) const
    {
        return Message::verbatim(m_definition.scenario.cards[card].title());
    }

    const Definition& m_definition;
};

} // namespace hexwright::frontline
