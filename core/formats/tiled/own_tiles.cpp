#include "formats/tiled/own_tiles.h"

#include "formats/tile_sheet.h"
#include "formats/tiled/fields.h"
#include "formats/tiled/map_object.h"
#include "formats/tiled/typed_properties.h"
#include "render/colors.h"
#include "render/cutout.h"
#include "render/shapes.h"
#include "render/sprite_painter.h"
#include "render/tile_painter.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"
#include "view/art.h"

#include <QPainter>
#include <QtMath>

namespace hexwright::tiled {
namespace {

constexpr std::size_t mostOwnTiles = 16'384;
constexpr Gid firstDraftGid = gidMask - mostOwnTiles;

/// All that shows of it. Objects inherit this, so that one that is placed in Tiled is the piece that it shows.
Piece lookOfPiece(const Piece& piece)
{
    return {.kind = piece.kind,
            .card = piece.card,
            .seat = piece.seat,
            .facing = piece.facing,
            .count = piece.count,
            .flipped = piece.flipped,
            .picture = piece.picture};
}

std::size_t roomOnSheet(QSize cell)
{
    constexpr int longestSide = 8192;
    const auto columns = static_cast<std::size_t>(longestSide / std::max({cell.width(), cell.height(), 1}));
    return std::clamp<std::size_t>(columns * columns, 1, mostOwnTiles);
}

/// What its picture has of the turn.
Look lookInPicture(GridKind grid, const TileMeaning& meaning)
{
    return turnedLook(grid, {}, meaning.turn + meaning.chanceTurn);
}

} // namespace

OwnTiles::OwnTiles(Map& map, const WriteRequest& request) : m_map(map), m_request(request), m_scenario(request.scenario)
{
    for (const TileTypeIndex type : allTileTypes(m_scenario.tileTypes))
        m_types[tileTypeId(m_scenario.tileTypes, type)] = type;
    for (const Piece& piece : m_scenario.pieces)
        m_pictures.emplace(piece.picture.key(), piece.picture);
    std::size_t spare = mostOwnTiles;
    for (std::size_t i = 0; i < map.tilesets.size(); ++i) {
        const Tileset& tileset = map.tilesets[i];
        if (!tileset.isOurs || tileset.tileSize.isEmpty())
            continue;
        const Gid next = i + 1 < map.tilesets.size() ? map.tilesets[i + 1].firstGid : gidMask;
        adopt(tileset, std::min({roomOnSheet(tileset.tileSize), std::size_t{next - tileset.firstGid}, spare}));
        spare -= m_sheets.back().cells.size();
    }
}

void OwnTiles::adopt(const Tileset& tileset, std::size_t room)
{
    const QPoint corner = tileset.offset + QPoint(0, m_map.layout.tileSize.height() - tileset.tileSize.height());
    Sheet& sheet = m_sheets.emplace_back(Sheet{tileset.element, {corner, tileset.tileSize}, tileset.firstGid, room});
    for (const auto& [id, tile] : tileset.tiles) {
        if (id >= room)
            break;
        sheet.cells.resize(id + 1);
        const Content content = contentOf(tileset, id);
        if (frameOf(content) != sheet.frame)
            continue;
        sheet.cells[id] = content;
        if (const auto* meaning = std::get_if<TileMeaning>(&content))
            m_tileGids.emplace(*meaning, tileset.firstGid + id);
        else if (const auto* piece = std::get_if<Piece>(&content))
            m_pieceGids.emplace(pieceJson(*piece), tileset.firstGid + id);
    }
}

/// Nothing if the scenario no longer has such a thing.
OwnTiles::Content OwnTiles::contentOf(const Tileset& tileset, Gid id) const
{
    try {
        if (const auto kind = fromName<PieceKind>(tileset.tile(id).type)) {
            Piece piece = lookOfPiece(pieceOfFields(fieldsFrom(tileset.tile(id).properties, pieceFields), *kind, {}));
            const auto picture = m_pictures.find(piece.picture.key());
            if (piece.picture.empty())
                return piece;
            if (picture == m_pictures.end())
                return {};
            piece.picture = {picture->second, piece.picture.framing};
            return piece;
        }
        TileMeaning meaning = readTileMeaning(tileset, id);
        const auto type = m_types.find(meaning.type);
        if (type == m_types.end())
            return {};
        meaning.behavesAs = terrainOf(m_scenario.tileTypes, type->second);
        return meaning;
    } catch (const Error&) {
        return {};
    }
}

Gid OwnTiles::gidOf(const TileMeaning& meaning)
{
    Gid& gid = m_tileGids[meaning];
    if (gid == 0)
        gid = add(meaning);
    return gid;
}

Gid OwnTiles::gidOf(const Piece& piece)
{
    const Piece look = lookOfPiece(piece);
    Gid& gid = m_pieceGids[pieceJson(look)];
    if (gid == 0)
        gid = add(look);
    return gid;
}

Gid OwnTiles::add(Content content)
{
    m_request.progress.check();
    if (m_new.size() == mostOwnTiles ||
        (m_new.empty() && m_map.tilesetOf(gidMask) != m_map.tilesetOf(firstDraftGid - 1)))
        throw Error(
            Message::tr("the tiles and pieces have more different looks than the limit of %1").arg(mostOwnTiles));
    if (m_new.empty())
        m_map.tilesets.push_back({.firstGid = firstDraftGid, .isOurs = true, .tileSize = m_map.layout.tileSize});
    const auto id = static_cast<Gid>(m_new.size());
    m_map.tilesets.back().tiles.emplace(id, tileFor(content));
    m_new.push_back(std::move(content));
    return firstDraftGid + id;
}

/// Null if it is painted plainly, or not at all.
const Sprite* OwnTiles::spriteOf(const TileMeaning& meaning) const
{
    const TileArt* art = artOf(m_scenario.tileTypes, m_types.at(meaning.type));
    if (art == nullptr || meaning.bare || meaning.over)
        return nullptr;
    const int variant = meaning.chanceVariant != 0 ? meaning.chanceVariant : meaning.variant;
    return &art->variants[std::clamp<std::size_t>(variant, 1, art->variants.size()) - 1];
}

QRect OwnTiles::frameOf(const Content& content) const
{
    const QRect cell({}, m_map.layout.tileSize);
    const auto* meaning = std::get_if<TileMeaning>(&content);
    const Sprite* sprite = meaning == nullptr ? nullptr : spriteOf(*meaning);
    if (sprite == nullptr || sprite->place.empty())
        return cell;

    const Tiling tiling = m_map.layout.tiling();
    const QSizeF unit = m_map.layout.unit();
    const QTransform toPixels(unit.width(), 0, 0, unit.height(), cell.width() / 2.0, cell.height() / 2.0);
    QRectF bounds = toPixels.mapRect(boundsOf(tiling, *sprite, lookInPicture(tiling.grid, *meaning)));
    if (meaning->onColor)
        bounds |= cell;
    // Tiled flips and turns a tile about its middle, which must therefore be the sprite's.
    const QPointF middle = toPixels.map(placeOf(tiling, *sprite).center());
    if ((middle - QRectF(cell).center()).manhattanLength() < 1 && grown(cell, 1).contains(bounds))
        return cell;
    const QPoint centre = middle.toPoint();
    const auto reach = [](double before, double after) {
        constexpr int step = 16; // so that pictures of nearly the same size share a tileset
        return step * std::max(1, qCeil(std::max(before, after) / step));
    };
    const QPoint half(reach(centre.x() - bounds.left(), bounds.right() - centre.x()),
                      reach(centre.y() - bounds.top(), bounds.bottom() - centre.y()));
    return {centre - half, QSize(2 * half.x(), 2 * half.y())};
}

TilesetTile OwnTiles::tileFor(const Content& content) const
{
    if (const auto* piece = std::get_if<Piece>(&content))
        return {std::string(nameOf(piece->kind)), propertiesFor(fieldsOfPiece(*piece))};
    const auto& meaning = std::get<TileMeaning>(content);
    Properties fields = fieldsOfMeaning(meaning);
    fields.merge(behaviourFields(m_scenario.tileTypes, m_types.at(meaning.type)));
    const auto asset = m_request.choices.assets.find(meaning.type);
    if (asset != m_request.choices.assets.end() && !asset->second.empty())
        fields.emplace("asset", jsonText(asset->second));
    return {{}, propertiesFor(std::move(fields))};
}

/// After every tile that the map has, or uses without having it.
Gid OwnTiles::firstFreeGid() const
{
    Gid free = 1;
    const auto pass = [&](Gid gid) {
        if ((gid & gidMask) < firstDraftGid)
            free = std::max(free, (gid & gidMask) + 1);
    };
    for (const Tileset& tileset : m_map.tilesets)
        pass(tileset.firstGid + std::max(tileset.count, Gid{1}) - 1);
    for (const Sheet& sheet : m_sheets) {
        const SheetGrid grid = sheetGridFor(sheet.frame.size(), static_cast<int>(sheet.cells.size()));
        pass(sheet.firstGid + grid.columns * grid.rows - 1);
    }
    if (free == 1)
        return free;
    for (const TileLayer& layer : m_map.tileLayers)
        std::ranges::for_each(layer.grid.gids, pass);
    m_map.root.forEachBelow([&](const Element& each) { pass(each.name == "object" ? gidOfObject(each) : 0); });
    return free;
}

Element& OwnTiles::addTileset(Gid count)
{
    if (m_nextGid == 0)
        m_nextGid = firstFreeGid();
    Element::Children& children = m_map.root.children;
    auto next = std::ranges::find(children | std::views::reverse, "tileset", &Element::name).base();
    if (next == children.begin())
        next = std::ranges::find_if(children, isLayerName, &Element::name);
    Element& tileset = *children.insert(next, Element{"tileset"});
    tileset.set("firstgid", std::exchange(m_nextGid, m_nextGid + count));
    return tileset;
}

/// Returns the number of each.
std::vector<Gid> OwnTiles::placeNewTiles()
{
    std::vector<Sheet> added;
    std::vector<std::pair<std::size_t, Gid>> places; // the sheet, among ours and then the added, and the id there
    std::map<std::array<int, 4>, std::size_t> open;
    const auto keyOf = [](const QRect& frame) {
        return std::array{frame.x(), frame.y(), frame.width(), frame.height()};
    };
    for (std::size_t i = 0; i < m_sheets.size(); ++i)
        open[keyOf(m_sheets[i].frame)] = i;
    const auto sheetAt = [&](std::size_t i) -> Sheet& {
        return i < m_sheets.size() ? m_sheets[i] : added[i - m_sheets.size()];
    };
    for (Content& content : m_new) {
        const QRect frame = frameOf(content);
        const auto [index, isFirst] = open.try_emplace(keyOf(frame));
        if (isFirst || sheetAt(index->second).cells.size() >= sheetAt(index->second).room) {
            index->second = m_sheets.size() + added.size();
            added.push_back({nullptr, frame, 0, roomOnSheet(frame.size())});
        }
        std::vector<Content>& cells = sheetAt(index->second).cells;
        places.emplace_back(index->second, cells.size());
        cells.push_back(std::move(content));
    }
    for (Sheet& sheet : added) {
        const SheetGrid grid = sheetGridFor(sheet.frame.size(), static_cast<int>(sheet.cells.size()));
        sheet.element = &addTileset(grid.columns * grid.rows);
        sheet.firstGid = sheet.element->integer("firstgid", 1, gidMask);
        m_sheets.push_back(std::move(sheet));
    }
    std::vector<Gid> gids;
    gids.reserve(places.size());
    for (const auto& [sheet, id] : places)
        gids.push_back(m_sheets[sheet].firstGid + id);
    return gids;
}

void OwnTiles::describe(Sheet& sheet) const
{
    Element& tileset = *sheet.element;
    std::map<double, Element*> described;
    for (Element& tile : tileset.children) {
        if (tile.name == "tile")
            described[tile.real("id")] = &tile;
    }
    const auto afterTiles = std::ranges::find(tileset.children, "wangsets", &Element::name);
    for (int id = 0; id < std::ssize(sheet.cells); ++id) {
        if (std::holds_alternative<std::monostate>(sheet.cells[id]))
            continue;
        const TilesetTile tile = tileFor(sheet.cells[id]);
        Element*& element = described[id];
        if (element == nullptr) {
            element = &*tileset.children.insert(afterTiles, Element{"tile", {{"id", std::to_string(id)}}});
            if (!tile.type.empty())
                element->set("type", tile.type);
        }
        Properties ours = propertiesOf(*element);
        std::erase_if(ours,
                      [&](const auto& each) { return each.first != "asset" && !tile.properties.contains(each.first); });
        patchProperties(*element, ours, tile.properties);
    }
}

void OwnTiles::paintTileOfMeaning(QPainter& painter, const TileMeaning& meaning) const
{
    const Tiling tiling = m_map.layout.tiling();
    const TileTypeIndex type = m_types.at(meaning.type);
    const Sprite* sprite = spriteOf(meaning);
    if (sprite == nullptr) {
        const Tile tile{type, static_cast<std::uint8_t>(meaning.level), static_cast<std::uint8_t>(meaning.owner)};
        if (meaning.over ? !meaning.noTile : !meaning.bare)
            paintTile(painter, tiling, m_scenario.tileTypes, tile, Detail::Full);
        return;
    }
    constexpr double seal = 1; // so that no seam shows between neighbours
    const QColor color = tileColor(m_scenario.tileTypes, artTypeOf(m_scenario.tileTypes, type));
    if (meaning.onColor)
        paintCutout(painter, *cutoutOf(tiling, {}, color), seal);
    const CutoutPointer cutout = cutoutOf(tiling, *sprite, color);
    const Look look = lookInPicture(tiling.grid, meaning);
    painter.setTransform(lookTransform(tiling, cutout->cut ? QRectF() : cutout->place, look), true);
    paintCutout(painter, *cutout, seal);
}

NamedBytes OwnTiles::paint(Sheet& sheet, std::size_t number) const
{
    const std::string name = std::string(ownTilesetName) + (number == 1 ? "" : '-' + std::to_string(number));
    // Not a name that the map's own art may have had, such as NAME-tiles.png.
    const QString file = m_request.sideFile('-' + QString::fromStdString(name) + ".png", originQProperty);
    const SheetGrid grid = sheetGridFor(sheet.frame.size(), static_cast<int>(sheet.cells.size()));
    Element& tileset = *sheet.element;
    tileset.set("name", name);
    for (const auto& [key, value] : {std::pair("tilewidth", grid.cell.width()),
                                     {"tileheight", grid.cell.height()},
                                     {"tilecount", grid.columns * grid.rows},
                                     {"columns", grid.columns}})
        tileset.set(key, value);
    const QPoint offset(sheet.frame.x(), sheet.frame.y() + sheet.frame.height() - m_map.layout.tileSize.height());
    if (!tileset.has("image") && !offset.isNull())
        tileset.add("tileoffset", {{"x", std::to_string(offset.x())}, {"y", std::to_string(offset.y())}});
    Element& image = tileset.has("image") ? *tileset.find("image") : tileset.add("image");
    image.set("source", linkText(file));
    image.set("width", grid.size().width());
    image.set("height", grid.size().height());

    Scenario pieces{{.rules = m_scenario.rules, .grid = m_scenario.grid}};
    for (const Content& content : sheet.cells) {
        const auto* piece = std::get_if<Piece>(&content);
        pieces.pieces.push_back(piece == nullptr ? Piece() : *piece);
        if (piece != nullptr && pieces.cards.empty())
            pieces.cards = m_scenario.cards;
    }
    const std::vector<Token> tokens = viewOf(pieces).tokens;
    const QPointF centre = QRectF({}, m_map.layout.tileSize).center() - QRectF(sheet.frame).center();
    const auto paintCell = [&](QPainter& painter, int index) {
        painter.translate(centre);
        painter.scale(m_map.layout.unit().width(), m_map.layout.unit().height());
        if (const auto* meaning = std::get_if<TileMeaning>(&sheet.cells[index]))
            paintTileOfMeaning(painter, *meaning);
        else if (std::holds_alternative<Piece>(sheet.cells[index]))
            paintSheetToken(painter, m_map.layout.tiling(), tokens.at(index));
    };
    return {file, paintSheet(grid, static_cast<int>(sheet.cells.size()), paintCell, m_request.progress)};
}

std::vector<NamedBytes> OwnTiles::finish()
{
    const std::vector<Gid> gids = placeNewTiles();
    const auto numbered = [&](Gid gid) {
        const Gid draft = (gid & gidMask) - firstDraftGid;
        return draft < gids.size() ? (gid & ~gidMask) | gids[draft] : gid;
    };
    for (TileLayer& layer : m_map.tileLayers) {
        if (layer.edited)
            std::ranges::transform(layer.grid.gids, layer.grid.gids.begin(), numbered);
    }
    m_map.root.forEachBelow([&](Element& each) {
        if (const Gid gid = each.name == "object" ? gidOfObject(each) : 0; numbered(gid) != gid)
            each.set("gid", numbered(gid));
    });

    std::vector<NamedBytes> pictures;
    for (Sheet& sheet : m_sheets) {
        pictures.push_back(paint(sheet, pictures.size() + 1));
        describe(sheet);
    }
    return pictures;
}

} // namespace hexwright::tiled
