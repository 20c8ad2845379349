#include "tools/selection_marks.h"

#include "canvas/ghost.h"

namespace hexwright {

void SelectionMarks::selectionChanged()
{
    m_tiles = groundSheetOf(m_selection.part());
    scenarioChanged();
}

void SelectionMarks::scenarioChanged()
{
    const MapPart& part = m_selection.part();
    const MapPart lit = m_selection.onTimeline().empty() ? MapPart{{}, part.pieces, part.lanes, part.areas}
                                                         : placesOf(m_document.scenario(), m_selection.onTimeline());
    auto things = sheetOf(cellsOf(m_document.scenario(), lit));
    // Another sheet would be painted afresh.
    if (!m_things || *things->cells != *m_things->cells)
        m_things = std::move(things);
}

void SelectionMarks::show(BoardOverlay& overlay) const
{
    const MapItem item = m_selection.item();
    if (item.kind == MapItem::Kind::Piece || item.kind == MapItem::Kind::Tile) {
        overlay.marks.push_back({cellsOf(m_document.scenario(), m_selection.part()).front(), MarkKind::Selected});
    } else if (!m_selection.part().empty()) {
        overlay.editMarks.sheets.push_back({m_tiles, PlacedSheet::Look::Selected});
        overlay.editMarks.sheets.push_back({m_things, PlacedSheet::Look::Selected});
    } else if (!m_selection.onTimeline().empty()) {
        overlay.editMarks.sheets.push_back({m_things, PlacedSheet::Look::Selected});
        for (const int piece : placesOf(m_document.scenario(), m_selection.onTimeline()).pieces)
            overlay.marks.push_back({m_document.scenario().pieces[piece].at, MarkKind::Aim});
    }
}

} // namespace hexwright
