#include "sitting/board_json.h"

#include "grid/cell.h"
#include "serial/json_writer.h"
#include "sitting/picture_name.h"

namespace hexwright {
namespace {

constexpr auto tokenKindNames = std::to_array<std::string_view>(
    {"start", "spawnPoint", "breeder", "synthesizer", "rad", "egg", "critter", "drone", "hero", "redStone", "blueStone",
     "pawn", "gunner", "figure", "column", "garrison"});
static_assert(tokenKindNames.size() == static_cast<std::size_t>(TokenKind::Garrison) + 1);

constexpr auto goalOwnerNames = std::to_array<std::string_view>({"red", "blue", "seatOne", "seatTwo"});

class TileNumbers {
public:
    void add(Cell cell, Tile tile)
    {
        for (const int number : {cell.q, cell.r, tile.type - 1, int{tile.level}, int{tile.owner}})
            m_json.append(m_json.size() > 1 ? "," : "").append(std::to_string(number));
    }

    [[nodiscard]] std::string json() const { return m_json + ']'; }

private:
    std::string m_json = "[";
};

std::string changedTilesJson(const TileMap& now, const TileMap& designed)
{
    TileNumbers changed;
    const auto compare = [&](Cell chunk) {
        const Cell corner = chunk * TileMap::chunkSide;
        forEachCellIn({corner, corner + Cell{TileMap::chunkSide - 1, TileMap::chunkSide - 1}}, [&](Cell cell) {
            if (const Tile tile = now.at(cell); tile.withoutLook() != designed.at(cell).withoutLook())
                changed.add(cell, tile);
        });
    };
    for (const auto& [place, chunk] : designed.chunks()) {
        const auto same = now.chunks().find(place);
        if (same == now.chunks().end() || same->second != chunk)
            compare(place);
    }
    for (const auto& [place, chunk] : now.chunks()) {
        if (!designed.chunks().contains(place))
            compare(place);
    }
    return changed.json();
}

template <typename Item>
void addUnlessEmpty(JsonLine& line, std::string_view key, const std::vector<Item>& items,
                    std::string (*toJson)(const Item&))
{
    if (!items.empty())
        line.raw(key, jsonList(items, toJson));
}

std::string shownCounterJson(const CounterView& counter)
{
    return JsonLine().add("name", counter.name).add("value", counter.value).json();
}

std::string shownStatusJson(const StatusView& status)
{
    return JsonLine()
        .add("card", status.card)
        .add("label", status.label)
        .unlessDefault("roundsLeft", status.roundsLeft)
        .unlessDefault("picture", pictureName(status.picture))
        .json();
}

std::string shownTokenJson(const Token& token)
{
    JsonLine line;
    line.add("id", token.id)
        .add("kind", tokenKindNames[static_cast<int>(token.kind)])
        .add("at", token.at)
        .add("seat", token.seat)
        .unlessDefault("facing", token.facing)
        .unlessDefault("card", token.card)
        .unlessDefault("label", token.label)
        .unlessDefault("count", token.count, 1)
        .unlessDefault("hp", token.hp)
        .unlessDefault("maxHp", token.maxHp)
        .unlessDefault("stage", token.stage)
        .unlessDefault("flipped", token.flipped)
        .unlessDefault("disrupted", token.disrupted)
        .unlessDefault("downed", token.downed)
        .unlessDefault("active", token.active)
        .unlessDefault("making", token.making)
        .unlessDefault("picture", pictureName(token.picture))
        .unlessDefault("emblem", token.emblem)
        .unlessDefault("energy", token.energy)
        .unlessDefault("maxEnergy", token.maxEnergy)
        .unlessDefault("spent", token.spent)
        .unlessDefault("badge", token.badge)
        .unlessDefault("lift", token.lift);
    addUnlessEmpty(line, "statuses", token.statuses, shownStatusJson);
    addUnlessEmpty(line, "counters", token.counters, shownCounterJson);
    return line.json();
}

std::string shownSignJson(const TileSign& sign)
{
    return JsonLine()
        .add("at", sign.at)
        .unlessDefault("home", sign.home)
        .unlessDefault("level", sign.level)
        .unlessDefault("spawns", sign.spawns)
        .unlessDefault("produces", sign.produces)
        .unlessDefault("dormant", sign.dormant)
        .unlessDefault("hp", sign.hp)
        .unlessDefault("maxHp", sign.maxHp)
        .unlessDefault("occupier", sign.occupier)
        .unlessDefault("timer", sign.timer)
        .unlessDefault("timerEnd", sign.timerEnd)
        .unlessDefault("strikeIn", sign.strikeIn)
        .unlessDefault("emblem", sign.emblem)
        .unlessDefault("picture", pictureName(sign.picture))
        .json();
}

std::string shownPathJson(const SeatPath& path)
{
    return JsonLine().add("seat", path.seat).add("cells", path.cells).json();
}

std::string shownGoalJson(const GoalEdge& goal)
{
    return JsonLine()
        .add("at", goal.at)
        .add("direction", goal.direction)
        .add("owner", goalOwnerNames[static_cast<int>(goal.owner)])
        .json();
}

} // namespace

std::string allTilesJson(const TileMap& tiles)
{
    TileNumbers numbers;
    tiles.forEach([&](Cell cell, Tile tile) { numbers.add(cell, tile); });
    return numbers.json();
}

std::string boardJson(const BoardView& board, const TileMap& designed)
{
    JsonLine line;
    line.raw("tiles", changedTilesJson(board.tiles, designed)).raw("tokens", jsonList(board.tokens, shownTokenJson));
    addUnlessEmpty(line, "signs", board.signs, shownSignJson);
    addUnlessEmpty(line, "paths", board.paths, shownPathJson);
    addUnlessEmpty(line, "goals", board.goals, shownGoalJson);
    addUnlessEmpty(line, "counters", board.counters, shownCounterJson);
    if (board.poison)
        line.add("poison", *board.poison);
    return line.unlessDefault("winningLine", board.winningLine).unlessDefault("topLevel", board.topLevel).json();
}

} // namespace hexwright
