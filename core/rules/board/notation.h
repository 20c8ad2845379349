#pragma once

#include "rules/board/layout.h"
#include "sim/agent.h"
#include "sim/script.h"

namespace hexwright::board {

/// A kind of action of one game. It is written as its word and its cells: "swap", "place(2,3)", "move(0,0,1,1)".
struct Verb {
    std::string_view word;
    /// One is both `by` and `at`. Two are `by` and then `at`. A third is in `extra`, as Layout::indexOf() has it.
    int cells = 0;
    int variant = 0; ///< tells apart a game's verbs that have as many cells
    /// With three cells: in a script, the `do` that names the third, after a "move".
    std::string_view sequel;

    /// Its Action::verb.
    [[nodiscard]] constexpr std::uint8_t code() const { return static_cast<std::uint8_t>(variant * 4 + cells); }
    [[nodiscard]] constexpr bool isOf(const Action& action) const { return action.verb == code(); }
};

constexpr int cellsNamedBy(const Action& action)
{
    return action.verb % 4;
}

/// Every game has it.
constexpr Verb resignVerb{"resign", 0, 63};
constexpr Verb moveVerb{"move", 2};

constexpr Action actionOf(const Verb& verb, int seat, Cell by = {}, Cell at = {}, int extra = 0)
{
    return {verb.code(), static_cast<std::uint8_t>(seat), -1, by, at, extra};
}

/// How one game's actions are written on one board.
struct Notation {
    const Layout& layout;
    std::span<const Verb> verbs;

    [[nodiscard]] std::string textOf(const Action& action) const;
    /// In any letter case, and with any spaces.
    [[nodiscard]] std::optional<Action> parse(int seat, std::string_view text) const;
};

/// Plays the seat's entries in the order of their rounds. It cannot pass, so it resigns when it has none left.
std::unique_ptr<Agent> makeScriptedSeat(const Notation& notation, const Script& script, int seat);

} // namespace hexwright::board
