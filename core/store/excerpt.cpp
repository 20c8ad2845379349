#include "store/excerpt.h"

#include "edit/card_uses.h"
#include "edit/names.h"
#include "edit/playtest_edits.h"
#include "edit/shared_tile_types.h"
#include "model/layout_choice.h"
#include "store/shared_names.h"

namespace hexwright {
namespace {

/// The scenario with its decks, cards, tile types and layouts, and what those name where it overrides them.
Project narrowedTo(const ProjectScenario& scenario, const Project& project)
{
    Project part;
    part.scenarios.emplace_back(scenario);
    std::vector<NamedThing> used;
    used.reserve(scenario.cardUses.size() + scenario.deckUses.size());
    for (const CardUse& use : scenario.cardUses)
        used.emplace_back(ReferenceKind::Card, use.id);
    for (const DeckUse& use : scenario.deckUses)
        used.emplace_back(ReferenceKind::Deck, use.name);
    for (const TileType& type : scenario.tileTypes)
        used.emplace_back(ReferenceKind::TileType, type.id);
    const Needs needs = needsFrom({*project.cards, *project.decks, *project.tileTypes}, std::move(used));
    // In the project's order.
    const NameSet cards = namesIn(needs.cards, &Card::id);
    const NameSet decks = namesIn(needs.decks, &Deck::name);
    std::ranges::copy_if(*project.cards, std::back_inserter(part.cards.edit()),
                         [&](const Card& card) { return cards.contains(card.id); });
    std::ranges::copy_if(*project.decks, std::back_inserter(part.decks.edit()),
                         [&](const Deck& deck) { return decks.contains(deck.name); });
    part.tileTypes = needs.tileTypes;
    NameSet layouts = namesIn(resolve(project, scenario).layouts, &CardLayout::name);
    layouts.merge(namesIn(needs.cards, [&](const Card& card) { return layoutOf(card, *project.layouts).name; }));
    std::ranges::copy_if(*project.layouts, std::back_inserter(part.layouts.edit()),
                         [&](const CardLayout& layout) { return layouts.contains(layout.name); });
    return part;
}

/// Each takes the place of the one of its name, or else goes last.
template <typename Thing>
void putByName(const std::vector<Thing>& things, std::vector<Thing>& list, const auto& name)
{
    std::map<std::string, std::size_t> places;
    for (std::size_t place = 0; place < list.size(); ++place)
        places.emplace(std::invoke(name, list[place]), place);
    for (const Thing& thing : things) {
        if (const auto place = places.find(std::invoke(name, thing)); place != places.end())
            list[place->second] = thing;
        else
            list.push_back(thing);
    }
}

} // namespace

Project excerptOf(Project later, const std::string& scenario, Project base)
{
    const Project part = narrowedTo(later.editScenario(scenario), later);
    takeRenames(base, later, part);
    setSharedTileTypes(base, *part.tileTypes);
    putByName(*part.layouts, base.layouts.edit(), &CardLayout::name);
    putByName(part.scenarios, base.scenarios, [](const Shared<ProjectScenario>& held) { return held->name; });
    putByName(*part.cards, base.cards.edit(), &Card::id);
    putByName(*part.decks, base.decks.edit(), &Deck::name);
    useNamedCardsEverywhere(base);

    const auto onlyIn = [&](const Project& one, const Project& other) {
        std::vector<Playtest> games = playtestsWithout(*one.playtests, *other.playtests);
        std::erase_if(games, [&](const Playtest& game) { return game.scenario != scenario; });
        return games;
    };
    std::vector<Playtest> playtests = playtestsWithout(*base.playtests, onlyIn(base, later));
    std::ranges::move(onlyIn(later, base), std::back_inserter(playtests));
    const auto inLater = placesOfReplays(*later.playtests);
    for (Playtest& game : playtests) {
        if (const auto place = inLater.find(game.replay.id);
            place != inLater.end() && (*later.playtests)[place->second].scenario == scenario)
            game = (*later.playtests)[place->second];
    }
    base.playtests = std::move(playtests);
    return base;
}

} // namespace hexwright
