#include "measure/deck_odds.h"

#include <algorithm>

namespace hexwright {

PileOdds::PileOdds(const Deck& deck, std::span<const Deck> inUse)
{
    if (deck.role == DeckRole::Other || std::ranges::count(inUse, deck.name, &Deck::name) == 0) {
        add(deck);
        return;
    }
    for (const Deck& other : inUse) {
        if (other.name == deck.name)
            add(deck);
        else if (other.role == deck.role)
            add(other);
    }
}

void PileOdds::add(const Deck& deck)
{
    m_shuffled = m_shuffled || deck.shuffle;
    for (const DeckEntry& entry : deck.cards) {
        if (entry.copies > 0)
            m_cards.try_emplace(entry.card, Copies{0, m_size}).first->second.count += entry.copies;
        m_size += entry.copies;
    }
}

double PileOdds::chanceWithin(std::string_view card, std::int64_t draws) const
{
    const auto found = m_cards.find(card);
    if (found == m_cards.end())
        return 0;
    const Copies& copies = found->second;
    if (!m_shuffled)
        return copies.above < draws ? 1 : 0;
    if (draws + copies.count > m_size)
        return 1;
    // Each copy in turn must lie below the cards that are drawn.
    double missed = 1;
    for (std::int64_t placed = 0; placed < copies.count; ++placed)
        missed *= static_cast<double>(m_size - draws - placed) / static_cast<double>(m_size - placed);
    return 1 - missed;
}

std::vector<CostBand> costCurveOf(const Deck& deck, std::span<const Card> cards, int mostBands)
{
    const auto indexOfCard = indexById(cards);
    std::map<int, std::int64_t> byCost;
    for (const DeckEntry& entry : deck.cards) {
        if (const auto card = indexOfCard.find(entry.card); card != indexOfCard.end() && entry.copies > 0)
            byCost[cards[card->second].cost] += entry.copies;
    }
    std::vector<CostBand> bands;
    if (byCost.empty())
        return bands;
    const int dearest = byCost.rbegin()->first;
    const int width = dearest / mostBands + 1;
    for (int from = 0; from <= dearest; from += width)
        bands.push_back({from, from + width - 1});
    for (const auto& [cost, copies] : byCost)
        bands[cost / width].copies += copies;
    return bands;
}

} // namespace hexwright
