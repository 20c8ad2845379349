#include "canvas/ghost.h"

#include "grid/footprints.h"

namespace hexwright {

std::shared_ptr<const CellSheet> sheetOf(std::span<const Cell> cells)
{
    auto sorted = std::make_shared<const std::vector<Cell>>(sortedCells({cells.begin(), cells.end()}));
    CellBox bounds;
    for (const Cell cell : *sorted)
        bounds.include(cell);
    return std::make_shared<CellSheet>(CellSheet{.cells = std::move(sorted), .bounds = bounds});
}

std::shared_ptr<const CellSheet> groundSheetOf(const MapPart& part)
{
    return part.scenery.empty() ? sheetOf(part.tiles)
                                : sheetOf(cellsOf({}, {.tiles = part.tiles, .scenery = part.scenery}));
}

PlacedSheet inkGhost(const ScenarioBody& scenario, std::span<const Cell> cells, const Ink& ink,
                     const Symmetry& symmetry)
{
    TileMap painted;
    layInk(scenario, painted, cells, ink, symmetry);
    return {std::make_shared<CellSheet>(CellSheet{std::move(painted), scenario.tileTypes}), PlacedSheet::Look::Ghost};
}

void showNewPieces(const Scenario& after, std::size_t known, BoardOverlay& overlay)
{
    const std::vector<Token> tokens = viewOf(after).tokens;
    std::ranges::copy(std::span(tokens).subspan(known), std::back_inserter(overlay.ghostTokens));
}

Ghost::Ghost(const Scenario& scenario, const MapPart& part)
    : m_regions(sheetOf(cellsOf(scenario, MapPart{.lanes = part.lanes, .areas = part.areas, .scenery = part.scenery})))
{
    const auto partOf = [&, ground = groundSheetOf(part)](const TileMap& all) {
        return all.empty() ? sheetOf({})
                           : std::make_shared<const CellSheet>(
                                 CellSheet{all, scenario.tileTypes, noTile, ground->cells, ground->bounds});
    };
    m_tiles = partOf(scenario.tiles);
    for (const DecorationLayer& layer : scenario.layers) {
        if (layer.visible && !layer.below)
            m_layers.push_back(partOf(layer.tiles));
    }
    const std::vector<Token> tokens = viewOf(scenario).tokens;
    for (const int piece : std::span(part.pieces).first(std::min(part.pieces.size(), previewBudget)))
        m_tokens.push_back(tokens[piece]);
}

void Ghost::showGround(const Isometry& way, BoardOverlay& overlay) const
{
    overlay.editMarks.sheets.push_back({m_tiles, PlacedSheet::Look::Ghost, way});
    for (const auto& layer : m_layers)
        overlay.editMarks.sheets.push_back({layer, PlacedSheet::Look::Decoration, way});
    overlay.editMarks.sheets.push_back({m_regions, PlacedSheet::Look::Preview, way});
}

void Ghost::showPieces(const Isometry& way, BoardOverlay& overlay) const
{
    for (Token token : m_tokens) {
        token.at = way(token.at);
        token.facing = way.facing(token.facing);
        overlay.ghostTokens.push_back(std::move(token));
    }
}

} // namespace hexwright
