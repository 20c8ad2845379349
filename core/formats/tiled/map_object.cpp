#include "formats/tiled/map_object.h"

#include "formats/tiled/typed_properties.h"

#include <QTransform>

#include <numbers>

namespace hexwright::tiled {
namespace {

std::optional<ObjectShape> statedShape(const Element& object)
{
    using enum ObjectShape;
    for (const auto& [name, shape] : {std::pair("polygon", Polygon),
                                      {"polyline", Polyline},
                                      {"text", Text},
                                      {"point", Point},
                                      {"ellipse", Ellipse},
                                      {"capsule", Capsule}}) {
        if (object.has(name))
            return shape;
    }
    return std::nullopt;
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

/// A box whose corners are quarters of an ellipse of the size `round`.
QPolygonF roundedBox(QSizeF size, QSizeF round)
{
    constexpr int corners = 96;
    const QSizeF straight = size - round;
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + 0.5) / corners;
        const QPointF way(std::cos(angle), std::sin(angle));
        points << QPointF(size.width() + std::copysign(straight.width(), way.x()) + round.width() * way.x(),
                          size.height() + std::copysign(straight.height(), way.y()) + round.height() * way.y()) /
                      2;
    }
    return points;
}

QPolygonF pointsOfShape(ObjectShape shape, const Element& element, QSizeF size)
{
    switch (shape) {
    case ObjectShape::Rectangle: return {QRectF({}, size)};
    case ObjectShape::Ellipse: return roundedBox(size, size);
    case ObjectShape::Capsule: return roundedBox(size, size.boundedTo(size.transposed()));
    case ObjectShape::Polygon: return pointsOf(element.child("polygon"));
    case ObjectShape::Polyline: return pointsOf(element.child("polyline"));
    default: return {};
    }
}

QSizeF sizeOfObject(const Element& object)
{
    return {object.real("width"), object.real("height")};
}

} // namespace

Gid gidOfObject(const Element& object)
{
    return static_cast<Gid>(static_cast<std::int64_t>(object.real("gid")));
}

std::pair<const Tileset*, Gid> ObjectReader::tileOf(const Element& object, const Element& file, const QString& fileName)
{
    Gid gid = gidOfObject(object) & gidMask;
    if (gid == 0) {
        // A template numbers tiles by a tileset of its own.
        gid = gidOfObject(file.child("object")) & gidMask;
        const Element& link = file.child("tileset");
        if (const QString name = pathFrom(folderOfName(fileName), link.text("source")); !name.isEmpty()) {
            if (!m_tilesets.contains(name))
                m_tilesets.emplace(name, readLinkedTileset(name, m_map.files));
            return {&m_tilesets.at(name), gid - link.integer("firstgid", 0, gidMask)};
        }
    }
    const Tileset* tileset = m_map.tilesetOf(gid);
    return {tileset, tileset == nullptr ? 0 : gid - tileset->firstGid};
}

/// From the object's position.
QPointF ObjectReader::centreOfTile(const Tileset& tileset, Gid id, QSizeF size) const
{
    const TilesetTile& tile = tileset.tile(id);
    QSize natural = m_map.layout.tileSize;
    for (const QSize better : {tileset.tileSize, tile.image.size, tile.part.size()})
        natural = better.isEmpty() ? natural : better;
    size = {size.width() == 0 ? natural.width() : size.width(), size.height() == 0 ? natural.height() : size.height()};
    const QPointF corner(-tileset.anchor.x() * size.width(), -tileset.anchor.y() * size.height());
    return tileset.drawnIn({corner, size}, natural).center();
}

MapObject ObjectReader::read(const Element& element, QPointF offset)
{
    static const Element noFile;
    const QString fileName = pathFrom(".", element.text("template"));
    const Element& file = fileName.isEmpty() ? noFile : m_map.files.get(fileName, MapLinkKind::Template).root;
    const Element& base = file.child("object");
    const auto stating = [&](const char* key) { return element.text(key).empty() ? &base : &element; };

    MapObject object{.id = element.integer("id", 0, std::numeric_limits<int>::max()),
                     .name = stating("name")->text("name"),
                     .type = classOf(classOf(element).empty() ? base : element),
                     .hidden = isSwitchedOff(*stating("visible")) || stating("opacity")->real("opacity", 1) == 0,
                     .properties = propertiesOf(element)};
    object.properties.merge(propertiesOf(base));
    const QSizeF size = sizeOfObject(sizeOfObject(element).isEmpty() && !base.name.empty() ? base : element);
    QPolygonF points;
    if (((gidOfObject(element) | gidOfObject(base)) & gidMask) != 0) {
        static const Tileset unknown;
        const auto [found, id] = tileOf(element, file, fileName);
        const Tileset& tileset = found == nullptr ? unknown : *found;
        if (object.type.empty())
            object.type = tileset.tile(id).type;
        object.properties.insert(tileset.tile(id).properties.begin(), tileset.tile(id).properties.end());
        object.shape = ObjectShape::Tile;
        points << centreOfTile(tileset, id, size);
    } else {
        const Element& shaped = statedShape(element) ? element : base;
        object.shape = statedShape(shaped).value_or(ObjectShape::Rectangle);
        if (size.isNull() && object.shape < ObjectShape::Point)
            object.shape = ObjectShape::Point;
        points = pointsOfShape(object.shape, shaped, size);
        if (object.shape >= ObjectShape::Polygon)
            m_map.files.budget().addValues(2 * points.size());
    }
    if (points.empty())
        points << QPointF();
    object.outline = QTransform::fromTranslate(element.real("x") + offset.x(), element.real("y") + offset.y())
                         .rotate(stating("rotation")->real("rotation"))
                         .map(points);
    return object;
}

} // namespace hexwright::tiled
