#pragma once

#include "base/error.h"
#include "view/board_view.h"

namespace hexwright {

struct TokenSort {
    Token front;
    Token back;
    int copies = 0;
    Message marker; ///< if it is a plain disc in place of a figure, what is written on it
};

/// The tokens for a game at a table: what is set up, what waves bring, and spares of whatever else can arrive.
std::vector<TokenSort> tokenSupplyOf(const Scenario& scenario, Notices& notices);

} // namespace hexwright
