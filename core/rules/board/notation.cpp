#include "rules/board/notation.h"

#include "base/spelling.h"

#include <sstream>

namespace hexwright::board {

std::string notationOf(const Layout& layout, const Action& action)
{
    const std::string step = "move(" + cellText(action.by) + ',' + cellText(action.at);
    switch (verbOf(action)) {
    case Verb::Place: return "place(" + cellText(action.at) + ')';
    case Verb::Take: return "take(" + cellText(action.at) + ')';
    case Verb::Swap: return "swap";
    case Verb::Step: return step + ')';
    case Verb::Volley:
        return step + ',' + cellText(action.extra < 0 ? layout.box.min - Cell{1, 1} : layout.cells.at(action.extra)) +
               ')';
    case Verb::Resign: break;
    }
    return "resign";
}

std::optional<Action> parseNotation(const Layout& layout, int seat, std::string_view text)
{
    std::string compact(text);
    std::erase(compact, ' ');
    std::array<Cell, 3> cells{};
    std::istringstream numbers(compact.substr(std::min(compact.find('('), compact.size())));
    char mark = 0;
    for (Cell& cell : cells)
        numbers >> mark >> cell.q >> mark >> cell.r;
    const auto [first, second, third] = cells;
    for (const Action& action :
         {actionOf(Verb::Place, seat, first, first), actionOf(Verb::Take, seat, first, first),
          actionOf(Verb::Step, seat, first, second), actionOf(Verb::Volley, seat, first, second, layout.indexOf(third)),
          actionOf(Verb::Swap, seat), actionOf(Verb::Resign, seat)}) {
        if (sameIgnoringCase(notationOf(layout, action), compact))
            return action;
    }
    return std::nullopt;
}

} // namespace hexwright::board
