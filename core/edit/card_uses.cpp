#include "edit/card_uses.h"

#include "base/error.h"
#include "edit/names.h"
#include "edit/scenario_edits.h"
#include "model/card_fields.h"
#include "model/game_type.h"
#include "model/limits.h"
#include "model/tile_config.h"

namespace hexwright {
namespace {

void useWithAllItNames(Project& project, const std::string& scenario, std::vector<NamedThing> wanted)
{
    const ProjectScenario* user = project.findScenario(scenario);
    if (user == nullptr)
        return;
    const Scenario whole = resolve(project, *user);
    std::ranges::move(thingsNamedBy(whole), std::back_inserter(wanted));
    if (whole.rules->reads(TileField::Config))
        std::ranges::move(unitsChosenIn(whole.tiles, *project.cards, whole.cards), std::back_inserter(wanted));
    // One that hides a built-in type would change what that name means here.
    std::vector<TileType> heldTypes = whole.tileTypes;
    for (const TileType& type : *project.tileTypes) {
        if (fromName<Terrain>(type.id))
            heldTypes.push_back({type.id});
    }
    const Needs needs = needsFrom({*project.cards, *project.decks, *project.tileTypes}, std::move(wanted),
                                  {whole.cards, whole.decks, heldTypes});
    checkTileTypeCount(whole.tileTypes.size() + needs.tileTypes.size());
    for (const TileType& type : needs.tileTypes)
        project.editScenario(scenario).tileTypes.push_back(type);
    for (const Card& card : needs.cards)
        project.editScenario(scenario).cardUses.push_back({card.id});
    for (const Deck& deck : needs.decks)
        project.editScenario(scenario).deckUses.push_back({deck.name});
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
    useWithAllItNames(project, scenario, {});
}

void useNamedCardsEverywhere(Project& project)
{
    for (const std::string& name : scenarioNames(project))
        useNamedCards(project, name);
}

void bringCard(Project& project, const std::string& scenario, const std::string& id, std::span<const Card> stock)
{
    bringCards(project, scenario, {{ReferenceKind::Card, id}}, {stock});
}

void bringCards(Project& project, const std::string& scenario, const std::vector<NamedThing>& wanted,
                const Stock& stock)
{
    project.editScenario(scenario); // refuses one that is not there
    Needs needs = needsFrom({stock.cards, stock.decks}, wanted, {*project.cards, *project.decks});
    for (Card& card : needs.cards)
        project.cards.edit().push_back(std::move(card));
    for (Deck& deck : needs.decks)
        project.decks.edit().push_back(std::move(deck));
    checkCardCount(project.cards->size());
    useWithAllItNames(project, scenario, wanted);
}

Patch bringUnits(std::string scenario, std::vector<Card> stock)
{
    return {Message::tr("Add the kinds of unit"),
            [scenario = std::move(scenario), stock = std::move(stock)](Project& project) {
                const UnitIndex offered(stock);
                for (const Card* unit : offered.all()) {
                    Card card = *unit;
                    const Card* own = UnitIndex(*project.cards).named(card.id);
                    card.id = own != nullptr ? own->id : freeName(namesIn(*project.cards, &Card::id), card.id, "-");
                    bringCard(project, scenario, card.id, std::span(&card, 1));
                }
            }};
}

std::vector<const Card*> cardsOnOffer(const Project& project, const ProjectScenario& scenario,
                                      std::span<const AnyKind> kinds, std::span<const Card> stock)
{
    const NameSet used = namesIn(scenario.cardUses, &CardUse::id);
    std::vector<const Card*> offer;
    for (const AnyKind kind : kinds) {
        const std::size_t before = offer.size();
        std::vector<const Card*> unused;
        for (const Card& card : *project.cards) {
            if (card.exactKind() == kind)
                (used.contains(card.id) ? offer : unused).push_back(&card);
        }
        offer.insert(offer.end(), unused.begin(), unused.end());
        if (offer.size() > before)
            continue;
        for (const Card& card : stock) {
            if (card.exactKind() == kind && project.findCard(card.id) == nullptr)
                offer.push_back(&card);
        }
    }
    return offer;
}

std::vector<AnyKind> kindsOnOffer(const Project& project)
{
    std::set<AnyKind> kinds{CardKind::Other};
    for (const Card& card : *project.cards)
        kinds.insert(card.exactKind());
    bool hasOwn = false;
    bool needsBuiltIn = false;
    for (const auto& scenario : project.scenarios) {
        kinds.insert(scenario->rules->ownKinds.begin(), scenario->rules->ownKinds.end());
        hasOwn = hasOwn || !scenario->rules->ownKinds.empty();
        needsBuiltIn = needsBuiltIn || !scenario->rules->cardKinds.empty() || !scenario->rules->isPlayable();
        for (const CardUse& use : scenario->cardUses)
            kinds.insert(use.values.exactKind());
    }
    if (needsBuiltIn || !hasOwn)
        kinds.insert(builtInKinds().begin(), builtInKinds().end());
    return {kinds.begin(), kinds.end()};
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
                checkNotNamed(resolve(project, user), ReferenceKind::Card, id);
            }};
}

Patch setDeckUsed(std::string scenario, std::string deck, bool used)
{
    Message title = (used ? Message::tr("Use “%1”") : Message::tr("Stop using “%1”")).arg(deck);
    return {std::move(title), [scenario = std::move(scenario), deck = std::move(deck), used](Project& project) {
                ProjectScenario& user = project.editScenario(scenario);
                if (!used) {
                    std::erase_if(user.deckUses, [&](const DeckUse& use) { return use.name == deck; });
                    checkNotNamed(resolve(project, user), ReferenceKind::Deck, deck);
                } else if (findDeckUse(user, deck) == nullptr) {
                    user.deckUses.push_back({deck});
                }
                useNamedCards(project, scenario);
            }};
}

} // namespace hexwright
