#include "store/excerpt.h"

#include "edit/card_uses.h"
#include "edit/names.h"
#include "edit/playtest_edits.h"
#include "store/shared_names.h"

namespace hexwright {
namespace {

/// The scenario with its decks and cards, and the cards that those name where it overrides them.
Project narrowedTo(const ProjectScenario& scenario, const Project& project)
{
    Project part;
    part.scenarios.emplace_back(scenario);
    NameSet needed = namesIn(scenario.cardUses, &CardUse::id);
    const ReadReference need = [&](const std::string& name, const Reference& reference) {
        if (reference.kind == ReferenceKind::Card)
            needed.insert(name);
    };
    for (const Deck& deck : *project.decks) {
        if (findDeckUse(scenario, deck.name) != nullptr)
            forEachReference(part.decks.edit().emplace_back(deck), need);
    }
    for (std::size_t known = 0; known != needed.size();) {
        known = needed.size();
        part.cards.edit().clear();
        for (const Card& card : *project.cards) {
            if (needed.contains(card.id))
                forEachReference(part.cards.edit().emplace_back(card), need);
        }
    }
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
    base.playtests = std::move(playtests);
    return base;
}

} // namespace hexwright
