#include "formats/tiled/map.h"

#include "formats/tiled/fields.h"
#include "formats/tiled/typed_properties.h"
#include "qtbase/text.h"

#include <QRegularExpression>
#include <QVersionNumber>

#include <set>

namespace hexwright::tiled {
namespace {

using Role = TileLayer::Role;

Layout layoutOfMap(const Element& map)
{
    const std::string orientation = map.text("orientation");
    if (orientation != "hexagonal" && orientation != "orthogonal") {
        throw Error(Message::tr("the map’s orientation is “%1”; only hexagonal and orthogonal maps can be read")
                        .arg(orientation),
                    map.place);
    }
    if (orientation == "orthogonal")
        return {GridKind::Square,
                {map.integer("tilewidth", 1, mostTilePixels), map.integer("tileheight", 1, mostTilePixels)}};
    Layout layout{.tileSize{map.integer("tilewidth", 2, mostTilePixels), map.integer("tileheight", 2, mostTilePixels)},
                  .hexSide = map.integer("hexsidelength", 0, mostTilePixels),
                  .pointy = map.text("staggeraxis") != "x",
                  .staggerEven = map.text("staggerindex") == "even"};
    // Older Tiled rounds odd sizes down first, and its objects lie where it drew the hexes.
    if (QVersionNumber::fromString(qstring(map.text("tiledversion"))) < QVersionNumber(1, 10, 1))
        layout.tileSize = {layout.tileSize.width() & ~1, layout.tileSize.height() & ~1};
    return layout;
}

void readTilesets(Map& map)
{
    static const QRegularExpression ourName(R"(^hexwright(-\d+)?$)");
    static const QRegularExpression ourImage(R"(-hexwright(-\d+)?\.png$)");
    for (Element& element : map.root.children) {
        if (element.name != "tileset")
            continue;
        const QString source = pathFrom(".", element.text("source"));
        Tileset& tileset = map.tilesets.emplace_back(source.isEmpty() ? readTileset(element, ".")
                                                                      : readLinkedTileset(source, map.files));
        tileset.firstGid = element.integer("firstgid", 1, gidMask);
        tileset.element = &element;
        tileset.isOurs = source.isEmpty() && map.properties.contains(originQProperty) &&
                         qstring(tileset.name).contains(ourName) && tileset.image.name.contains(ourImage);
    }
    std::ranges::sort(map.tilesets, {}, &Tileset::firstGid);
    std::set<std::string> taken;
    for (Tileset& tileset : map.tilesets) {
        if (tileset.prefix.empty() || !taken.insert(tileset.prefix).second) {
            tileset.prefix += '@' + std::to_string(tileset.firstGid);
            tileset.key += '@' + std::to_string(tileset.firstGid);
        }
    }
}

Role markedRole(const Element& layer)
{
    const Properties properties = propertiesOf(layer);
    if (properties.contains(artProperty))
        return Role::ClientArt;
    if (properties.contains(rulesProperty))
        return Role::Rules;
    return properties.contains(decorationProperty) ? Role::Decoration : Role::Higher;
}

void readLayers(Map& map, const std::vector<Element*>& parents, GridReader& grids, Notices& notices)
{
    Element::Children& children = parents.back()->children;
    for (auto element = children.begin(); element != children.end(); ++element) {
        const LayerInGroups layer{element, parents};
        const std::string name = element->text("name");
        if (element->name == "group") {
            std::vector<Element*> inner = parents;
            inner.push_back(&*element);
            readLayers(map, inner, grids, notices);
        } else if (element->name == "layer") {
            map.tileLayers.push_back({layer, markedRole(*element), grids.read(*element)});
        } else if (element->name == "imagelayer") {
            notices.push_back({Message::tr("the image layer “%1” is kept for Tiled, and not shown here").arg(name)});
        } else if (element->name == "objectgroup" && (layer.shows() || map.isOurLayer(*element))) {
            map.objectLayers.push_back(layer);
        } else if (element->name == "objectgroup") {
            notices.push_back(
                {Message::tr("the objects of the hidden layer “%1” are kept for Tiled, and not read").arg(name)});
        }
    }
}

/// The lowest layer that shows. Our own comes first, and if it is hidden gives way only to one that shows.
void chooseGround(Map& map)
{
    TileLayer* lowest = nullptr;
    TileLayer* ours = nullptr;
    for (TileLayer& layer : map.tileLayers) {
        if (layer.role != Role::Higher)
            continue;
        if (lowest == nullptr && layer.shows())
            lowest = &layer;
        if (ours == nullptr && map.isOurs && layer.element->text("name") == tilesLayer)
            ours = &layer;
    }
    if (TileLayer* ground = ours != nullptr && (ours->shows() || lowest == nullptr) ? ours : lowest)
        ground->role = Role::Ground;
}

} // namespace

bool isSwitchedOff(const Element& element)
{
    const std::string visible = element.text("visible");
    return visible == "0" || visible == "false";
}

QPointF LayerInGroups::offset() const
{
    QPointF sum(element->real("offsetx"), element->real("offsety"));
    for (const Element* group : parents)
        sum += QPointF(group->real("offsetx"), group->real("offsety"));
    return sum;
}

double LayerInGroups::opacity() const
{
    double product = std::clamp(element->real("opacity", 1), 0.0, 1.0);
    for (const Element* group : parents)
        product *= std::clamp(group->real("opacity", 1), 0.0, 1.0);
    return product;
}

bool LayerInGroups::isVisible() const
{
    return !isSwitchedOff(*element) &&
           std::ranges::none_of(parents, [](const Element* group) { return isSwitchedOff(*group); });
}

Map::Map(Element parsed, MapFiles& itsFiles, Notices& notices) : root(std::move(parsed)), files(itsFiles)
{
    if (root.name == "tileset")
        throw Error(Message::tr("this is a tileset of Tiled; import a map that uses it"));
    if (root.name != "map")
        throw Error(Message::tr("this is not a map of Tiled"));
    layout = layoutOfMap(root);
    properties = propertiesOf(root);
    infinite = root.text("infinite") == "1" || root.text("infinite") == "true";
    if (!infinite)
        size = areaOfTiles(root).size();
    readTilesets(*this);
    isOurs = !tilesets.empty() && tilesets.front().name == ownTilesetName &&
             properties.contains(std::string(scenarioProperty).append(jsonSuffix));
    GridReader grids(infinite, files.budget());
    readLayers(*this, {&root}, grids, notices);
    chooseGround(*this);
}

const Tileset* Map::tilesetOf(Gid gid) const
{
    const auto after = std::ranges::upper_bound(tilesets, gid & gidMask, {}, &Tileset::firstGid);
    return after == tilesets.begin() ? nullptr : &*std::prev(after);
}

TileLayer* Map::layerWith(TileLayer::Role role)
{
    const auto found = std::ranges::find(tileLayers, role, &TileLayer::role);
    return found == tileLayers.end() ? nullptr : &*found;
}

QPointF Map::groundOffset() const
{
    const auto ground = std::ranges::find(tileLayers, Role::Ground, &TileLayer::role);
    return ground == tileLayers.end() ? QPointF() : ground->offset();
}

QStringList Map::ownImages() const
{
    QStringList names;
    for (const Tileset& tileset : tilesets) {
        if (tileset.isOurs)
            names << tileset.image.name;
    }
    return names;
}

bool Map::isOurLayer(const Element& layer) const
{
    return isOurs && std::ranges::count(ourLayers, layer.text("name")) != 0;
}

LayerInGroups Map::addLayer(std::string kind, const std::string& name, std::vector<Element*> parents,
                            Element::Children::iterator next)
{
    Element layer{std::move(kind)};
    layer.set("id", takeId(false));
    layer.set("name", plainText(name));
    if (layer.name == "layer") {
        layer.set("width", root.real("width"));
        layer.set("height", root.real("height"));
        // Tiled has one encoding for all layers of a map.
        const std::vector<ElementAttribute> plain{{"encoding", "csv"}};
        layer.add("data", tileLayers.empty() ? plain : tileLayers.front().element->child("data").attributes);
    }
    const auto element = parents.back()->children.insert(next, std::move(layer));
    return {element, std::move(parents)};
}

int Map::takeId(bool ofObject)
{
    constexpr double largest = 2e9;
    const char* key = ofObject ? "nextobjectid" : "nextlayerid";
    int& next = m_nextIds.at(ofObject ? 1 : 0);
    if (next == 0) {
        double unused = root.real(key, 1);
        root.forEachBelow([&](const Element& each) {
            if (ofObject ? each.name == "object" : isLayerName(each.name))
                unused = std::max(unused, each.real("id") + 1);
        });
        next = static_cast<int>(std::clamp(unused, 1.0, largest));
    }
    root.set(key, next + 1);
    return next++;
}

} // namespace hexwright::tiled
