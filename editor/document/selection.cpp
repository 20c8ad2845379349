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
    connect(&document, &Document::scenarioReplaced, this, [this] { select({}); });
    connect(&document, &Document::changed, this, [this] {
        if (countOfItsKind() != m_countOfItsKind)
            select({});
    });
}

void Selection::select(const MapItem& item)
{
    const bool same = std::exchange(m_item, item) == item;
    m_countOfItsKind = countOfItsKind();
    if (!same)
        emit changed();
}

void Selection::deleteItem()
{
    const std::string& scenario = m_document.viewpoint().scenario;
    switch (m_item.kind) {
    case MapItem::Kind::Piece: m_document.apply(deletePieces(scenario, {m_item.index})); break;
    case MapItem::Kind::Lane: m_document.apply(deleteLane(scenario, m_item.index)); break;
    case MapItem::Kind::Tile: m_document.apply(eraseTiles(scenario, {m_item.cell})); break;
    case MapItem::Kind::None: break;
    }
}

std::size_t Selection::countOfItsKind() const
{
    const Scenario& scenario = m_document.scenario();
    switch (m_item.kind) {
    case MapItem::Kind::Piece: return scenario.pieces.size();
    case MapItem::Kind::Lane: return scenario.lanes.size();
    case MapItem::Kind::Tile: return scenario.tiles.contains(m_item.cell) ? 1 : 0;
    case MapItem::Kind::None: break;
    }
    return 0;
}

} // namespace hexwright
