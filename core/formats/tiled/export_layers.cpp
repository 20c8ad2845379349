#include "formats/tiled/exporting.h"
#include "formats/tiled/fields.h"
#include "formats/tiled/importing.h"
#include "formats/tiled/typed_properties.h"

namespace hexwright::tiled {
namespace {

/// How a layer is drawn, with what it takes from its groups.
struct LayerState {
    bool visible = true;
    double opacity = 1;
    QPointF offset;
};

/// One of the layers that the map is to have.
struct WantedLayer {
    const DecorationLayer* decoration = nullptr; ///< null for the ground
    TileLayer* source = nullptr;
    LayerState state;
};

/// Each of its layers is drawn as before, and no longer depends on it for that.
void handDownVisibility(Element& group)
{
    for (Element& layer : group.children) {
        if (!isLayerName(layer.name))
            continue;
        if (isSwitchedOff(group))
            layer.set("visible", 0);
        layer.setUnlessDefault("opacity", layer.real("opacity", 1) * group.real("opacity", 1), 1);
    }
    group.setUnlessDefault("visible", 1, 1);
    group.setUnlessDefault("opacity", 1, 1);
}

void giveState(const TileLayer& layer, const LayerState& state)
{
    Element& element = *layer.element;
    const auto freeFromGroups = [&] {
        for (Element* group : layer.parents | std::views::drop(1))
            handDownVisibility(*group);
    };
    if (layer.isVisible() != state.visible) {
        element.setUnlessDefault("visible", state.visible ? 1 : 0, 1);
        if (layer.isVisible() != state.visible)
            freeFromGroups();
        element.setUnlessDefault("visible", state.visible ? 1 : 0, 1);
    }
    if (!qFuzzyIsNull(layer.opacity() - state.opacity)) {
        element.set("opacity", 1);
        if (layer.opacity() < state.opacity || layer.opacity() == 0)
            freeFromGroups();
        element.set("opacity", 1);
        element.set("opacity", state.opacity / layer.opacity());
    }
    if (const QPointF more = state.offset - layer.offset(); !more.isNull()) {
        element.set("offsetx", element.real("offsetx") + more.x());
        element.set("offsety", element.real("offsety") + more.y());
    }
}

/// What has not been edited keeps all its digits.
LayerState stateFor(const Map& map, const WantedLayer& wanted)
{
    const TileLayer* source = wanted.source;
    LayerState state =
        source == nullptr ? LayerState() : LayerState{source->isVisible(), source->opacity(), source->offset()};
    const DecorationLayer* layer = wanted.decoration;
    if (layer == nullptr)
        return state;
    const DecorationLayer old = source == nullptr ? DecorationLayer() : describeLayer(map, *source);
    state.visible = layer->visible;
    if (layer->opacity != old.opacity)
        state.opacity = layer->opacity / 100.0;
    if (source == nullptr || layer->left != old.left || layer->top != old.top) {
        const QSizeF unit = map.layout.unit() / Sprite::fineness;
        state.offset = map.groundOffset() + QPointF(layer->left * unit.width(), layer->top * unit.height());
    }
    return state;
}

bool shareMostCells(const TileMap& a, const TileMap& b)
{
    int shared = 0;
    a.forEach([&](Cell cell, Tile /*tile*/) { shared += b.contains(cell) ? 1 : 0; });
    return 2 * shared >= std::max(a.size(), b.size());
}

/// From the bottom up, each with the layer of the map that it was: by its name or, if it was renamed, by its cells.
std::vector<WantedLayer> wantedLayers(const MapExport& job, std::span<const DecorationLayer> layers)
{
    std::vector<WantedLayer> wanted;
    std::vector<TileLayer*> left;
    for (TileLayer& layer : job.map.tileLayers) {
        if (layer.decorates())
            left.push_back(&layer);
    }
    for (const DecorationLayer& layer : layers) {
        const auto same = std::ranges::find(left, layer.name, &TileLayer::name);
        wanted.push_back({&layer, same == left.end() ? nullptr : *same});
        std::erase(left, wanted.back().source);
    }
    for (WantedLayer& layer : wanted) {
        const auto renamed = std::ranges::find_if(left, [&](const TileLayer* source) {
            const auto old = std::ranges::find(job.before.layers, source->name, &DecorationLayer::name);
            return layer.source == nullptr && old != job.before.layers.end() &&
                   shareMostCells(old->tiles, layer.decoration->tiles);
        });
        if (renamed != left.end()) {
            layer.source = *renamed;
            layer.source->element->set("name", plainText(layer.decoration->name));
            left.erase(renamed);
        }
    }
    for (const TileLayer* gone : left)
        gone->siblings().erase(gone->element);

    const auto below = std::ranges::count(layers, true, &DecorationLayer::below);
    wanted.insert(wanted.begin() + below, {nullptr, job.map.layerWith(TileLayer::Role::Ground)});
    for (WantedLayer& layer : wanted)
        layer.state = stateFor(job.map, layer);
    return wanted;
}

/// Layers that have changed their order take each other's places.
void reorderElements(std::vector<WantedLayer>& wanted)
{
    std::map<const TileLayer*, LayerInGroups> places;
    std::deque<Element> elements;
    for (const WantedLayer& layer : wanted) {
        if (layer.source != nullptr) {
            places.emplace(layer.source, *layer.source);
            elements.push_back(std::move(*layer.source->element));
        }
    }
    auto place = places.begin();
    for (const WantedLayer& layer : wanted) {
        if (layer.source == nullptr)
            continue;
        static_cast<LayerInGroups&>(*layer.source) = (place++)->second;
        *layer.source->element = std::move(elements.front());
        elements.pop_front();
    }
}

TileLayer newTileLayer(Map& map, const WantedLayer& wanted, const TileLayer* previous)
{
    const std::string name = wanted.decoration == nullptr ? tilesLayer : wanted.decoration->name;
    const auto role = wanted.decoration == nullptr ? TileLayer::Role::Ground : TileLayer::Role::Higher;
    if (previous != nullptr)
        return {map.addLayer("layer", name, previous->parents, std::next(previous->element)), role};
    // Under all other tiles, but over a picture that lies behind them.
    const auto next = std::ranges::find_if(
        map.root.children, [](const Element& each) { return isLayerName(each.name) && each.name != "imagelayer"; });
    return {map.addLayer("layer", name, {&map.root}, next), role};
}

} // namespace

void arrangeLayers(const MapExport& job, std::span<const DecorationLayer> layers)
{
    using enum TileLayer::Role;
    Map& map = job.map;
    std::vector<WantedLayer> wanted = wantedLayers(job, layers);
    reorderElements(wanted);
    std::vector<TileLayer> arranged;
    for (const WantedLayer& each : wanted) {
        const TileLayer* previous = arranged.empty() ? nullptr : &arranged.back();
        TileLayer layer = each.source == nullptr ? newTileLayer(map, each, previous) : std::move(*each.source);
        giveState(layer, each.state);
        // Or it would be read as the ground, or as a part of the hexes.
        if (layer.role == Higher && (each.source == nullptr || (each.decoration->below && layer.shows()))) {
            patchProperties(*layer.element, {}, {{std::string(decorationProperty), "true"}});
            layer.role = Decoration;
        }
        arranged.push_back(std::move(layer));
    }
    for (TileLayer& layer : map.tileLayers) {
        if (layer.role == Rules || layer.role == ClientArt)
            arranged.push_back(std::move(layer));
    }
    map.tileLayers = std::move(arranged);

    // Our own ground counts while it is hidden, but only as long as no other shows.
    const TileLayer& ground = *map.layerWith(Ground);
    const auto standsIn = [](const TileLayer& layer) { return layer.role == Higher && layer.shows(); };
    if (!ground.shows() && std::ranges::any_of(map.tileLayers, standsIn))
        giveState(ground, {.offset = ground.offset()});
}

} // namespace hexwright::tiled
