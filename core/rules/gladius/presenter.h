#pragma once

#include "rules/gladius/definition.h"

namespace hexwright::gladius {

class DuelPresenter final : public Presenter {
public:
    explicit DuelPresenter(const Definition& definition) : m_definition(definition) {}

    [[nodiscard]] Message narrate(const Event& event) const override;
    [[nodiscard]] Message phaseTitle(int phase) const override { return Message::tr("Beat %1").arg(phase + 1); }
    [[nodiscard]] std::vector<Message> primer() const override;

    [[nodiscard]] std::vector<Objective> objectives(const Match& match) const override;
    [[nodiscard]] std::vector<Standing> standings(const Match& match) const override;
    [[nodiscard]] std::vector<Facts> factsAt(const Match& match, Cell cell) const override;
    [[nodiscard]] std::vector<Note> notesAt(const Match& match, Cell cell) const override;

    [[nodiscard]] TurnWords turnWords(const Match& match, int seat, std::optional<Cell> chosen) const override;
    [[nodiscard]] ActionInfo info(const Match& match, const Action& action) const override;
    [[nodiscard]] bool hasOwnAbilities() const override { return true; }
    [[nodiscard]] std::vector<AbilityOffer> abilityOffers(const Match& match, int seat, Cell by) const override;
    [[nodiscard]] std::vector<Cell> reachOf(const Match& match, const Action& action) const override;
    [[nodiscard]] Message whyNothingAt(const Match& match, int seat, Cell by, Cell at) const override;

private:
    const Definition& m_definition;
};

} // namespace hexwright::gladius
