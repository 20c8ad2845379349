#include "edit/scenario_edits.h"

#include "model/limits.h"

namespace hexwright {
namespace {

std::vector<CardUse> adoptCards(Project& project, const std::vector<Card>& cards)
{
    const Shared<std::vector<Card>> known = project.cards;
    const auto indexOfCard = indexById(*known);
    std::vector<CardUse> uses;
    for (const Card& card : cards) {
        const auto index = indexOfCard.find(card.id);
        if (index == indexOfCard.end())
            project.cards.edit().push_back(card);
        uses.push_back(useOf(index == indexOfCard.end() ? card : (*known)[index->second], card));
    }
    checkCardCount(project.cards->size());
    return uses;
}

std::vector<DeckUse> adoptDecks(Project& project, const std::vector<Deck>& decks)
{
    std::vector<DeckUse> uses;
    for (const Deck& deck : decks) {
        const Deck* known = project.findDeck(deck.name);
        uses.push_back({deck.name, known == nullptr || *known == deck ? std::nullopt : std::optional(deck)});
        if (known == nullptr)
            project.decks.edit().push_back(deck);
    }
    return uses;
}

} // namespace

Patch importScenario(Scenario scenario)
{
    Message title = Message::tr("Import “%1”").arg(scenario.name);
    return {std::move(title), [scenario = std::move(scenario)](Project& project) {
                ProjectScenario held{ScenarioBody(scenario), adoptCards(project, scenario.cards),
                                     adoptDecks(project, scenario.decks)};
                if (project.findScenario(scenario.name) != nullptr)
                    project.editScenario(scenario.name) = std::move(held);
                else
                    project.scenarios.emplace_back(std::move(held));
            }};
}

} // namespace hexwright
