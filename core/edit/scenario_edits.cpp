#include "edit/scenario_edits.h"

#include "edit/blank_map.h"
#include "edit/card_uses.h"
#include "edit/layout_adoption.h"
#include "edit/playtest_edits.h"
#include "edit/shared_tile_types.h"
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
                shareTileTypesOf(scenario, project);
                const std::vector<Card> cards = adoptLayouts(project, scenario);
                ProjectScenario held{ScenarioBody(scenario), adoptCards(project, cards),
                                     adoptDecks(project, scenario.decks)};
                if (project.findScenario(scenario.name) != nullptr)
                    project.editScenario(scenario.name) = std::move(held);
                else
                    project.scenarios.emplace_back(std::move(held));
            }};
}

Patch addScenario(std::string name, Rules rules)
{
    return {
        Message::tr("Add a scenario"), [name = std::move(name), rules](Project& project) {
            checkNewName(scenarioNames(project), name);
            const bool pointy = !project.scenarios.empty() && project.scenarios.front()->pointy && !rules->board;
            project.scenarios.emplace_back(ProjectScenario{
                {.name = name, .rules = rules, .pointy = pointy, .tiles = blankScenario({.pointy = pointy}).tiles}});
            dressNewScenario(project, name);
        }};
}

Patch duplicateScenario(std::string name, std::string copyName)
{
    Message title = Message::tr("Duplicate “%1”").arg(name);
    return {std::move(title), [name = std::move(name), copyName = std::move(copyName)](Project& project) {
                checkNewName(scenarioNames(project), copyName);
                ProjectScenario copy = project.editScenario(name);
                copy.name = copyName;
                project.scenarios.emplace_back(std::move(copy));
            }};
}

Patch renameScenario(std::string name, std::string newName)
{
    Message title = Message::tr("Rename “%1”").arg(name);
    return {std::move(title), [name = std::move(name), newName = std::move(newName)](Project& project) {
                if (newName != name)
                    checkNewName(scenarioNames(project), newName);
                project.editScenario(name).name = newName;
                for (Setting& setting : project.settings)
                    setting.scenario = setting.scenario == name ? newName : setting.scenario;
                followRenamings(project.playtests, {{name, newName}});
            }};
}

Patch deleteScenario(std::string name)
{
    Message title = Message::tr("Delete “%1”").arg(name);
    return {std::move(title), [name = std::move(name)](Project& project) {
                std::erase_if(project.scenarios, [&](const auto& scenario) { return scenario->name == name; });
                std::erase_if(project.settings, [&](const Setting& setting) { return setting.scenario == name; });
            }};
}

Patch changeScenario(std::string name, Message title, std::function<void(ProjectScenario&)> change)
{
    return {std::move(title), [name = std::move(name), change = std::move(change)](Project& project) {
                change(project.editScenario(name));
                useNamedCards(project, name);
            }};
}

NameSet scenarioNames(const Project& project)
{
    return namesIn(project.scenarios, [](const auto& scenario) { return scenario->name; });
}

} // namespace hexwright
