#include "exchange/print/card_piles.h"

namespace hexwright {

std::vector<CardPile> pilesOf(const Scenario& scenario, const Deck* only, Notices& notices)
{
    const auto index = indexById(scenario.cards);
    std::vector<bool> inADeck(scenario.cards.size());
    std::vector<CardPile> piles;
    for (const Deck& deck : only == nullptr ? std::span(scenario.decks) : std::span(only, 1)) {
        piles.push_back({deck.name});
        for (const DeckEntry& entry : deck.cards) {
            const auto found = index.find(entry.card);
            if (found == index.end()) {
                notices.push_back(
                    {Message::tr("“%1” in the deck “%2” is no card, and is left out").arg(entry.card).arg(deck.name)});
            } else if (entry.copies > 0) {
                piles.back().cards.emplace_back(&scenario.cards[found->second], entry.copies);
                inADeck[found->second] = true;
            }
        }
    }
    piles.emplace_back();
    for (std::size_t i = 0; i < scenario.cards.size(); ++i) {
        if (only == nullptr && !inADeck[i])
            piles.back().cards.emplace_back(&scenario.cards[i], 1);
    }
    std::erase_if(piles, [](const CardPile& pile) { return pile.cards.empty(); });
    const auto hidesProperties = [](const CardPile& pile) {
        return std::ranges::any_of(pile.cards, [](const auto& entry) {
            return entry.first->kind != CardKind::Other && !entry.first->properties.empty();
        });
    };
    if (std::ranges::any_of(piles, hidesProperties))
        notices.push_back({Message::tr("cards’ properties are left out, except on cards of the kind “other”")});
    return piles;
}

std::int64_t copiesIn(std::span<const CardPile> piles)
{
    std::int64_t total = 0;
    for (const CardPile& pile : piles) {
        for (const auto& [card, copies] : pile.cards)
            total += copies;
    }
    return total;
}

Diagnostic textCutOff(const Card& card)
{
    return {Message::tr("the text of “%1” does not fit on its card, and is cut off").arg(card.title())};
}

} // namespace hexwright
