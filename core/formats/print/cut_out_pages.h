#pragma once

#include "formats/print/card_piles.h"
#include "formats/print/pages.h"
#include "view/token_supply.h"

namespace hexwright {

std::int64_t countCardPages(std::span<const CardPile> piles);
void printCards(Pages& pages, const Scenario& scenario, std::span<const CardPile> piles, Notices& notices);

// A token fits a hex of `hexSize` page units. A page of backs follows each page of fronts, for a flip on the long edge.
std::int64_t countTokenPages(std::span<const TokenSort> sorts, const Pages& pages, double hexSize);
void printTokens(Pages& pages, std::span<const TokenSort> sorts, double hexSize);

} // namespace hexwright
