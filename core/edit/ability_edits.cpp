#include "edit/ability_edits.h"

#include "base/typed_text.h"
#include "edit/card_edits.h"
#include "edit/card_uses.h"
#include "edit/recorded_abilities.h"
#include "edit/shared_tile_types.h"
#include "model/limits.h"

namespace hexwright {
namespace {

std::vector<NamedThing> statusesNamedIn(const Project& project)
{
    std::vector<NamedThing> named;
    const ReadReference note = [&](const std::string& name, const Reference& reference) {
        if (std::ranges::count(reference.cardKinds, CardKind::Status) > 0)
            named.emplace_back(reference.kind, name);
    };
    for (const Card& card : *project.cards)
        forEachReference(card, note);
    for (const auto& scenario : project.scenarios) {
        forEachReference(*scenario, note);
        for (const CardUse& use : scenario->cardUses)
            forEachReference(use.values, note);
    }
    return named;
}

void appendCards(Project& project, const std::vector<Card>& cards)
{
    for (const Card& card : cards)
        project.cards.edit().push_back(card);
    checkCardCount(project.cards->size());
}

} // namespace

std::vector<Card> statusesOnOffer(std::span<const Card> cards)
{
    std::vector<Card> offer = readyStatuses();
    for (const Card& card : cards) {
        std::erase_if(offer, [&](const Card& status) {
            return card.id == status.id ||
                   (card.kind == CardKind::Status && sameIgnoringCase(card.title(), status.title()));
        });
    }
    return offer;
}

Patch bringingStatuses(Patch patch)
{
    return {std::move(patch.title), [change = std::move(patch.change)](Project& project) {
                change(project);
                std::vector<NamedThing> named = statusesNamedIn(project);
                if (named.empty())
                    return;
                const std::vector<Card> offer = statusesOnOffer(*project.cards);
                const Needs needs = needsFrom({offer}, std::move(named));
                appendCards(project, needs.cards);
                if (!needs.cards.empty())
                    useNamedCardsEverywhere(project);
            }};
}

Glossary glossaryOf(const Project& project, std::string_view scenario, std::span<const Card> renamed)
{
    const ProjectScenario* body = project.findScenario(scenario);
    Glossary glossary = body == nullptr ? Glossary(renamed) : Glossary(*body, renamed, *project.decks);
    glossary.add(std::span(*project.cards));
    const std::vector<Card> offer = statusesOnOffer(*project.cards);
    glossary.add(std::span(offer));
    return glossary;
}

Patch changeAbilities(AbilityOwner owner, Message title, std::function<void(std::vector<Ability>&)> change)
{
    const auto onlyIn = owner.scenario.empty() ? std::nullopt : std::optional(owner.scenario);
    if (!owner.card.empty()) {
        const auto changeOwn = [change = std::move(change)](Card& card) { change(card.abilities); };
        return keepingChecks(bringingStatuses(changeCard(std::move(owner.card), onlyIn, std::move(title), changeOwn)));
    }
    const auto changeType = [change = std::move(change)](TileType& type) { change(type.abilities); };
    return keepingChecks(
        bringingStatuses(changeTileType(std::move(owner.tileType), onlyIn, std::move(title), changeType)));
}

Patch addReadyAbility(AbilityOwner owner, const ReadyAbility& ready, std::string figure)
{
    Message title = Message::tr("Add “%1”").arg(ready.name);
    return {std::move(title), [owner = std::move(owner), ready, figure = std::move(figure)](Project& project) {
                const AdoptedAbility adopted = adopt(ready, *project.cards, figure);
                appendCards(project, adopted.newCards);
                changeAbilities(owner, {}, [&](std::vector<Ability>& abilities) {
                    abilities.insert(abilities.end(), adopted.abilities.begin(), adopted.abilities.end());
                }).change(project);
            }};
}

std::vector<Ability> withUnknownKeysOf(std::span<const Ability> earlier, std::vector<Ability> typed)
{
    for (std::size_t place = 0; place < typed.size(); ++place) {
        Ability& ability = typed[place];
        const auto namesake = std::ranges::find(earlier, ability.name, &Ability::name);
        if (namesake == earlier.end() && earlier.size() != typed.size())
            continue;
        const Ability& old = namesake == earlier.end() ? earlier[place] : *namesake;
        ability.unknown = old.unknown;
        for (std::size_t index = 0; index < std::min(old.effects.size(), ability.effects.size()); ++index) {
            if (ability.effects[index].kind == old.effects[index].kind)
                ability.effects[index].unknown = old.effects[index].unknown;
        }
    }
    return typed;
}

} // namespace hexwright
