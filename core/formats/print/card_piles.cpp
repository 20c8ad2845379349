#include "formats/print/card_piles.h"

#include "formats/picture/undrawn.h"
#include "qtbase/text.h"
#include "render/card_painter.h"

#include <cmath>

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

void noteFlaws(const Card& card, const CardFit& fit, Notices& notices)
{
    constexpr qsizetype longestName = 60;
    const std::string name = qstring(card.title()).left(longestName).toStdString();
    if (!fit.whole) {
        notices.push_back(
            {Message::tr("the text of “%1” does not fit on its card at any size, and is cut off").arg(name)});
    } else if (fit.points < legiblePoints) {
        notices.push_back({Message::tr("the text of “%1” does not fit on its card at %2 pt, and is set at %3 pt")
                               .arg(name)
                               .arg(legiblePoints)
                               .arg(QString::number(std::floor(fit.points * 10) / 10, 'f', 1).toStdString())});
    }
    if (!fit.lettersWithoutFont.empty())
        notices.push_back({Message::tr("on the card “%1”, %2").arg(name).arg(noFontFor(fit.lettersWithoutFont))});
}

} // namespace hexwright
