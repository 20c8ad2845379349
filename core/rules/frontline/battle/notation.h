#pragma once

#include "rules/frontline/battle/orders.h"

namespace hexwright::frontline::battle {

/// "wait", "move(4,15,23,15)", "attack(4,15,6,15)", "retreat(4,15)", "rally(9,15)", "build(pikes)", "resign"
std::string textOfOrder(const Battlefield& field, const Action& action);
/// In any letter case but for a card's id, and with any spaces.
std::optional<Action> parseOrder(const Battlefield& field, int seat, std::string_view text);

/// Gives each of the seat's entries in the first tick of its second.
std::unique_ptr<Agent> makeScriptedArmy(const Battlefield& field, const Script& script, int seat);

} // namespace hexwright::frontline::battle
