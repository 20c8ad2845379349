#include "model/art_limits.h"

#include "grid/hex.h"
#include "model/limits.h"

#include <set>

namespace hexwright {
namespace {

void checkWithin(std::string_view key, std::int64_t value, int min, int max)
{
    if (value < min || value > max)
        throw Error(Message::tr("“%1” has %2, and must stay from %3 to %4").arg(key).arg(value).arg(min).arg(max));
}

void checkBoxWithin(std::string_view key, const Box& box, int min, int max)
{
    for (const auto& [start, length] : {std::pair(box.left, box.width), std::pair(box.top, box.height)}) {
        checkWithin(key, start, min, max);
        checkWithin(key, length, 0, max - min);
        checkWithin(key, start + length, min, max);
    }
}

void checkListLength(std::string_view key, std::size_t length, std::size_t most)
{
    if (length > most)
        throw Error(Message::tr("there are more “%1” than the limit of %2").arg(key).arg(static_cast<int>(most)));
}

/// By whole blocks.
CellBox blocksOf(const TileMap& tiles, CellBox box = {})
{
    for (const auto& [key, chunk] : tiles.chunks())
        box.include(key);
    return box;
}

} // namespace

void checkArt(const Framing& framing)
{
    checkWithin("x", framing.x, 0, 100);
    checkWithin("y", framing.y, 0, 100);
    checkWithin("zoom", framing.zoom, 100, Framing::mostZoom);
}

void checkArt(const Sprite& sprite)
{
    constexpr int reach = Sprite::farthest * Sprite::fineness;
    checkArt(sprite.picture.framing);
    checkBoxWithin("part", sprite.part, 0, limits::spritePixel);
    checkBoxWithin("place", sprite.place, -reach, reach);
    checkWithin("weight", sprite.weight, 0, limits::number);
}

void checkArt(const TileArt& art)
{
    checkListLength("variants", art.variants.size(), TileArt::mostVariants);
    checkListLength("edges", art.edges.size(), hexDirections.size());
    checkWithin("rank", art.rank, -limits::number, limits::number);
    checkWithin("blend", art.blend, 0, 100);
    for (const auto* sprites : {&art.variants, &art.edges}) {
        for (const Sprite& sprite : *sprites)
            checkArt(sprite);
    }
}

void checkArt(const LayoutBox& box)
{
    checkArt(box.picture.framing);
    checkBoxWithin("place", box.place, -2 * CardLayout::longestSide, 2 * CardLayout::longestSide);
    checkWithin("size", box.size, LayoutBox::smallestSize, LayoutBox::largestSize);
}

void checkArt(const CardLayout& layout)
{
    checkWithin("width", layout.width, CardLayout::shortestSide, CardLayout::longestSide);
    checkWithin("height", layout.height, CardLayout::shortestSide, CardLayout::longestSide);
    checkArt(layout.frame.framing);
    checkArt(layout.back.framing);
    checkListLength("fonts", layout.fonts.size(), limits::layoutFiles);
    checkListLength("icons", layout.icons.size(), limits::layoutFiles);
    checkListLength("boxes", layout.boxes.size(), CardLayout::mostBoxes);
    for (const LayoutBox& box : layout.boxes)
        checkArt(box);
}

void checkArt(const MapSource& source)
{
    checkListLength("files", source.files.size(), limits::sourceFiles);
    for (const int step : {source.shift.q, source.shift.r})
        checkWithin("shift", step, -limits::coordinate, limits::coordinate);
}

void checkLayers(const ScenarioBody& scenario)
{
    if (scenario.layers.empty())
        return;
    checkLayerCount(scenario.layers.size());
    std::set<std::string_view> names;
    std::ptrdiff_t blocks = 0;
    CellBox all = blocksOf(scenario.tiles);
    for (const DecorationLayer& layer : scenario.layers) {
        if (!names.insert(layer.name).second)
            throw Error(Message::tr("“%1” is there twice").arg(layer.name));
        checkWithin("opacity", layer.opacity, 0, 100);
        checkWithin("left", layer.left, -limits::number, limits::number);
        checkWithin("top", layer.top, -limits::number, limits::number);
        checkMapSize(scenario.grid, layer.tiles);
        blocks += std::ranges::distance(layer.tiles.chunks());
        all = blocksOf(layer.tiles, all);
    }
    checkLayerBlocks(blocks);
    if (blocks > 0 && std::max(all.width(), all.height()) > limits::layersSide / TileMap::chunkSide)
        throw Error(
            Message::tr("the map and its layers lie farther apart than the limit of %1 cells").arg(limits::layersSide));
}

void checkLayerCount(std::size_t layers)
{
    checkListLength("layers", layers, limits::layers);
}

void checkLayerBlocks(std::ptrdiff_t blocks)
{
    if (blocks > limits::layerBlocks)
        throw Error(Message::tr("the layers together are past the limit of %1 blocks of %2 × %2 cells")
                        .arg(limits::layerBlocks)
                        .arg(TileMap::chunkSide));
}

} // namespace hexwright
