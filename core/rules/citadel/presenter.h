#pragma once

#include "rules/board/narration.h"
#include "rules/citadel/options.h"
#include "view/rulebook.h"

namespace hexwright::citadel {

Message goalOf(const Settings& settings);
std::vector<RuleEntry> turnRulesOf(const Settings& settings);

class CitadelPresenter final : public board::BoardPresenter {
public:
    explicit CitadelPresenter(const Settings& settings) : m_settings(settings) {}

    [[nodiscard]] Message narrate(const Event& event) const override;
    [[nodiscard]] std::vector<Message> primer() const override;
    [[nodiscard]] std::vector<Objective> objectives(const Match& match) const override;
    [[nodiscard]] std::vector<Standing> standings(const Match& match) const override;
    [[nodiscard]] TurnWords turnWords(const Match& match, int seat, std::optional<Cell> chosen) const override;
    [[nodiscard]] ActionInfo info(const Match& match, const Action& action) const override;
    [[nodiscard]] Message whyNothingAt(const Match& match, int seat, Cell by, Cell at) const override;

private:
    [[nodiscard]] Message refusalText(const Event& event) const;

    Settings m_settings;
};

} // namespace hexwright::citadel
