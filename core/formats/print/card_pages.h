#pragma once

#include "formats/print/pages.h"
#include "formats/print/printed_card.h"

namespace hexwright {

/// Cards of one size in rows and columns, so that each cut runs straight through.
struct CardBlock {
    QPointF corner; ///< of its bleed
    QSizeF cell;    ///< a card as it lies on the page, with its bleed
    int columns = 1;
    std::vector<PrintedCard> cards;

    [[nodiscard]] int rows() const { return (static_cast<int>(cards.size()) + columns - 1) / columns; }
    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] QRectF cellAt(int place) const;
};

struct CardPlan {
    double bleed = 0;                          ///< in page units
    std::vector<std::vector<CardBlock>> pages; ///< on each, from the top
};

/// Throws an Error past the page limit.
CardPlan planCards(const Scenario& scenario, std::span<const CardPile> piles, const Pages& pages, double bleed);
void printCards(Pages& pages, const Scenario& scenario, const CardPlan& plan, Notices& notices);

} // namespace hexwright
