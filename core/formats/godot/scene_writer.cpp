#include "formats/godot/scene_writer.h"

#include "edit/lane_course.h"
#include "formats/godot/tile_set.h"
#include "formats/left_out.h"
#include "formats/picture_files.h"
#include "formats/unique_names.h"
#include "grid/hex.h"
#include "links/picture_uses.h"
#include "render/regions.h"
#include "sentences/sentences.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"

#include <QDataStream>
#include <QIODevice>

namespace hexwright::godot {
namespace {

/// The cell that becomes Godot's 0,0. It is 0,0, unless the map lies past the 16 bits of Godot's coordinates.
Cell originFor(const TileMap& tiles)
{
    constexpr int reach = 20'000; // a hex's row is r + q / 2
    const CellBox bounds = tiles.bounds();
    const CellBox near{{-reach, -reach}, {reach, reach}};
    return near.contains(bounds.min) && near.contains(bounds.max) ? Cell() : bounds.min;
}

std::string stringsOf(const std::vector<std::string>& texts)
{
    return jsonList(texts, stringOf);
}

std::string propertiesOf(const Properties& properties)
{
    return variantOfJson(jsonProperties(properties));
}

/// Gives each ability of these cards or tile types one more key.
void addSentences(auto& holders, const Glossary& glossary)
{
    for (auto& holder : holders) {
        for (Ability& ability : holder.abilities)
            ability.unknown["sentence"] = jsonText(sentenceOf(ability, glossary).english());
    }
}

class SceneWriter {
public:
    SceneWriter(const WriteRequest& request, Version version, QSize cell)
        : m_request(request), m_scenario(request.scenario), m_origin(originFor(m_scenario.tiles)),
          m_client(readClientTiles(request, version, cell)), m_sheet(makeTileSheet(m_scenario, cell, request.progress)),
          m_scene(version)
    {
    }

    WrittenScenario write()
    {
        const QString sheetFile = m_request.sideFile("_hexwright.png", "[gd_scene ");
        const std::string texture = m_scene.texture(sheetFile.toStdString());
        m_scene.node(UniqueNames::plain(m_request.stem().toStdString()), "Node2D", {}, {}, scenarioMetadata());
        addTiles(addTileSet(m_scene, m_scenario, m_sheet, texture, m_client));
        addLanes();
        addAreas();
        addPieces(texture);

        using enum ScenarioExtra;
        WrittenScenario written{{{m_request.name, m_scene.bytes()}, {sheetFile, m_sheet.png}},
                                partsLeftOut(m_scenario, {TileRules, Lanes, Areas, Waves, Triggers, Cards, Decks,
                                                          Options, Briefing, Properties})};
        std::ranges::move(pictureFiles(m_request), std::back_inserter(written.files));
        if (m_origin != Cell()) {
            written.leftOut.push_back({Message::tr("the map lies too far out for Godot, so %1 becomes its cell 0,0")
                                           .arg(cellText(m_origin))});
        }
        return written;
    }

private:
    [[nodiscard]] bool onHexes() const { return m_scenario.grid == GridKind::Hex; }
    [[nodiscard]] double columnWidth() const { return m_sheet.cell.width() * (onHexes() ? 0.75 : 1); }

    /// Its column and row in the tile map.
    [[nodiscard]] Cell placeOf(Cell cell) const
    {
        cell = cell - m_origin;
        return {cell.q, onHexes() ? offsetRow(cell) : cell.r};
    }

    /// Of its centre. Cell 0,0 has the top left corner of its box at 0,0.
    [[nodiscard]] QPointF positionOf(Cell cell) const
    {
        cell = cell - m_origin;
        return {columnWidth() * cell.q + m_sheet.cell.width() / 2.0,
                m_sheet.cell.height() * (cell.r + (onHexes() ? cell.q / 2.0 : 0) + 0.5)};
    }

    [[nodiscard]] std::string cellsOf(const std::vector<Cell>& cells) const
    {
        return jsonList(cells, [this](Cell cell) { return m_scene.cellOf(placeOf(cell)); });
    }

