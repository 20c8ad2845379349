#pragma once

#include "rules/frontline/turn.h"

namespace hexwright::frontline {

/// An attack has the square that it is made from in `extra`. A troop is built `by` the headquarters.
Action actionOf(const Definition& definition, int seat, const Command& command);
Command commandOf(const Definition& definition, const Action& action);

/// "move(4,7,4,5)", "attack(4,5,4,4)", with a move first "attack(4,7,4,5,4,4)", "build(pikes,4,7)" and "end".
std::string notationOf(const Definition& definition, const Action& action);
/// In any letter case but for a card's id, and with any spaces round the numbers.
std::optional<Action> parseNotation(const Definition& definition, int seat, std::string_view text);

/// Plays the seat's entries in their rounds, and then ends its turn.
std::unique_ptr<Agent> makeScriptedSide(const Definition& definition, const Script& script, int seat);

} // namespace hexwright::frontline
