#include "formats/godot/scene_writer.h"

#include "edit/lane_course.h"
#include "formats/godot/art_layers.h"
#include "formats/godot/tile_set.h"
#include "formats/left_out.h"
#include "formats/picture_files.h"
#include "formats/unique_names.h"
#include "links/picture_uses.h"
#include "render/regions.h"
#include "sentences/sentences.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"

namespace hexwright::godot {
namespace {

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
        : m_request(request), m_scenario(request.scenario), m_layout(m_scenario, cell),
          m_client(readClientTiles(request, version, cell)), m_sheet(makeTileSheet(m_scenario, cell, request.progress)),
          m_scene(version)
    {
    }

    WrittenScenario write()
    {
        const QString sheetFile = m_request.sideFile("_hexwright.png", "[gd_scene ");
        const std::string texture = m_scene.texture(sheetFile.toStdString());
        m_scene.node(UniqueNames::plain(m_request.stem().toStdString()), "Node2D", {}, {}, scenarioMetadata());
        WrittenScenario art = addArtLayers(m_scene, m_layout, m_request);
        addTiles(addTileSet(m_scene, m_scenario, m_sheet, texture, m_client), art.files.empty());
        addLanes();
        addAreas();
        addPieces(texture);

        using enum ScenarioExtra;
        WrittenScenario written{{{m_request.name, m_scene.bytes()}, {sheetFile, m_sheet.png}},
                                partsLeftOut(m_scenario, {TileRules, Lanes, Areas, Waves, Triggers, Cards, Decks,
                                                          Options, Briefing, Properties})};
        std::ranges::move(art.files, std::back_inserter(written.files));
        std::ranges::move(art.leftOut, std::back_inserter(written.leftOut));
        std::ranges::move(picturesLeftOut(m_scenario), std::back_inserter(written.leftOut));
        std::ranges::move(pictureFiles(m_request), std::back_inserter(written.files));
        if (m_layout.origin != Cell()) {
            written.leftOut.push_back({Message::tr("the map lies too far out for Godot, so %1 becomes its cell 0,0")
                                           .arg(cellText(m_layout.origin))});
        }
        return written;
    }

private:
    [[nodiscard]] std::string cellsOf(const std::vector<Cell>& cells) const
    {
        return jsonList(cells, [this](Cell cell) { return m_scene.cellOf(m_layout.placeOf(cell)); });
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
                                         {"pointy", m_layout.tiling.pointy ? "true" : "false"},
                                         {"revision", stringOf(m_request.revision)},
                                         {"origin", m_scene.cellOf(m_layout.origin)},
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
            if (!m_client.tileSet.empty() && tile.withoutLook() != Tile{tile.type})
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
                text += (text.empty() ? "\n" : ",\n") + m_scene.cellOf(m_layout.placeOf(cell)) + ": " +
                        dictionaryOf(entries);
        });
        return '{' + text + '}';
    }

    void addTiles(const TileSet& set, bool visible)
    {
        std::vector<PlacedTile> tiles;
        m_scenario.tiles.forEach([&](Cell cell, Tile tile) {
            m_request.progress.report(std::ssize(tiles), m_scenario.tiles.size());
            tiles.push_back({cell, set.addresses[m_sheet.indexOf(tile.withoutLook())]});
        });
        addTileMap(m_scene, m_layout, "Tiles", ".", tiles,
                   {{"visible", visible ? "true" : "false"}, {"tile_set", set.resource}}, {{"details", tileDetails()}});
    }

    void addLanes()
    {
        m_scene.node("Lanes", "Node2D", ".");
        const std::string round = "2";
        const int across = m_layout.tiling.pointy ? m_layout.size.width() : m_layout.size.height();
        const QString color =
            QString("Color(%1, %2, %3, 0.3)").arg(laneColor.redF()).arg(laneColor.greenF()).arg(laneColor.blueF());
        UniqueNames names;
        for (const Lane& lane : m_scenario.lanes) {
            m_request.progress.check();
            const LaneCourse course(m_scenario.grid, lane, Symmetry());
            std::string points;
            for (const Cell waypoint : course.waypoints())
                points.append(points.empty() ? "" : ", ").append(pairOf(m_layout.positionOf(waypoint)));
            m_scene.node(
                names.take(lane.name.empty() ? "lane" : lane.name), "Line2D", "Lanes",
                {{"points", (m_scene.isFour() ? "PackedVector2Array(" : "PoolVector2Array(") + points + ")"},
                 {"width", std::to_string(across * (2 * course.width() - 1) / 2) + ".0"},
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
                {"cell", m_scene.cellOf(m_layout.placeOf(piece.at))},
                {"at", m_scene.cellOf(piece.at)},
                {"name", stringOf(piece.name)},
                {"seat", std::to_string(piece.seat)},
                {"team", std::to_string(piece.teamOrSeat())},
                {"card", stringOf(piece.card)},
                {"rad", std::to_string(piece.rad)},
                {"facing", std::to_string(piece.facing)},
                {"degrees", std::to_string(m_layout.tiling.degreesOf(piece.facing))},
                {"count", std::to_string(piece.count)},
                {"flipped", piece.flipped ? "true" : "false"},
                {"lane", stringOf(piece.lane)},
                {"picture", stringOf(pictureFileName(m_request, piece.picture))},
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
            Entries properties{{"position", vectorOf(m_layout.positionOf(piece.at))},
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
    CellLayout m_layout;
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
