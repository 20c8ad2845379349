#include "store/scenario_records.h"

#include "model/art_limits.h"
#include "model/game_type.h"
#include "serial/card_json.h"
#include "serial/json_document.h"
#include "serial/picture_json.h"
#include "serial/scenario_json.h"
#include "store/tile_chunks.h"

namespace hexwright {
namespace {

enum ScenarioPart { Chunks, Pieces, CardUses, DeckUses, LayerChunks };

constexpr std::string_view noOwnDeck = "null";

/// Only the tiles that have details, which a chunk cannot hold.
TileMap detailsOnly(const TileMap& tiles)
{
    TileMap rest;
    for (const auto& [cell, details] : tiles.details()) {
        rest.set(cell, plainTile);
        rest.setDetails(cell, details);
    }
    return rest;
}

/// The scenario without what has rows of its own.
std::string remainderJson(const ScenarioBody& scenario)
{
    Scenario rest{scenario};
    rest.pieces.clear();
    rest.tiles = detailsOnly(rest.tiles);
    for (DecorationLayer& layer : rest.layers)
        layer.tiles = detailsOnly(layer.tiles);
    return writeScenarioJson(rest, PictureBytes::Apart);
}

Row pieceRow(const Piece& piece)
{
    return {textValue(nameOf(piece.kind)), piece.at.q, piece.at.r,  textValue(piece.name),
            textValue(piece.card),         piece.seat, piece.count, textValue(pieceJson(piece))};
}

Piece pieceFrom(const Row& row)
{
    Piece piece = readOwnJson(textOf(row.last()), readPiece);
    setAsideOlderPicture(piece);
    return piece;
}

Rows layerRows(const ScenarioBody& scenario)
{
    Rows rows;
    for (int index = 0; const DecorationLayer& layer : scenario.layers) {
        for (const Row& row : chunkRows(layer.tiles))
            rows.push_back(Row{QVariant(index)} + row);
        ++index;
    }
    return rows;
}

/// As chunkRows() gave them.
std::map<std::size_t, Rows> chunksByLayer(const Record& record)
{
    std::map<std::size_t, Rows> layers;
    if (record.parts.size() > LayerChunks) {
        checkLayerBlocks(std::ssize(record.parts[LayerChunks]));
        for (const Row& row : record.parts[LayerChunks])
            layers[row.first().toULongLong()].push_back(row.sliced(1));
    }
    return layers;
}

Row cardUseRow(const CardUse& use)
{
    std::string fields;
    for (const std::string& field : use.overridden)
        fields.append(fields.empty() ? "" : ",").append(field);
    return {textValue(use.id), textValue(fields), textValue(cardJson(use.values))};
}

CardUse cardUseFrom(const Row& row)
{
    CardUse use{textOf(row[0]), {}, readOwnJson(textOf(row[2]), readCard)};
    for (const QString& field : row[1].toString().split(',', Qt::SkipEmptyParts))
        use.overridden.push_back(field.toStdString());
    return use;
}

Row deckUseRow(const DeckUse& use)
{
    return {textValue(use.name), use.own ? textValue(deckJson(*use.own)) : textValue(noOwnDeck)};
}

DeckUse deckUseFrom(const Row& row)
{
    const std::string json = textOf(row[1]);
    return {textOf(row[0]), json == noOwnDeck ? std::nullopt : std::optional(readOwnJson(json, readDeck))};
}

template <typename From, typename Convert>
auto converted(const std::vector<From>& items, Convert convert)
{
    std::vector<std::invoke_result_t<Convert, const From&>> results;
    results.reserve(items.size());
    for (const From& item : items)
        results.push_back(convert(item));
    return results;
}

} // namespace

const RecordTables& scenarioTables()
{
    static const RecordTables tables{
        "revision_scenarios",
        {"scenario_versions", {"name", "rules", "tiles", "json"}},
        {{"scenario_version_chunks", {"q", "r", "chunk"}},
         {"scenario_version_pieces", {"kind", "q", "r", "name", "card", "seat", "count", "json"}},
         {"scenario_version_cards", {"card", "overridden", "json"}},
         {"scenario_version_decks", {"deck", "json"}},
         {"scenario_version_layer_chunks", {"layer", "q", "r", "chunk"}, true}}};
    return tables;
}

Record recordOf(const ProjectScenario& scenario)
{
    Record record{{textValue(scenario.name), textValue(scenario.rules->name), scenario.tiles.size(),
                   textValue(remainderJson(scenario))},
                  {chunkRows(scenario.tiles), converted(scenario.pieces, pieceRow),
                   converted(scenario.cardUses, cardUseRow), converted(scenario.deckUses, deckUseRow)}};
    if (Rows rows = layerRows(scenario); !rows.empty())
        record.parts.push_back(std::move(rows));
    return record;
}

void insertTilesOf(Database& database, const ProjectScenario& scenario, const Record& record)
{
    insertChunks(database, scenario.tiles, record.parts[Chunks]);
    for (const auto& [layer, rows] : chunksByLayer(record))
        insertChunks(database, scenario.layers[layer].tiles, rows);
}

ProjectScenario scenarioFrom(Database& database, const Record& record)
{
    Notices notices;
    ProjectScenario scenario{ScenarioBody(readScenarioJson(textOf(record.row.last()), notices, PictureBytes::Apart))};
    scenario.cardUses = converted(record.parts[CardUses], cardUseFrom);
    scenario.deckUses = converted(record.parts[DeckUses], deckUseFrom);
    scenario.pieces = converted(record.parts[Pieces], pieceFrom);
    selectChunks(database, record.parts[Chunks], scenario, scenario.tiles);
    for (const auto& [layer, rows] : chunksByLayer(record)) {
        if (layer >= scenario.layers.size())
            throw damagedTables();
        selectChunks(database, rows, scenario, scenario.layers[layer].tiles);
    }
    checkLayers(scenario);
    return scenario;
}

} // namespace hexwright
