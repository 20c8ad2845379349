#include "files/files.h"
#include "formats/tiled/element.h"
#include "formats/tiled/fields.h"
#include "formats/tiled/layer_data.h"
#include "formats/tiled/map_files.h"
#include "model/limits.h"
#include "qtbase/text.h"

#include <QDir>
#include <QVersionNumber>

namespace hexwright::tiled {
namespace {

constexpr int mostPixels = 1 << 16;
/// A rhombus of hexes takes more rows than it has on a side.
constexpr int longestLayerSide = 2 * limits::mapSide;
constexpr std::int64_t mostLayerCells = std::int64_t{64} * limits::mapSide * limits::mapSide;

std::string classOf(const Element& element)
{
    return element.text("type").empty() ? element.text("class") : element.text("type");
}

/// Of a layer, a group or an object.
bool isHidden(const Element& element)
{
    const std::string visible = element.text("visible");
    return visible == "0" || visible == "false" || (!element.text("opacity").empty() && element.real("opacity") == 0);
}

QPointF pointIn(const Element& element, std::string_view x, std::string_view y)
{
    return {element.real(x), element.real(y)};
}

Layout layoutOf(const Element& map)
{
    const std::string orientation = map.text("orientation");
    if (orientation != "hexagonal" && orientation != "orthogonal") {
        throw Error(Message::tr("the map’s orientation is “%1”; only hexagonal and orthogonal maps can be read")
                        .arg(orientation),
                    map.place);
    }
    if (orientation == "orthogonal")
        return {GridKind::Square, {map.integer("tilewidth", 1, mostPixels), map.integer("tileheight", 1, mostPixels)}};
    Layout layout{.tileSize{map.integer("tilewidth", 2, mostPixels), map.integer("tileheight", 2, mostPixels)},
                  .hexSide = map.integer("hexsidelength", 0, mostPixels),
                  .pointy = map.text("staggeraxis") != "x",
                  .staggerEven = map.text("staggerindex") == "even"};
    // Older Tiled rounds odd sizes down first, and its objects lie where it drew the hexes.
    if (QVersionNumber::fromString(qstring(map.text("tiledversion"))) < QVersionNumber(1, 10, 1))
        layout.tileSize = {layout.tileSize.width() & ~1, layout.tileSize.height() & ~1};
    return layout;
}

QPointF anchorNamed(const std::string& alignment)
{
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    const auto share = [](bool atStart, bool atEnd) { return atStart == atEnd ? 0.5 : static_cast<double>(atEnd); };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

QString pathIn(const QDir& folder, const std::string& source)
{
    return source.empty() ? QString() : QDir::cleanPath(folder.filePath(qstring(source).replace('\\', '/')));
}

void describeTileset(Tileset& tileset, const Element& element, const QDir& folder)
{
    const auto pixels = [](const Element& of, std::string_view key) { return of.integer(key, 0, mostPixels); };
    const Element& image = element.child("image");
    tileset.name = element.text("name");
    tileset.tileSize = {pixels(element, "tilewidth"), pixels(element, "tileheight")};
    tileset.margin = pixels(element, "margin");
    tileset.spacing = pixels(element, "spacing");
    const Element& offset = element.child("tileoffset");
    tileset.offset = {offset.integer("x", -mostPixels, mostPixels), offset.integer("y", -mostPixels, mostPixels)};
    tileset.anchor = anchorNamed(element.text("objectalignment"));
    tileset.image = pathIn(folder, image.text("source"));
    tileset.transparent = '#' + qstring(image.text("trans") + element.text("transparentcolor")).remove('#');
    for (const Element& tile : element.children) {
        if (tile.name != "tile")
            continue;
        tileset.tiles[tile.integer("id", 0, gidMask)] = {
            classOf(tile),
            tile.properties,
            pathIn(folder, tile.child("image").text("source")),
            {pixels(tile, "x"), pixels(tile, "y"), pixels(tile, "width"), pixels(tile, "height")}};
    }
}

QPolygonF pointsOf(const Element& shape)
{
    QPolygonF points;
    const std::string text = shape.text("points");
    points.reserve(std::ranges::count(text, ' ') + 1);
    for (std::size_t start = 0; (start = text.find_first_not_of(' ', start)) != std::string::npos;) {
        const std::string_view pair = std::string_view(text).substr(start, text.find(' ', start) - start);
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        points << QPointF(shape.realIn("points", pair.substr(0, comma)),
                          shape.realIn("points", pair.substr(comma + 1)));
        start += pair.size();
    }
    return points;
}

Object objectOf(const Element& element, QPointF offset)
{
    Object object{.id = element.integer("id", 0, std::numeric_limits<int>::max()),
                  .name = element.text("name"),
                  .type = classOf(element),
                  .position = pointIn(element, "x", "y") + offset,
                  .size{element.real("width"), element.real("height")},
                  .rotation = element.real("rotation"),
                  .gid = static_cast<Gid>(static_cast<std::int64_t>(element.real("gid"))) & gidMask,
                  .properties = element.properties};
    if (object.gid != 0) {
        object.shape = Shape::Tile;
    } else if (element.has("polygon") || element.has("polyline")) {
        object.shape = element.has("polygon") ? Shape::Polygon : Shape::Polyline;
        object.points = pointsOf(element.child(element.has("polygon") ? "polygon" : "polyline"));
    } else if (element.has("text")) {
        object.shape = Shape::Text;
    } else if (!element.has("point") && !object.size.isNull()) {
        object.shape = element.has("ellipse") ? Shape::Ellipse : Shape::Rectangle;
    }
    return object;
}

class MapReader {
public:
    MapReader(const QString& path, Notices& notices) : m_folder(QFileInfo(path).dir()), m_notices(notices) {}

    Map read(const QByteArray& bytes)
    {
        m_budget.addFileBytes(bytes.size());
        Element root = parseElement(bytes, m_budget);
        if (root.name == "tileset")
            throw Error(Message::tr("this is a tileset of Tiled; import a map that uses it"));
        if (root.name != "map")
            throw Error(Message::tr("this is not a map of Tiled"));
        m_map.layout = layoutOf(root);
        m_map.properties = root.properties;
        m_ours = std::ranges::any_of(root.properties,
                                     [](const auto& each) { return each.first.starts_with(scenarioProperty); });
        m_infinite = root.text("infinite") == "1" || root.has("infinite");
        if (!m_infinite)
            m_map.size = sizeOf(root);
        for (const Element& child : root.children) {
            if (child.name == "tileset")
                addTileset(child);
        }
        std::ranges::sort(m_map.tilesets, {}, &Tileset::firstGid);
        addLayers(root, {});
        const auto isArt = [](const TileLayer& layer) { return layer.properties.contains(artProperty); };
        if (m_hiddenTiles != nullptr && std::ranges::all_of(m_map.tileLayers, isArt))
            addTileLayer(*m_hiddenTiles, pointIn(*m_hiddenTiles, "offsetx", "offsety"));
        else if (m_hiddenTiles != nullptr)
            noteHidden(*m_hiddenTiles);
        if (m_hiddenObjects > 0)
            m_notices.push_back({Message::tr("hidden objects are left out: %1").arg(m_hiddenObjects)});
        return std::move(m_map);
    }

private:
    static QSize sizeOf(const Element& element)
    {
        if (std::max(element.real("width"), element.real("height")) > longestLayerSide)
            throw mapTooLarge();
        return {element.integer("width", 0, longestLayerSide), element.integer("height", 0, longestLayerSide)};
    }

    /// One without a name, and a notice, if it cannot be read.
    const Element& externalFile(const QString& path)
    {
        const auto [file, isNew] = m_files.try_emplace(path);
        if (!isNew) {
            charge(m_budget, file->second);
            return file->second;
        }
        try {
            if (!QFileInfo(path).isFile())
                throw Error(Message::tr("there is no such file"));
            m_budget.addFileBytes(QFileInfo(path).size());
            file->second = parseElement(readFile(path), m_budget);
        } catch (const Error& error) {
            m_notices.push_back({Message::tr("the map is read without its tileset or template %1 (%2)")
                                     .arg(path.toStdString())
                                     .arg(Diagnostic{error.diagnostic().cause, error.diagnostic().place}.message())});
        }
        return file->second;
    }

    void addTileset(const Element& element)
    {
        Tileset& tileset = m_map.tilesets.emplace_back();
        tileset.firstGid = element.integer("firstgid", 1, gidMask);
        const QString path = pathIn(m_folder, element.text("source"));
        if (path.isEmpty()) {
            describeTileset(tileset, element, m_folder);
            return;
        }
        tileset.source = path.toStdString();
        try {
            describeTileset(tileset, externalFile(path), QFileInfo(path).dir());
        } catch (const Error& error) {
            throw error.inFile(tileset.source);
        }
        if (tileset.name.empty())
            tileset.name = QFileInfo(path).completeBaseName().toStdString();
    }

    Element withTemplate(Element object)
    {
        const QString path = pathIn(m_folder, object.text("template"));
        if (path.isEmpty())
            return object;
        const Element& file = externalFile(path);
        Element base = file.child("object");
        // A template numbers tiles by a tileset of its own.
        const QString source = pathIn(QFileInfo(path).dir(), file.child("tileset").text("source"));
        const auto tileset = std::ranges::find(m_map.tilesets, source.toStdString(), &Tileset::source);
        if (const Gid gid = objectOf(base, {}).gid; gid != 0 && tileset != m_map.tilesets.end()) {
            const Gid first = file.child("tileset").integer("firstgid", 0, gidMask);
            base.attributes["gid"] = std::to_string(gid - first + tileset->firstGid);
        }
        object.attributes.merge(base.attributes);
        object.properties.merge(base.properties);
        std::ranges::move(base.children, std::back_inserter(object.children));
        return object;
    }

    /// Uses up the text of `data`, so that a layer is never held twice.
    Chunk chunkOf(const Element& frame, Element& data, const Element& coding)
    {
        const QSize size = sizeOf(frame);
        const int count = size.width() * size.height();
        m_cells += count;
        if (m_cells > mostLayerCells)
            throw Error(Message::tr("the layers have more cells than the limit of %1").arg(mostLayerCells));
        if (!coding.text("compression").empty())
            m_budget.addFileBytes(std::int64_t{count} * std::int64_t{sizeof(Gid)});
        const auto coordinate = [&](const char* key) {
            return frame.integer(key, -2 * limits::coordinate, 2 * limits::coordinate);
        };
        return {
            {QPoint(coordinate("x"), coordinate("y")), size},
            decodeTiles(std::string(std::move(data.data)), coding.text("encoding"), coding.text("compression"), count)};
    }

    void addTileLayer(Element& element, QPointF offset)
    {
        TileLayer layer{element.text("name"), offset, element.properties};
        const auto inner = std::ranges::find(element.children, "data", &Element::name);
        Element& data = inner == element.children.end() ? element : *inner;
        try {
            for (Element& chunk : data.children) {
                if (chunk.name == "chunk")
                    layer.chunks.push_back(chunkOf(chunk, chunk, data));
            }
            const bool blank = data.data.find_first_not_of(" \t\r\n") == std::string::npos;
            if (layer.chunks.empty() && !(m_infinite && blank))
                layer.chunks.push_back(chunkOf(element, data, data));
        } catch (const Error& error) {
            throw Error(error.diagnostic().cause, Message::tr("layer “%1”").arg(layer.name));
        }
        m_map.tileLayers.push_back(std::move(layer));
    }

    void addObjectLayer(Element& layer, QPointF offset)
    {
        std::vector<Object>& objects = m_map.objectLayers.emplace_back().objects;
        for (Element& child : layer.children) {
            if (child.name != "object")
                continue;
            const Element object = withTemplate(std::move(child));
            if (isHidden(object) && !isOurLayer(layer))
                ++m_hiddenObjects;
            else
                m_budget.addValues(2 * objects.emplace_back(objectOf(object, offset)).points.size());
        }
    }

    /// It holds a part of the scenario, and is hidden only to see past it.
    [[nodiscard]] bool isOurLayer(const Element& layer) const
    {
        return m_ours && layer.name != "group" && std::ranges::count(ourLayers, layer.text("name")) != 0;
    }

    void noteHidden(const Element& layer)
    {
        m_notices.push_back(
            {Message::tr("the hidden layer “%1” is left out; show it in Tiled to import it").arg(layer.text("name"))});
    }

    void addLayer(Element& layer, QPointF groupOffset)
    {
        const QPointF offset = groupOffset + pointIn(layer, "offsetx", "offsety");
        if (layer.name == "group")
            addLayers(layer, offset);
        else if (layer.name == "objectgroup")
            addObjectLayer(layer, offset);
        else if (isHidden(layer))
            m_hiddenTiles = &layer;
        else
            addTileLayer(layer, offset);
        if (!layer.properties.empty() && !layer.properties.contains(artProperty))
            m_notices.push_back({Message::tr("the properties of the layer “%1” are left out").arg(layer.text("name"))});
    }

    void addLayers(Element& group, QPointF offset)
    {
        for (Element& layer : group.children) {
            const bool isLayer = layer.name == "layer" || layer.name == "group" || layer.name == "objectgroup";
            if (layer.name == "imagelayer")
                m_notices.push_back({Message::tr("the image layer “%1” is left out").arg(layer.text("name"))});
            else if (isLayer && isHidden(layer) && !isOurLayer(layer))
                noteHidden(layer);
            else if (isLayer)
                addLayer(layer, offset);
        }
    }

    QDir m_folder;
    Notices& m_notices;
    Map m_map;
    ReadBudget m_budget;
    bool m_ours = false;
    bool m_infinite = false;
    Element* m_hiddenTiles = nullptr; ///< our own layer of tiles, which counts unless another stands in for it
    int m_hiddenObjects = 0;
    std::int64_t m_cells = 0;
    std::map<QString, Element> m_files;
};

} // namespace

Map readMap(const QByteArray& bytes, const QString& path, Notices& notices)
{
    return MapReader(path, notices).read(bytes);
}

} // namespace hexwright::tiled
