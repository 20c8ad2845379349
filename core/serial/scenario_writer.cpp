#include "links/picture_uses.h"
#include "model/game_type.h"
#include "serial/card_json.h"
#include "serial/game_json.h"
#include "serial/json_lines.h"
#include "serial/layer_json.h"
#include "serial/picture_json.h"
#include "serial/scenario_json.h"
#include "serial/scenario_keys.h"
#include "serial/scenario_version.h"
#include "serial/target_keys.h"
#include "serial/tile_json.h"

namespace hexwright {
namespace {

/// Sorted cells as [q, r] or, for several down a column, [q, r, count].
std::string runsJson(const std::vector<Cell>& cells)
{
    std::vector<std::vector<int>> runs;
    for (std::size_t first = 0, last = 1; first < cells.size(); first = last++) {
        while (last < cells.size() && cells[last] == cells[last - 1] + Cell{0, 1})
            ++last;
        runs.push_back({cells[first].q, cells[first].r});
        if (last - first > 1)
            runs.back().push_back(static_cast<int>(last - first));
    }
    return jsonList(runs, jsonNumbers);
}

} // namespace

std::string pieceJson(const Piece& piece)
{
    return objectJson(piece);
}

std::string waveJson(const Wave& wave)
{
    return objectJson(wave);
}

std::string tileTypeJson(const TileType& type)
{
    return objectJson(type);
}

std::string cardLayoutJson(const CardLayout& layout)
{
    return objectJson(layout);
}

std::string optionsJson(const Options& options)
{
    JsonLine line;
    for (const auto& [id, value] : options)
        line.raw(id, std::holds_alternative<std::string>(value) ? jsonText(optionText(value)) : optionText(value));
    return line.json();
}

std::string writeScenarioJson(const Scenario& scenario, PictureBytes pictures)
{
    JsonLines lines;
    lines.field("format", jsonText(scenarioJsonFormat));
    const bool hasSideFiles = pictures == PictureBytes::Beside && !assetsOf(scenario).empty();
    lines.field("version", std::to_string(hasSideFiles ? 2 : jsonVersionFor(scenario)));
    lines.field("name", jsonText(scenario.name));
    lines.field("rules", jsonText(scenario.rules->name));
    if (scenario.grid != GridKind::Hex)
        lines.field("grid", jsonText(nameOf(scenario.grid)));
    if (scenario.pointy)
        lines.field("pointy", "true");
    if (!scenario.briefing.empty())
        lines.field("briefing", jsonText(scenario.briefing));
    if (!scenario.options.empty())
        lines.field("options", optionsJson(scenario.options));
    if (!scenario.thresholds.empty())
        lines.field("thresholds", optionsJson(scenario.thresholds));
    if (scenario.targets != Targets{})
        lines.field("targets", objectJson(scenario.targets));
    if (!scenario.properties.empty())
        lines.field("properties", jsonProperties(scenario.properties));
    lines.list("tileTypes", scenario.tileTypes, tileTypeJson);
    if (!scenario.tiles.empty()) {
        lines.field("tiles", "[");
        scenario.tiles.forEach([&](Cell cell, Tile tile) { lines.item(tileJson(scenario, cell, tile)); });
        lines.endList();
    }
    if (!scenario.layers.empty()) {
        lines.field("layers", "[");
        for (const DecorationLayer& layer : scenario.layers)
            lines.item(layerJson(scenario.tileTypes, layer));
        lines.endList();
    }
    lines.list("pieces", scenario.pieces, pieceJson);
    lines.list("lanes", scenario.lanes, objectJson<Lane>);
    lines.list("areas", scenario.areas, objectJson<Area>);
    lines.list("waves", scenario.waves, waveJson);
    lines.list("triggers", scenario.triggers, triggerJson);
    lines.list("cards", scenario.cards, cardJson);
    lines.list("decks", scenario.decks, deckJson);
    lines.list("layouts", scenario.layouts, cardLayoutJson);
    lines.list("checks", scenario.checks, savedCheckJson);
    lines.list("accepted", scenario.accepted, objectJson<Acceptance>);
    if (!scenario.locked.empty())
        lines.field("locked", runsJson(scenario.locked));
    if (!scenario.sketch.picture.empty())
        lines.field("sketch", objectJson(scenario.sketch));
    if (scenario.source != MapSource{})
        lines.field("source", objectJson(scenario.source));
    writePictures(lines, scenario, pictures);
    for (const auto& [key, json] : scenario.unknown)
        lines.field(key, json);
    return lines.finish();
}

} // namespace hexwright
