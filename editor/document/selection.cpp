#include "document/selection.h"

#include "edit/lane_edits.h"
#include "edit/piece_edits.h"
#include "edit/tile_edits.h"

namespace hexwright {

std::vector<MapItem> itemsAt(const ScenarioBody& scenario, Cell cell)
{
    std::vector<MapItem> items;
    for (const int piece : piecesAt(scenario, cell))
        items.push_back({MapItem::Kind::Piece, piece});
    for (const int lane : lanesAt(scenario, cell))
        items.push_back({MapItem::Kind::Lane, lane});
    if (scenario.tiles.contains(cell))
        items.push_back({MapItem::Kind::Tile, 0, cell});
    return items;
}

std::vector<Cell> cellsOf(const ScenarioBody& scenario, const MapItem& item)
{
    switch (item.kind) {
    case MapItem::Kind::Piece: return {scenario.pieces[item.index].at};
    case MapItem::Kind::Lane: return scenario.lanes[item.index].hexes;
    case MapItem::Kind::Tile: return {item.cell};
    case MapItem::Kind::None: break;
    }
    return {};
}

Selection::Selection(Document& document) : m_document(document)
{
    connect(&document, &Document::scenarioReplaced, this, [this] { selectPart({}); });
    connect(&document, &Document::changed, this, &Selection::dropWhatMayBeGone);
}

MapItem Selection::item() const
{
    if (m_part.size() != 1 || !m_part.areas.empty())
        return {};
    if (!m_part.pieces.empty())
        return {MapItem::Kind::Piece, m_part.pieces.front()};
    if (!m_part.lanes.empty())
        return {MapItem::Kind::Lane, m_part.lanes.front()};
    return {MapItem::Kind::Tile, 0, m_part.tiles.front()};
}

void Selection::select(const MapItem& item)
{
    switch (item.kind) {
    case MapItem::Kind::Piece: selectPart({.pieces = {item.index}}); break;
    case MapItem::Kind::Lane: selectPart({.lanes = {item.index}}); break;
    case MapItem::Kind::Tile: selectPart({.tiles = {item.cell}}); break;
    case MapItem::Kind::None: selectPart({}); break;
    }
}

void Selection::selectPart(MapPart part)
{
    const Scenario& scenario = m_document.scenario();
    m_pieceCount = scenario.pieces.size();
    m_laneCount = scenario.lanes.size();
    m_areaCount = scenario.areas.size();
    if (part == m_part)
        return;
    m_part = std::move(part);
    emit changed();
}

void Selection::deleteItem()
{
    const std::string& scenario = m_document.viewpoint().scenario;
    const MapItem held = item();
    switch (held.kind) {
    case MapItem::Kind::Piece: m_document.apply(deletePieces(scenario, {held.index})); break;
    case MapItem::Kind::Lane: m_document.apply(deleteLane(scenario, held.index)); break;
    case MapItem::Kind::Tile: m_document.apply(eraseTiles(scenario, {held.cell})); break;
    case MapItem::Kind::None: break;
    }
}

void Selection::dropWhatMayBeGone()
{
    // An index means something else once its list has another length.
    const Scenario& scenario = m_document.scenario();
    MapPart kept = m_part;
    if (scenario.pieces.size() != m_pieceCount)
        kept.pieces.clear();
    if (scenario.lanes.size() != m_laneCount)
        kept.lanes.clear();
    if (scenario.areas.size() != m_areaCount)
        kept.areas.clear();
    std::erase_if(kept.tiles, [&](Cell cell) { return !scenario.tiles.contains(cell); });
    selectPart(std::move(kept));
}

} // namespace hexwright
