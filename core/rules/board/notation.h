#pragma once

#include "rules/board/layout.h"
#include "sim/agent.h"
#include "sim/script.h"

namespace hexwright::board {

/// Place and Take use `at`, and Step `by` too. Volley adds the cell that is shot, as Layout::indexOf() in `extra`.
enum class Verb : std::uint8_t { Place, Swap, Take, Step, Volley, Resign };

constexpr Verb verbOf(const Action& action)
{
    return static_cast<Verb>(action.verb);
}

constexpr Action actionOf(Verb verb, int seat, Cell by = {}, Cell at = {}, int extra = 0)
{
    return {static_cast<std::uint8_t>(verb), static_cast<std::uint8_t>(seat), -1, by, at, extra};
}

/// "place(2,3)", "swap", "take(2,3)", "move(0,0,1,1)", and with a shot "move(0,0,1,1,4,1)".
std::string notationOf(const Layout& layout, const Action& action);
/// In any letter case, and with any spaces.
std::optional<Action> parseNotation(const Layout& layout, int seat, std::string_view text);

/// Plays the seat's entries in the order of their rounds. It cannot pass, so it resigns when it has none left.
std::unique_ptr<Agent> makeScriptedSeat(const Layout& layout, const Script& script, int seat);

} // namespace hexwright::board
