#include "edit/decoration_edits.h"

#include "base/error.h"
#include "edit/scenario_edits.h"

namespace hexwright {
namespace {

std::vector<DecorationLayer>::iterator layerNamed(ScenarioBody& scenario, const std::string& name)
{
    const auto layer = std::ranges::find(scenario.layers, name, &DecorationLayer::name);
    if (layer == scenario.layers.end())
        throw Error(Message::tr("there is no layer “%1”").arg(name));
    return layer;
}

/// A bare tile would show nothing at all once no layer has a picture on its cell.
void clotheBareTile(ScenarioBody& scenario, Cell cell)
{
    Tile tile = scenario.tiles.at(cell);
    const auto covers = [&](const DecorationLayer& layer) { return layer.tiles.contains(cell); };
    if (tile.look.bare == 0 || std::ranges::any_of(scenario.layers, covers))
        return;
    tile.look.bare = 0;
    scenario.tiles.set(cell, tile);
}

} // namespace

const DecorationLayer* findLayer(const ScenarioBody& scenario, std::string_view name)
{
    const auto layer = std::ranges::find(scenario.layers, name, &DecorationLayer::name);
    return layer == scenario.layers.end() ? nullptr : &*layer;
}

bool decorates(const ScenarioBody& scenario, const DecorationLayer& layer, Cell cell)
{
    const Tile picture = layer.tiles.at(cell);
    const Tile tile = scenario.tiles.at(cell);
    return picture.exists() && (tile.look.bare == 0 || tile.type != picture.type);
}

const DecorationLayer* topLayer(const ScenarioBody& scenario, std::optional<Cell> on)
{
    const DecorationLayer* top = nullptr;
    for (const DecorationLayer& layer : scenario.layers) {
        if (layer.visible && !layer.below && (!on || decorates(scenario, layer, *on)))
            top = &layer;
    }
    return top;
}

TileMap& tilesOfShownLayer(ScenarioBody& scenario, const std::string& name)
{
    DecorationLayer& layer = *layerNamed(scenario, name);
    if (!layer.visible)
        throw Error(Message::tr("that would change the hidden layer “%1”").arg(name));
    return layer.tiles;
}

Patch addLayer(std::string scenario, std::string name)
{
    return changeScenario(std::move(scenario), Message::tr("Add a layer"),
                          [name = std::move(name)](ProjectScenario& edited) {
                              checkNewName(namesIn(edited.layers, &DecorationLayer::name), name);
                              edited.layers.push_back({.name = name});
                          });
}

Patch renameLayer(std::string scenario, std::string name, std::string newName)
{
    Message title = Message::tr("Rename “%1”").arg(name);
    return changeScenario(std::move(scenario), std::move(title),
                          [name = std::move(name), newName = std::move(newName)](ProjectScenario& edited) {
                              if (newName != name)
                                  checkNewName(namesIn(edited.layers, &DecorationLayer::name), newName);
                              layerNamed(edited, name)->name = newName;
                          });
}

Patch changeLayer(std::string scenario, std::string name, Message title, std::function<void(DecorationLayer&)> change)
{
    return changeScenario(std::move(scenario), std::move(title),
                          [name = std::move(name), change = std::move(change)](ProjectScenario& edited) {
                              change(*layerNamed(edited, name));
                          });
}

Patch moveLayer(std::string scenario, std::string name, bool up)
{
    Message title = (up ? Message::tr("Move “%1” up") : Message::tr("Move “%1” down")).arg(name);
    return changeScenario(std::move(scenario), std::move(title), [name = std::move(name), up](ProjectScenario& edited) {
        std::vector<DecorationLayer>& layers = edited.layers;
        const std::ptrdiff_t from = layerNamed(edited, name) - layers.begin();
        const int step = up ? 1 : -1;
        for (std::ptrdiff_t to = from + step; to >= 0 && to < std::ssize(layers); to += step) {
            if (layers[to].below == layers[from].below) {
                std::swap(layers[from], layers[to]);
                return;
            }
        }
        if (layers[from].below != up)
            return;
        // It is the last on its side of the tiles, and becomes the first on the other.
        DecorationLayer moved = std::move(layers[from]);
        moved.below = !up;
        layers.erase(layers.begin() + from);
        const auto place =
            up ? std::ranges::find(layers, false, &DecorationLayer::below)
               : std::find_if(layers.rbegin(), layers.rend(), std::mem_fn(&DecorationLayer::below)).base();
        layers.insert(place, std::move(moved));
    });
}

Patch deleteLayer(std::string scenario, std::string name)
{
    Message title = Message::tr("Delete “%1”").arg(name);
    return changeScenario(std::move(scenario), std::move(title), [name = std::move(name)](ProjectScenario& edited) {
        const auto layer = layerNamed(edited, name);
        const TileMap gone = std::move(layer->tiles);
        edited.layers.erase(layer);
        gone.forEach([&](Cell cell, Tile /*tile*/) { clotheBareTile(edited, cell); });
    });
}

Patch eraseFromLayer(std::string scenario, std::string name, std::vector<Cell> cells)
{
    Message title = Message::tr("Erase from “%1”").arg(name);
    return {std::move(title),
            [scenario = std::move(scenario), name = std::move(name), cells = std::move(cells)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                TileMap& tiles = tilesOfShownLayer(edited, name);
                for (const Cell cell : cells) {
                    tiles.set(cell, {});
                    clotheBareTile(edited, cell);
                }
            }};
}

} // namespace hexwright
