#include "edit/tile_carrier.h"
#include "grid/footprints.h"
#include "validate/checks/odd_things.h"

#include <set>

namespace hexwright::checks {
namespace {

/// With itself, and sorted.
std::vector<Cell> twinCellsOf(Cell cell, const MapImages& images)
{
    std::vector twins{cell};
    for (const Likeness& image : images)
        twins.push_back(image.motion(cell));
    return sortedCells(std::move(twins));
}

/// Calls visit(Cell) for each tile that is unlike its twin, until that returns false. One on an axis is its own twin,
/// whoever owns it.
void forEachUnlikeTile(const TileMap& tiles, const PlayedTiles& played, const Likeness& image,
                       const std::function<bool(Cell)>& visit)
{
    // A million cells take the motion too long one by one.
    const Cell origin = image.motion({});
    const Cell alongQ = image.motion({1, 0}) - origin;
    const Cell alongR = image.motion({0, 1}) - origin;
    for (const auto& [place, chunk] : tiles.chunks()) {
        for (int slot = 0; const Tile tile : chunk->tiles) {
            const Cell cell = place * TileMap::chunkSide + Cell{slot / TileMap::chunkSide, slot % TileMap::chunkSide};
            const Cell twin = origin + alongQ * cell.q + alongR * cell.r;
            if (tile.exists() && played.at(twin) != image.tileFor(played.of(tile)) && twin != cell && !visit(cell))
                return;
            ++slot;
        }
    }
}

/// The lowest cell of each set of twins that differ. It stops looking once there are more than `most`.
std::set<Cell> oddTwinCells(const TileMap& tiles, const PlayedTiles& played, const MapImages& images,
                            const std::set<Cell>& spared, int most)
{
    std::set<Cell> odd;
    // A turn's first image leads to all the others, and so do the first two of two mirrors.
    for (const Likeness& image : std::span(images).first(images.size() == 3 && images.front().motion.flipped ? 2 : 1)) {
        forEachUnlikeTile(tiles, played, image, [&](Cell cell) {
            if (const Cell lowest = twinCellsOf(cell, images).front(); !spared.contains(lowest))
                odd.insert(lowest);
            return std::ssize(odd) <= most;
        });
    }
    return odd;
}

bool bearsPieceOrLane(const Scenario& scenario, Cell cell)
{
    return std::ranges::count(scenario.pieces, cell, &Piece::at) > 0 ||
           std::ranges::any_of(scenario.lanes,
                               [&](const Lane& lane) { return std::ranges::count(lane.hexes, cell) > 0; });
}

/// The one of some twins that the others are to follow.
Cell modelAmongTwins(const Scenario& scenario, const PlayedTiles& played, const std::vector<Cell>& twins,
                     const MapImages& images)
{
    const bool needsGround = std::ranges::any_of(
        twins, [&](Cell cell) { return scenario.hasGround(cell) && bearsPieceOrLane(scenario, cell); });
    return std::ranges::max(twins, {}, [&](Cell cell) {
        return std::tuple(
            needsGround && scenario.hasGround(cell),
            std::ranges::count_if(images, [&](const Likeness& image) { return played.hasTwin(cell, image); }),
            played.at(cell).exists(), played.at(cell) != plainTile);
    });
}

/// What tells it from the tile that belongs there.
Message wordsForOddTile(const Scenario& scenario, const PlayedTiles& played, Cell cell, Cell twin)
{
    const Tile tile = scenario.tiles.at(cell);
    if (!tile.exists())
        return Message::tr("no tile");
    if (played.at(cell).type != played.at(twin).type)
        return Message::tr("“%1”").arg(tileTypeTitle(scenario.tileTypes, tile.type));
    if (tile.level != played.at(twin).level)
        return Message::tr("level %1").arg(tile.level);
    return tile.owner == wildSeat ? Message::tr("no owner") : Message::tr("seat %1 as its owner").arg(tile.owner);
}

struct TileGap {
    Cell model;
    Likeness image;

    [[nodiscard]] Cell cell() const { return image.motion(model); }
};

OddThing oddThingOfTiles(const Scenario& scenario, const PlayedTiles& played, const std::vector<TileGap>& gaps)
{
    const TileGap& first = gaps.front();
    OddThing odd{Message::tr("%1 has %2 where its twin %3 has %4")
                     .arg(cellText(first.cell()))
                     .arg(wordsForOddTile(scenario, played, first.cell(), first.model))
                     .arg(cellText(first.model))
                     .arg(wordsForOddTile(scenario, played, first.model, first.cell()))};
    std::string others;
    std::set<Cell> models;
    for (const TileGap& gap : gaps) {
        if (std::ranges::count(odd.at, gap.cell()) > 0)
            continue;
        others += odd.at.empty() ? "" : (others.empty() ? "" : "; ") + cellText(gap.cell());
        odd.at.push_back(gap.cell());
        models.insert(gap.model);
    }
    if (!others.empty())
        odd.what = Message::tr("%1, and likewise at %2").arg(odd.what).arg(others);
    odd.at.insert(odd.at.end(), models.begin(), models.end());
    odd.weight = static_cast<int>(models.size());
    odd.mend = [gaps](ScenarioBody& edited) {
        const ScenarioBody before = tilesAndLayersOf(edited);
        for (const auto& [model, image] : gaps)
            TileCarrier(before, edited, image.motion).carry(model, image.seatFor(before.tiles.at(model).owner));
    };
    return odd;
}

} // namespace

std::optional<TwinCount> compareTwinTiles(const Scenario& scenario, const PlayedTiles& played, const MapImages& images,
                                          int mostOdd, bool withPlayersPieces)
{
    std::set<Cell> spared;
    for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
        for (const Cell step : withPlayersPieces ? std::span<const Cell>() : directions(scenario.grid))
            spared.insert({twinCellsOf(start.at, images).front(), twinCellsOf(start.at + step, images).front()});
    }
    const std::set<Cell> oddCells = oddTwinCells(scenario.tiles, played, images, spared, mostOdd);
    if (std::ssize(oddCells) > mostOdd)
        return std::nullopt;
    TwinCount count;
    scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) { count.paired += played.of(tile) == plainTile ? 0 : 1; });
    std::map<std::array<int, 4>, std::vector<TileGap>> byDifference;
    for (const Cell cell : oddCells) {
        const std::vector<Cell> twins = twinCellsOf(cell, images);
        count.paired -= static_cast<int>(std::ranges::count_if(
            twins, [&](Cell twin) { return played.at(twin).exists() && played.at(twin) != plainTile; }));
        const Cell model = modelAmongTwins(scenario, played, twins, images);
        for (const Likeness& image : images) {
            const Tile wanted = played.at(model);
            const Tile found = played.at(image.motion(model));
            if (!played.hasTwin(model, image) && image.motion(model) != model)
                byDifference[{wanted.type, found.type, wanted.level, found.level}].push_back({model, image});
        }
    }
    for (const auto& [difference, gaps] : byDifference)
        count.odd.push_back(oddThingOfTiles(scenario, played, gaps));
    return count;
}

} // namespace hexwright::checks
