#include "edit/card_edits.h"

#include "base/error.h"
#include "edit/card_uses.h"
#include "edit/names.h"
#include "model/limits.h"

namespace hexwright {
namespace {

template <typename Cards>
auto& cardWithId(Cards& cards, const std::string& id)
{
    const auto found = std::ranges::find_if(cards, [&](const auto& card) { return card.id == id; });
    if (found == cards.end())
        throw Error(Message::tr("there is no card “%1”").arg(id));
    return *found;
}

void editEveryDeck(Project& project, const std::function<void(Deck&)>& change)
{
    std::ranges::for_each(project.decks.edit(), change);
    for (Shared<ProjectScenario>& scenario : project.scenarios) {
        for (DeckUse& use : scenario.edit().deckUses) {
            if (use.own)
                change(*use.own);
        }
    }
}

} // namespace

Patch addCard(Card card, std::string scenario)
{
    return {Message::tr("Add a card"), [card = std::move(card), scenario = std::move(scenario)](Project& project) {
                checkNewName(namesIn(*project.cards, &Card::id), card.id);
                checkCardCount(project.cards->size() + 1);
                project.cards.edit().push_back(card);
                if (project.findScenario(scenario) != nullptr)
                    bringCard(project, scenario, card.id, {});
            }};
}

Patch changeCard(std::string id, std::optional<std::string> onlyIn, Message title, std::function<void(Card&)> change)
{
    return {std::move(title),
            [id = std::move(id), onlyIn = std::move(onlyIn), change = std::move(change)](Project& project) {
                if (onlyIn) {
                    const Card& shared = cardWithId(*project.cards, id);
                    CardUse& use = cardWithId(project.editScenario(*onlyIn).cardUses, id);
                    Card wanted = withOverrides(shared, use);
                    change(wanted);
                    use = useOf(shared, wanted);
                } else {
                    change(cardWithId(project.cards.edit(), id));
                }
                useNamedCardsEverywhere(project);
            }};
}

void renameCards(Project& project, const std::map<std::string, std::string>& newIds)
{
    const auto follow = [&](std::string& id) {
        if (const auto found = newIds.find(id); found != newIds.end())
            id = found->second;
    };
    followRenameEverywhere(project, [&](std::string& name, const Reference& reference) {
        if (reference.kind == ReferenceKind::Card)
            follow(name);
    });
    for (Card& card : project.cards.edit())
        follow(card.id);
    for (Shared<ProjectScenario>& scenario : project.scenarios) {
        for (CardUse& use : scenario.edit().cardUses)
            follow(use.id);
    }
}

Patch renameCard(std::string id, std::string newId)
{
    Message title = Message::tr("Rename “%1”").arg(id);
    return {std::move(title), [id = std::move(id), newId = std::move(newId)](Project& project) {
                if (newId == id)
                    return;
                checkNewName(namesIn(*project.cards, &Card::id), newId);
                renameCards(project, {{cardWithId(*project.cards, id).id, newId}});
                useNamedCardsEverywhere(project);
            }};
}

Patch deleteCard(std::string id)
{
    Message title = Message::tr("Delete “%1”").arg(id);
    return {std::move(title), [id = std::move(id)](Project& project) {
                const auto isIt = [&](const auto& card) { return card.id == id; };
                std::erase_if(project.cards.edit(), isIt);
                for (Shared<ProjectScenario>& scenario : project.scenarios)
                    std::erase_if(scenario.edit().cardUses, isIt);
                editEveryDeck(project, [&](Deck& deck) {
                    std::erase_if(deck.cards, [&](const DeckEntry& entry) { return entry.card == id; });
                });
                checkNotNamed(project, ReferenceKind::Card, id);
            }};
}

} // namespace hexwright
