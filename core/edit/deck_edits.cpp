#include "edit/deck_edits.h"

#include "base/error.h"
#include "edit/card_uses.h"
#include "edit/names.h"
#include "model/limits.h"

namespace hexwright {
namespace {

template <typename Decks>
auto& deckNamed(Decks& decks, const std::string& name)
{
    const auto found = std::ranges::find_if(decks, [&](const auto& deck) { return deck.name == name; });
    if (found == decks.end())
        throw Error(Message::tr("there is no deck “%1”").arg(name));
    return *found;
}

} // namespace

Patch addDeck(std::string name, std::string scenario)
{
    return {Message::tr("Add a deck"), [name = std::move(name), scenario = std::move(scenario)](Project& project) {
                checkNewName(namesIn(*project.decks, &Deck::name), name);
                project.decks.edit().push_back({.name = name, .role = DeckRole::Event});
                if (project.findScenario(scenario) != nullptr)
                    project.editScenario(scenario).deckUses.push_back({name});
                useNamedCardsEverywhere(project);
            }};
}

Patch changeDeck(std::string name, std::optional<std::string> onlyIn, Message title, std::function<void(Deck&)> change)
{
    return {std::move(title),
            [name = std::move(name), onlyIn = std::move(onlyIn), change = std::move(change)](Project& project) {
                const Deck shared = deckNamed(*project.decks, name);
                DeckUse* use = onlyIn ? &deckNamed(project.editScenario(*onlyIn).deckUses, name) : nullptr;
                Deck wanted = use == nullptr ? shared : use->own.value_or(shared);
                change(wanted);
                checkDeckSize(wanted);
                if (use == nullptr)
                    deckNamed(project.decks.edit(), name) = std::move(wanted);
                else
                    use->own = wanted == shared ? std::nullopt : std::optional(std::move(wanted));
                useNamedCardsEverywhere(project);
            }};
}

Patch renameDeck(std::string name, std::string newName)
{
    Message title = Message::tr("Rename “%1”").arg(name);
    return {std::move(title), [name = std::move(name), newName = std::move(newName)](Project& project) {
                if (newName == name)
                    return;
                checkNewName(namesIn(*project.decks, &Deck::name), newName);
                deckNamed(project.decks.edit(), name).name = newName;
                for (Setting& setting : project.settings)
                    setting.deck = setting.deck == name ? newName : setting.deck;
                for (Shared<ProjectScenario>& scenario : project.scenarios) {
                    if (findDeckUse(*scenario, name) == nullptr)
                        continue;
                    DeckUse& use = deckNamed(scenario.edit().deckUses, name);
                    use.name = newName;
                    if (use.own)
                        use.own->name = newName;
                }
                followRenameEverywhere(project, renaming(ReferenceKind::Deck, name, newName));
                useNamedCardsEverywhere(project);
            }};
}

Patch deleteDeck(std::string name)
{
    Message title = Message::tr("Delete “%1”").arg(name);
    return {std::move(title), [name = std::move(name)](Project& project) {
                std::erase_if(project.settings, [&](const Setting& setting) { return setting.deck == name; });
                const auto isIt = [&](const auto& deck) { return deck.name == name; };
                std::erase_if(project.decks.edit(), isIt);
                for (Shared<ProjectScenario>& scenario : project.scenarios)
                    std::erase_if(scenario.edit().deckUses, isIt);
                checkNotNamed(project, ReferenceKind::Deck, name);
            }};
}

} // namespace hexwright
