#pragma once

#include "model/card.h"
#include "model/deck.h"

namespace hexwright {

/// What a deck's cards are drawn from: all of a scenario's decks of its role, as one pile.
class PileOdds {
public:
    /// `deck` takes the place of the one of its name among `inUse`. If there is none, it is drawn from alone.
    PileOdds(const Deck& deck, std::span<const Deck> inUse);

    [[nodiscard]] std::int64_t size() const { return m_size; }
    [[nodiscard]] bool shuffled() const { return m_shuffled; }
    /// That at least one copy is among the first so many cards.
    [[nodiscard]] double chanceWithin(std::string_view card, std::int64_t draws) const;

private:
    struct Copies {
        std::int64_t count = 0;
        std::int64_t above = 0; ///< cards on top of the first, before any shuffle
    };

    void add(const Deck& deck);

    std::map<std::string, Copies, std::less<>> m_cards;
    std::int64_t m_size = 0;
    bool m_shuffled = false;
};

struct CostBand {
    int from = 0;
    int to = 0;
    std::int64_t copies = 0;

    bool operator==(const CostBand&) const = default;
};

/// The deck's copies by cost, from 0 to the dearest, in at most `mostBands` of one width. Empty for an empty deck.
std::vector<CostBand> costCurveOf(const Deck& deck, std::span<const Card> cards, int mostBands);

} // namespace hexwright
