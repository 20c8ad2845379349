#pragma once

#include "rules/territory/definition.h"
#include "sim/presenter.h"

namespace hexwright::territory {

class TerritoryPresenter final : public Presenter {
public:
    explicit TerritoryPresenter(const Definition& definition) : m_definition(definition) {}

    [[nodiscard]] Message narrate(const Event& event) const override;
    [[nodiscard]] Message phaseTitle(int phase) const override;
    [[nodiscard]] std::vector<Message> primer() const override;
    [[nodiscard]] std::vector<Objective> objectives(const Match& match) const override;
    [[nodiscard]] std::vector<Standing> standings(const Match& match) const override;
    [[nodiscard]] std::vector<Facts> factsAt(const Match& match, Cell cell) const override;
    [[nodiscard]] TurnWords turnWords(const Match& match, int seat, std::optional<Cell> chosen) const override;
    [[nodiscard]] ActionInfo info(const Match& match, const Action& order) const override;
    [[nodiscard]] std::vector<Action> offers(const Match& match, int seat, std::optional<Cell> chosen) const override;
    [[nodiscard]] std::optional<Action> unlistedAction(const Match& match, int seat, Cell by, Cell at) const override;
    [[nodiscard]] std::vector<Cell> routeOf(const Match& match, const Action& path) const override;
    [[nodiscard]] Message whyNothingAt(const Match& match, int seat, Cell by, Cell at) const override;

private:
    /// Empty for no card.
    [[nodiscard]] std::string titleOfCard(int card) const;
    /// "3 × Defender", or only the number of the usual kind.
    [[nodiscard]] Message forceOf(int units, int card) const;

    const Definition& m_definition;
};

} // namespace hexwright::territory
