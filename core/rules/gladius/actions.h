#pragma once

#include "rules/board/layout.h"
#include "rules/gladius/ring.h"
#include "sim/agent.h"
#include "sim/script.h"

namespace hexwright::gladius {

using board::sideOf;

/// A move with steps goes from `by` to `at`, and the others have no cells.
enum class Verb : std::uint8_t { Move, Strike, Heavy, Guard, Dodge, Special, Resign };

constexpr auto namesOf(Verb /*tag*/)
{
    return std::to_array<std::string_view>({"move", "strike", "heavy", "guard", "dodge", "special", "resign"});
}

constexpr Action actionOf(Verb verb, int seat, Cell by = {}, Cell at = {})
{
    return {static_cast<std::uint8_t>(verb), static_cast<std::uint8_t>(seat), -1, by, at};
}

Action actionOf(const Ring& ring, int side, const Plan& plan);
/// Of any action but a resignation, be it legal or not.
Plan planOf(const Ring& ring, const Action& action);

/// "strike", "move(3,1,3,2)", "special(3,1,3,3)"
std::string notationOf(const Action& action);
/// In any letter case, and with any spaces.
std::optional<Action> parseNotation(int seat, std::string_view text);

/// Plays the seat's entries for a round one to a beat, and then guards.
std::unique_ptr<Agent> makeScriptedSeat(const Script& script, int seat);

} // namespace hexwright::gladius
