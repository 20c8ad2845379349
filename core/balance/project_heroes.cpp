#include "balance/project_heroes.h"

#include "balance/sweep/axis.h"
#include "base/spelling.h"
#include "edit/card_uses.h"

namespace hexwright::balance {

bool addNamedHeroes(Scenario& scenario, const Project& project, std::vector<std::string> heroes,
                    std::span<const std::string> vary)
{
    for (const std::string& assignment : vary)
        std::ranges::move(heroesVariedBy(assignment), std::back_inserter(heroes));
    const auto isNamedBy = [](const Card& card, const std::string& name) {
        return card.kind == CardKind::Hero && sameIgnoringCase(card.id, name);
    };
    // "all" wants them all, and so does the refusal of an unknown name, which lists them.
    const bool all = std::ranges::any_of(heroes, [&](const std::string& name) {
        const auto isIt = [&](const Card& card) { return isNamedBy(card, name); };
        return std::ranges::none_of(scenario.cards, isIt) && std::ranges::none_of(*project.cards, isIt);
    });

    Project draft = project;
    for (const Card& card : *project.cards) {
        if ((all && card.kind == CardKind::Hero) ||
            std::ranges::any_of(heroes, [&](const std::string& name) { return isNamedBy(card, name); }))
            bringCard(draft, scenario.name, card.id, {});
    }
    // Its own cards may have numbers that the project's lack, as after --set.
    const std::vector<Card> own =
        std::exchange(scenario.cards, resolve(draft, draft.editScenario(scenario.name)).cards);
    const auto ownIndex = indexById(own);
    for (Card& card : scenario.cards) {
        if (const auto found = ownIndex.find(card.id); found != ownIndex.end())
            card = own[found->second];
    }
    return scenario.cards.size() > own.size();
}

} // namespace hexwright::balance
