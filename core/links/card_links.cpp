#include "links/card_links.h"

#include "base/word_lists.h"
#include "model/card_fields.h"

#include <set>
#include <unordered_map>

namespace hexwright {
namespace {

Message useSummary(const CardUse& use)
{
    std::vector<Message> fields;
    for (const CardField& field : fieldsOf(use.values)) {
        if (std::ranges::count(use.overridden, field.id) > 0)
            fields.push_back(field.title);
    }
    return fields.empty() ? Message::tr("in use") : Message::tr("overrides %1").arg(commaSeparated(fields));
}

} // namespace

EvolutionChain evolutionChainOf(std::span<const Card> cards, std::string_view id)
{
    std::unordered_map<std::string_view, const Card*> byId(cards.size());
    std::unordered_map<std::string_view, const Card*> byNextStage;
    for (const Card& card : cards) {
        byId.emplace(card.id, &card);
        byNextStage.emplace(card.evolvesTo, &card);
    }
    const auto lookUp = [](const auto& map, std::string_view key) {
        const auto found = map.find(key);
        return key.empty() || found == map.end() ? nullptr : found->second;
    };

    std::set<const Card*> seen;
    std::vector<const Card*> onward;
    const Card* stage = lookUp(byId, id);
    for (; stage != nullptr && seen.insert(stage).second; stage = lookUp(byId, stage->evolvesTo))
        onward.push_back(stage);
    EvolutionChain chain{.loops = stage != nullptr};
    for (stage = lookUp(byNextStage, id); stage != nullptr && seen.insert(stage).second;
         stage = lookUp(byNextStage, stage->id))
        chain.stages.push_back(stage);
    std::ranges::reverse(chain.stages);
    chain.stages.insert(chain.stages.end(), onward.begin(), onward.end());
    return chain;
}

std::vector<CardMention> mentionsOfCard(const Project& project, const std::string& id)
{
    std::vector<CardMention> mentions;
    std::string scenario;
    const ReadReference note = [&](const std::string& name, const Reference& reference) {
        if (reference.kind != ReferenceKind::Card || name != id)
            return;
        if (mentions.empty() || mentions.back().holder != reference.holder || mentions.back().scenario != scenario)
            mentions.push_back({reference.holderText(), scenario, reference.holder, reference.at});
    };
    for (const Card& card : *project.cards)
        forEachReference(card, note);
    for (const Deck& deck : *project.decks)
        forEachReference(deck, note);
    for (const Shared<ProjectScenario>& held : project.scenarios) {
        scenario = held->name;
        const std::size_t before = mentions.size();
        forEachReference(*held, note);
        for (const DeckUse& use : held->deckUses) {
            if (use.own)
                forEachReference(*use.own, note);
        }
        for (const CardUse& use : held->cardUses) {
            Card own = use.values;
            own.id = use.id;
            forEachReference(own, note);
        }
        const auto use = std::ranges::find(held->cardUses, id, &CardUse::id);
        if (use == held->cardUses.end())
            continue;
        if (!use->overridden.empty())
            mentions.push_back({useSummary(*use), scenario, {.kind = Holder::Kind::Card, .name = id}});
        else if (mentions.size() == before)
            mentions.push_back({useSummary(*use), scenario, {}});
    }
    return mentions;
}

} // namespace hexwright
