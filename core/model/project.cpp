#include "model/project.h"

#include "base/error.h"
#include "model/card_fields.h"
#include "model/layout_choice.h"

#include <set>

namespace hexwright {

const ProjectScenario* Project::findScenario(std::string_view name) const
{
    const auto found = std::ranges::find_if(scenarios, [&](const auto& scenario) { return scenario->name == name; });
    return found == scenarios.end() ? nullptr : &**found;
}

const Card* Project::findCard(std::string_view id) const
{
    const auto found = std::ranges::find(*cards, id, &Card::id);
    return found == cards->end() ? nullptr : &*found;
}

const Deck* Project::findDeck(std::string_view name) const
{
    const auto found = std::ranges::find(*decks, name, &Deck::name);
    return found == decks->end() ? nullptr : &*found;
}

ProjectScenario& Project::editScenario(std::string_view name)
{
    for (Shared<ProjectScenario>& scenario : scenarios) {
        if (scenario->name == name)
            return scenario.edit();
    }
    throw Error(Message::tr("there is no scenario “%1”").arg(name));
}

CardUse useOf(const Card& shared, const Card& wanted)
{
    CardUse use{.id = shared.id};
    for (const CardField& field : fieldsOf(wanted)) {
        if (!field.sameIn(shared, wanted))
            addOverride(use, field, wanted);
    }
    if (shared.unknown != wanted.unknown) {
        use.overridden.emplace_back(unknownKeysField);
        use.values.unknown = wanted.unknown;
    }
    return use;
}

Card withOverrides(Card shared, const CardUse& use)
{
    if (use.overridden.empty())
        return shared;
    for (const CardField& field : fieldsOf(use.values)) {
        if (std::ranges::count(use.overridden, field.id) > 0)
            field.copy(use.values, shared);
    }
    if (std::ranges::count(use.overridden, unknownKeysField) > 0)
        shared.unknown = use.values.unknown;
    return shared;
}

Scenario resolve(const Project& project, const ProjectScenario& scenario)
{
    const auto indexOfCard = indexById(*project.cards);
    Scenario whole{ScenarioBody(scenario)};
    for (const CardUse& use : scenario.cardUses) {
        const auto shared = indexOfCard.find(use.id);
        if (shared != indexOfCard.end())
            whole.cards.push_back(withOverrides((*project.cards)[shared->second], use));
    }
    for (const DeckUse& use : scenario.deckUses) {
        if (const Deck* deck = use.own ? &*use.own : project.findDeck(use.name))
            whole.decks.push_back(*deck);
    }
    std::set<const CardLayout*> used;
    for (const Card& card : whole.cards)
        used.insert(&layoutOf(card, *project.layouts));
    std::ranges::copy_if(*project.layouts, std::back_inserter(whole.layouts),
                         [&](const CardLayout& layout) { return used.contains(&layout); });
    return whole;
}

} // namespace hexwright
