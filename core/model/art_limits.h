#pragma once

#include "model/scenario.h"

namespace hexwright {

namespace limits {

constexpr int layers = 100;
/// Of all of a scenario's layers together. A block is a TileMap::Chunk, which takes as much room for one cell as full.
constexpr int layerBlocks = 16'384;
/// Of the box round a map and its layers, in cells.
constexpr int layersSide = 4096;
constexpr int spritePixel = 65'535;
constexpr int sourceFiles = 10'000;
/// Of a layout's fonts, and of its icons.
constexpr int layoutFiles = 500;

} // namespace limits

// What can be saved and painted. Each looks at all that is in the thing, and throws an Error that names the limit.
void checkArt(const Framing& framing);
void checkArt(const Sprite& sprite);
void checkArt(const TileArt& art);
void checkArt(const LayoutBox& box);
void checkArt(const CardLayout& layout);
void checkArt(const MapSource& source);
void checkLayers(const ScenarioBody& scenario);
void checkLayerCount(std::size_t layers);
void checkLayerBlocks(std::ptrdiff_t blocks);

} // namespace hexwright