    /// What has no place on the map, as our JSON has it.
    [[nodiscard]] Entries scenarioMetadata() const
    {
        Scenario rest;
        rest.name = m_scenario.name;
        rest.rules = m_scenario.rules;
        rest.briefing = m_scenario.briefing;
        rest.options = m_scenario.options;
        rest.properties = m_scenario.properties;
        rest.tileTypes = m_scenario.tileTypes;
        rest.waves = m_scenario.waves;
        rest.triggers = m_scenario.triggers;
        rest.cards = m_scenario.cards;
        rest.decks = m_scenario.decks;
        const Glossary glossary(m_scenario);
        addSentences(rest.cards, glossary);
        addSentences(rest.tileTypes, glossary);
        Entries pictures;
        for (const auto& [key, picture] : picturesOf(rest))
            pictures.emplace_back(key, stringOf(pictureFileName(m_request, picture)));

        Entries metadata = entriesOfJson(writeScenarioJson(rest, PictureBytes::Apart));
        metadata.insert(metadata.end(), {{"grid", stringOf(nameOf(m_scenario.grid))},
                                         {"revision", stringOf(m_request.revision)},
                                         {"origin", m_scene.cellOf(m_origin)},
                                         {"pictures", dictionaryOf(pictures)}});
        return metadata;
    }

    /// By cell, what its tile in the tile set cannot tell.
    [[nodiscard]] std::string tileDetails() const
    {
        std::string text;
        const auto& all = m_scenario.tiles.details();
        m_scenario.tiles.forEach([&](Cell cell, Tile tile) {
            Entries entries;
            if (!m_client.tileSet.empty() && tile != Tile{tile.type})
                entries = factsOf(m_scenario, tile);
            if (const auto found = all.find(cell); found != all.end()) {
                const TileDetails& details = found->second;
                entries.insert(entries.end(),
                               {{"rule", stringOf(nameOf(details.rule))},
                                {"config", details.config.empty() ? "null" : variantOfJson(details.config)},
                                {"stockpile", std::to_string(details.stockpile)},
                                {"garrison", std::to_string(details.garrison)},
                                {"properties", propertiesOf(details.properties)}});
            }
            if (!entries.empty())
                text += (text.empty() ? "\n" : ",\n") + m_scene.cellOf(placeOf(cell)) + ": " + dictionaryOf(entries);
        });
        return '{' + text + '}';
    }

    /// Calls visit(Cell place, TileAddress) for each tile.
    template <typename Visit>
    void forEachTile(const TileSet& set, Visit visit) const
    {
        int done = 0;
        m_scenario.tiles.forEach([&](Cell cell, Tile tile) {
            m_request.progress.report(done++, m_scenario.tiles.size());
            visit(placeOf(cell), set.addresses[m_sheet.indexOf(tile)]);
        });
    }

    /// A version, and then six numbers of 16 bits for each tile, of which the last picks an alternative.
    [[nodiscard]] Entries layerForFour(const TileSet& set) const
    {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        stream << qint16{0};
        forEachTile(set, [&](Cell place, TileAddress tile) {
            for (const int number : {place.q, place.r, tile.id, tile.inAtlas.x(), tile.inAtlas.y(), 0})
                stream << static_cast<qint16>(number);
        });
        return {{"tile_map_data", "PackedByteArray(\"" + bytes.toBase64().toStdString() + "\")"},
                {"tile_set", set.resource}};
    }

    /// Three numbers for each tile: its row and column in one, its id, and a place in an autotile.
    [[nodiscard]] Entries layerForThree(const TileSet& set) const
    {
        std::string numbers;
        forEachTile(set, [&](Cell place, TileAddress tile) {
            numbers.append(numbers.empty() ? "" : ", ")
                .append(std::to_string(place.r * 0x10000 + static_cast<std::uint16_t>(place.q)))
                .append(", " + std::to_string(tile.id) + ", 0");
        });
        return {{"tile_set", set.resource},
                {"cell_size", vectorOf({columnWidth(), static_cast<double>(m_sheet.cell.height())})},
                {"cell_half_offset", onHexes() ? "1" : "2"}, // HALF_OFFSET_Y or HALF_OFFSET_DISABLED
                {"format", "1"},
                {"tile_data", "PoolIntArray(" + numbers + ")"}};
    }

