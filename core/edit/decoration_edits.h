#pragma once

#include "edit/patch.h"

namespace hexwright {

/// Null if there is none.
const DecorationLayer* findLayer(const ScenarioBody& scenario, std::string_view name);

/// Whether the layer has a picture on the cell that is not simply that of the bare tile there.
bool decorates(const ScenarioBody& scenario, const DecorationLayer& layer, Cell cell);

/// The topmost layer over the tiles that is not hidden and, if a cell is given, decorates it. Null without one.
const DecorationLayer* topLayer(const ScenarioBody& scenario, std::optional<Cell> on = std::nullopt);

/// For editing. Throws an Error if the layer is missing or hidden.
TileMap& tilesOfShownLayer(ScenarioBody& scenario, const std::string& name);

/// An empty one, on top.
Patch addLayer(std::string scenario, std::string name);
Patch renameLayer(std::string scenario, std::string name, std::string newName);
Patch changeLayer(std::string scenario, std::string name, Message title, std::function<void(DecorationLayer&)> change);
/// One place up or down. The tiles count as a place, so a layer can pass below them.
Patch moveLayer(std::string scenario, std::string name, bool up);
/// Tiles whose pictures it held show their own again.
Patch deleteLayer(std::string scenario, std::string name);

Patch eraseFromLayer(std::string scenario, std::string name, std::vector<Cell> cells);

} // namespace hexwright
