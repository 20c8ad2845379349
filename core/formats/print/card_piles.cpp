#include "formats/print/card_piles.h"

#include "model/layout_choice.h"

namespace hexwright {

std::pair<int, int> sidesOf(const CardLayout& layout)
{
    return {std::max(layout.width, layout.height), std::min(layout.width, layout.height)};
}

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
                const CardLayout& layout = layoutOf(scenario.cards[found->second], scenario.layouts);
                piles.back().backs.emplace(sidesOf(layout), &layout);
            }
        }
    }
    std::map<std::string_view, int> carried;
    for (const Piece& piece : scenario.pieces) {
        for (const std::string& card : piece.loadout)
            ++carried[card];
    }
    piles.emplace_back();
    for (std::size_t i = 0; i < scenario.cards.size(); ++i) {
        if (const int copies = std::max(carried[scenario.cards[i].id], inADeck[i] ? 0 : 1);
            only == nullptr && copies > 0)
            piles.back().cards.emplace_back(&scenario.cards[i], copies);
    }
    std::erase_if(piles, [](const CardPile& pile) { return pile.cards.empty(); });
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

} // namespace hexwright