    void addTiles(const TileSet& set)
    {
        m_scene.node("Tiles", m_scene.isFour() ? "TileMapLayer" : "TileMap", ".",
                     m_scene.isFour() ? layerForFour(set) : layerForThree(set), {{"details", tileDetails()}});
    }

    void addLanes()
    {
        m_scene.node("Lanes", "Node2D", ".");
        const std::string round = "2";
        const QString color =
            QString("Color(%1, %2, %3, 0.3)").arg(laneColor.redF()).arg(laneColor.greenF()).arg(laneColor.blueF());
        UniqueNames names;
        for (const Lane& lane : m_scenario.lanes) {
            m_request.progress.check();
            const LaneCourse course(m_scenario.grid, lane, Symmetry());
            std::string points;
            for (const Cell waypoint : course.waypoints())
                points.append(points.empty() ? "" : ", ").append(pairOf(positionOf(waypoint)));
            m_scene.node(
                names.take(lane.name.empty() ? "lane" : lane.name), "Line2D", "Lanes",
                {{"points", (m_scene.isFour() ? "PackedVector2Array(" : "PoolVector2Array(") + points + ")"},
                 {"width", std::to_string(m_sheet.cell.height() * (2 * course.width() - 1) / 2) + ".0"},
                 {"default_color", color.toStdString()},
                 {"joint_mode", round},
                 {"begin_cap_mode", round},
                 {"end_cap_mode", round}},
                {{"name", stringOf(lane.name)}, {"axis", stringOf(nameOf(lane.axis))}, {"cells", cellsOf(lane.hexes)}});
        }
    }

    void addAreas()
    {
        m_scene.node("Areas", "Node2D", ".");
        UniqueNames names;
        for (const Area& area : m_scenario.areas) {
            m_scene.node(names.take(area.name.empty() ? "area" : area.name), "Node2D", "Areas", {},
                         {{"name", stringOf(area.name)}, {"cells", cellsOf(area.hexes)}});
        }
    }

    [[nodiscard]] Entries pieceMetadata(const Piece& piece) const
    {
        return {{"kind", stringOf(nameOf(piece.kind))},
                {"cell", m_scene.cellOf(placeOf(piece.at))},
                {"at", m_scene.cellOf(piece.at)},
                {"name", stringOf(piece.name)},
                {"seat", std::to_string(piece.seat)},
                {"team", std::to_string(piece.teamOrSeat())},
                {"card", stringOf(piece.card)},
                {"rad", std::to_string(piece.rad)},
                {"facing", std::to_string(piece.facing)},
                {"count", std::to_string(piece.count)},
                {"flipped", piece.flipped ? "true" : "false"},
                {"lane", stringOf(piece.lane)},
                {"heroes", stringsOf(piece.heroes)},
                {"loadout", stringsOf(piece.loadout)},
                {"properties", propertiesOf(piece.properties)}};
    }

    void addPieces(const std::string& texture)
    {
        m_scene.node("Pieces", "Node2D", ".");
        UniqueNames names;
        for (std::size_t i = 0; i < m_scenario.pieces.size(); ++i) {
            m_request.progress.check();
            const Piece& piece = m_scenario.pieces[i];
            Entries properties{{"position", vectorOf(positionOf(piece.at))},
                               {"texture", texture},
                               {"region_enabled", "true"},
                               {"region_rect", rectOf(m_sheet.rectOf(m_sheet.pieces[i]))}};
            if (piece.kind == PieceKind::Unit)
                properties.emplace_back("z_index", "1");
            m_scene.node(names.take(piece.name.empty() ? nameOf(piece.kind) : std::string_view(piece.name)),
                         m_scene.isFour() ? "Sprite2D" : "Sprite", "Pieces", properties, pieceMetadata(piece));
        }
    }

    const WriteRequest& m_request;
    const Scenario& m_scenario;
    Cell m_origin;
    ClientTiles m_client;
    TileSheet m_sheet;
    SceneText m_scene;
};

} // namespace

WrittenScenario writeScene(const WriteRequest& request, Version version, QSize cell)
{
    return SceneWriter(request, version, cell).write();
}

} // namespace hexwright::godot
