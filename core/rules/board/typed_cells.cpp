#include "rules/board/typed_cells.h"

#include "base/error.h"

#include <sstream>

namespace hexwright::board {

std::array<Cell, 3> cellsTypedIn(std::string_view text)
{
    std::array<Cell, 3> cells{};
    std::istringstream numbers{std::string(text)};
    char mark = 0;
    for (Cell& cell : cells)
        numbers >> mark >> cell.q >> mark >> cell.r;
    return cells;
}

Cell neededCell(const ScriptEntry& entry, std::optional<Cell> ScriptEntry::* key, const Message& place)
{
    if (const std::optional<Cell>& given = entry.*key)
        return *given;
    throw Error(Message::tr("“%1” needs the cell “%2”").arg(entry.verb).arg(key == &ScriptEntry::by ? "by" : "at"),
                place);
}

} // namespace hexwright::board
