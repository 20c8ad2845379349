#include "edit/board_size.h"

#include "base/typed_numbers.h"
#include "model/game_type.h"
#include "model/limits.h"

namespace hexwright {

bool hasBoardSize(const ScenarioBody& scenario)
{
    return scenario.rules->board || (!scenario.rules->isPlayable() && scenario.grid == GridKind::Square);
}

BoardSize boardSizeOf(const ScenarioBody& scenario)
{
    const CellBox box = scenario.tiles.bounds();
    return {box.width(), box.height()};
}

int longestSideOf(const ScenarioBody& scenario)
{
    return scenario.rules->board ? scenario.rules->board->longestSide : limits::mapSide;
}

void checkBoardSize(const ScenarioBody& scenario, BoardSize size)
{
    if (!hasBoardSize(scenario))
        throw Error(Message::tr("only a board game or a layout of squares takes a size; grow or shrink this map"));
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > longestSideOf(scenario)) {
        throw Error(Message::tr("this board can have 1 to %1 cells a side, and not %2 × %3")
                        .arg(longestSideOf(scenario))
                        .arg(size.width)
                        .arg(size.height));
    }
}

BoardSize boardSizeOfSide(const ScenarioBody& scenario, int side)
{
    if (!scenario.rules->board || !scenario.rules->board->stretches || scenario.tiles.empty() || side < 1)
        return {side, side};
    const auto [width, height] = boardSizeOf(scenario);
    const std::int64_t longer = std::max(width, height);
    const auto scaled = [&](int length) {
        return std::max(static_cast<int>((std::int64_t{side} * length + longer / 2) / longer), 1);
    };
    return {scaled(width), scaled(height)};
}

BoardSize readBoardSize(std::string_view text, const ScenarioBody& scenario)
{
    if (const std::optional<std::pair<int, int>> size = typedSize(text))
        return {size->first, size->second};
    // Not "5x", which as a number is five times.
    if (const std::optional<std::uint64_t> side = typedLargeNumber(text); side && std::in_range<int>(*side))
        return boardSizeOfSide(scenario, static_cast<int>(*side));
    throw Error(Message::tr("“%1” is not a size such as 6 or 5x4").arg(text));
}

std::string boardSizeText(BoardSize size)
{
    return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

} // namespace hexwright
