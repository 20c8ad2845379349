#include "tools/hex_locks.h"

#include "canvas/ghost.h"
#include "generate/regenerate.h"

namespace hexwright {

void HexLocks::setLocked(bool locked)
{
    m_context.document.interrupt();
    const Scenario& scenario = m_context.scenario();
    const std::vector<Cell> cells = m_context.symmetry.spread(cellsOf(scenario, m_context.selection.part()));
    const auto patchOf = locked ? generate::lockCells : generate::unlockCells;
    m_context.document.applyLarge(patchOf(scenario.name, cells), cells.size() + scenario.locked.size());
}

void HexLocks::unlockAll()
{
    m_context.document.commitDraft();
    m_context.document.applyLarge(generate::unlockCells(m_context.scenario().name, m_shown), m_shown.size());
}

void HexLocks::scenarioChanged()
{
    if (m_context.scenario().locked == m_shown)
        return;
    m_shown = m_context.scenario().locked;
    m_sheet = sheetOf(m_shown);
    emit changed();
}

void HexLocks::show(BoardOverlay& overlay) const
{
    if (any())
        overlay.editMarks.sheets.push_back({m_sheet, PlacedSheet::Look::Locked});
}

} // namespace hexwright
