#pragma once

#include "canvas/board_controller.h"
#include "project/selection.h"

namespace hexwright {

/// How the selection looks on the board. Showing it again costs little, however much is selected.
class SelectionMarks {
public:
    SelectionMarks(const Document& document, const Selection& selection) : m_document(document), m_selection(selection)
    {
    }

    void selectionChanged();
    /// Selected pieces, lanes and areas may have moved.
    void scenarioChanged();
    void show(BoardOverlay& overlay) const;

private:
    const Document& m_document;
    const Selection& m_selection;
    std::shared_ptr<const CellSheet> m_tiles;
    std::shared_ptr<const CellSheet> m_things;
};

} // namespace hexwright
