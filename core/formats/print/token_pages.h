#pragma once

#include "formats/print/pages.h"
#include "view/token_supply.h"

namespace hexwright {

// A token fits a hex of `hexSize` page units. On pages without backs, a back that differs is a token of its own.
std::int64_t countTokenPages(std::span<const TokenSort> sorts, const Pages& pages, double hexSize);
void printTokens(Pages& pages, std::span<const TokenSort> sorts, double hexSize);

} // namespace hexwright
