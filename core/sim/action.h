#pragma once

#include "base/message.h"
#include "grid/cell.h"

#include <cstdint>
#include <optional>

namespace hexwright {

/// One choice of one seat. The rule set gives its verbs their meaning.
struct Action {
    std::uint8_t verb = 0;
    std::uint8_t seat = 0;
    std::int16_t card = -1; ///< its place in the scenario's cards; -1 for none
    Cell by;                ///< where the acting unit stands
    Cell at;
    int extra = 0; ///< in the rule set's own terms

    bool operator==(const Action&) const = default;
};

/// How an action is offered to a person.
enum class Offer {
    OnHex,     ///< by a click on `at`
    Direct,    ///< the same, with nothing chosen first
    FromMenu,  ///< from a list at `at`, such as a shop's
    TimedMenu, ///< the same, under RuleSet::menuSeconds()
    ForChosen, ///< by a button, while `by` is chosen
    Button,    ///< away from the board
    EndTurn,
};

struct ActionInfo {
    Offer offer = Offer::OnHex;
    Message title; ///< "Order a Lancer"
    int apCost = 0;
    int radCost = 0;
    bool hostile = false;
    Message label; ///< a few characters for its hex, in place of the cost
    Message help;
    std::optional<Cell> then; ///< a click after that on `at`, which tells it from other actions there
};

} // namespace hexwright
