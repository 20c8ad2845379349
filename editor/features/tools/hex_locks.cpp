#include "tools/hex_locks.h"

#include "generate/regenerate.h"

namespace hexwright {

void HexLocks::setLocked(bool locked)
{
    m_context.document.interrupt();
    const Scenario& scenario = m_context.scenario();
    const auto patchOf = locked ? generate::lockCells : generate::unlockCells;
    const auto change = [patchOf, name = scenario.name, part = Shared(m_context.selection.part()),
                         symmetry = m_context.symmetry](Project& project) {
        patchOf(name, symmetry.spread(cellsOf(*project.findScenario(name), *part))).change(project);
    };
    m_context.document.applyLarge({patchOf({}, {}).title, change}, scenario.tiles.size());
}

void HexLocks::unlockAll()
{
    m_context.document.commitDraft();
    m_context.document.applyLarge(generate::unlockCells(m_context.scenario().name, *m_sheet->cells),
                                  m_sheet->cells->size());
}

void HexLocks::scenarioChanged()
{
    if (m_context.scenario().locked == *m_sheet->cells)
        return;
    m_sheet = sheetOf(m_context.scenario().locked);
    emit changed();
}

void HexLocks::show(BoardOverlay& overlay) const
{
    if (any())
        overlay.editMarks.sheets.push_back({m_sheet, PlacedSheet::Look::Locked});
}

} // namespace hexwright
