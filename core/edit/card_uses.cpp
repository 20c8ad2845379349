#include "edit/card_uses.h"

#include "base/error.h"
#include "edit/names.h"
#include "edit/scenario_edits.h"
#include "model/limits.h"

namespace hexwright {
namespace {

ReadReference collectingCards(std::vector<std::string>& ids)
{
    return [&ids](const std::string& name, const Reference& reference) {
        if (reference.kind == ReferenceKind::Card)
            ids.push_back(name);
    };
}

/// Calls adopt(card) for each card of `source` that is wanted and not yet known, and for those that it names.
void adoptChain(std::vector<std::string> wanted, NameSet known, std::span<const Card> source,
                const std::function<void(const Card&)>& adopt)
{
    const auto indexOfCard = indexById(source);
    for (std::size_t next = 0; next < wanted.size(); ++next) {
        const auto index = indexOfCard.find(wanted[next]);
        if (index == indexOfCard.end() || !known.insert(wanted[next]).second)
            continue;
        adopt(source[index->second]);
        forEachReference(source[index->second], collectingCards(wanted));
    }
}

void checkNotNamed(const Scenario& scenario, const std::string& id)
{
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        if (reference.kind == ReferenceKind::Card && name == id)
            throw Error(Message::tr("%1 needs the card “%2”").arg(reference.holderText()).arg(id));
    });
}

} // namespace

const CardUse* findCardUse(const ProjectScenario& scenario, std::string_view id)
{
    const auto use = std::ranges::find(scenario.cardUses, id, &CardUse::id);
    return use == scenario.cardUses.end() ? nullptr : &*use;
}

const DeckUse* findDeckUse(const ProjectScenario& scenario, std::string_view name)
{
    const auto use = std::ranges::find(scenario.deckUses, name, &DeckUse::name);
    return use == scenario.deckUses.end() ? nullptr : &*use;
}

void useNamedCards(Project& project, const std::string& scenario)
{
    const ProjectScenario* user = project.findScenario(scenario);
    if (user == nullptr)
        return;
    std::vector<std::string> named;
    forEachReference(resolve(project, *user), collectingCards(named));
    std::vector<CardUse> added;
    adoptChain(std::move(named), namesIn(user->cardUses, &CardUse::id), *project.cards,
               [&](const Card& card) { added.push_back({card.id}); });
    if (!added.empty())
        std::ranges::move(added, std::back_inserter(project.editScenario(scenario).cardUses));
}

void useNamedCardsEverywhere(Project& project)
{
    for (const std::string& name : scenarioNames(project))
        useNamedCards(project, name);
}

void bringCard(Project& project, const std::string& scenario, const std::string& id, std::span<const Card> stock)
{
    if (project.findCard(id) == nullptr) {
        adoptChain({id}, namesIn(*project.cards, &Card::id), stock,
                   [&](const Card& card) { project.cards.edit().push_back(card); });
        checkCardCount(project.cards->size());
    }
    ProjectScenario& user = project.editScenario(scenario);
    if (project.findCard(id) != nullptr && findCardUse(user, id) == nullptr)
        user.cardUses.push_back({id});
    useNamedCards(project, scenario);
}

std::vector<const Card*> cardsOnOffer(const Project& project, const ProjectScenario& scenario,
                                      std::span<const CardKind> kinds, std::span<const Card> stock)
{
    const NameSet used = namesIn(scenario.cardUses, &CardUse::id);
    std::vector<const Card*> offer;
    for (const CardKind kind : kinds) {
        const std::size_t before = offer.size();
        std::vector<const Card*> unused;
        for (const Card& card : *project.cards) {
            if (card.kind == kind)
                (used.contains(card.id) ? offer : unused).push_back(&card);
        }
        offer.insert(offer.end(), unused.begin(), unused.end());
        if (offer.size() > before)
            continue;
        for (const Card& card : stock) {
            if (card.kind == kind && project.findCard(card.id) == nullptr)
                offer.push_back(&card);
        }
    }
    return offer;
}

Patch setCardUsed(std::string scenario, std::string id, bool used)
{
    Message title = (used ? Message::tr("Use “%1”") : Message::tr("Stop using “%1”")).arg(id);
    return {std::move(title), [scenario = std::move(scenario), id = std::move(id), used](Project& project) {
                if (used) {
                    bringCard(project, scenario, id, {});
                    return;
                }
                ProjectScenario& user = project.editScenario(scenario);
                std::erase_if(user.cardUses, [&](const CardUse& use) { return use.id == id; });
                checkNotNamed(resolve(project, user), id);
            }};
}

Patch setDeckUsed(std::string scenario, std::string deck, bool used)
{
    Message title = (used ? Message::tr("Use “%1”") : Message::tr("Stop using “%1”")).arg(deck);
    return {std::move(title), [scenario = std::move(scenario), deck = std::move(deck), used](Project& project) {
                ProjectScenario& user = project.editScenario(scenario);
                if (!used)
                    std::erase_if(user.deckUses, [&](const DeckUse& use) { return use.name == deck; });
                else if (findDeckUse(user, deck) == nullptr)
                    user.deckUses.push_back({deck});
                useNamedCards(project, scenario);
            }};
}

} // namespace hexwright
