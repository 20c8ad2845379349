#include "tools/edit_controller.h"

#include "exchange/samples.h"
#include "grid/geometry.h"
#include "models/art_provider.h"
#include "qtbase/text.h"

namespace hexwright {

EditController::EditController(Document& document, Selection& selection)
    : m_context{.document = document, .selection = selection, .stock = sampleProject().cards},
      m_settings(document, [this] { return m_tool->settings(); })
{
    m_tools.push_back(makeSelectTool(m_context));
    m_tools.push_back(makeBrushTool(m_context));
    m_tools.push_back(makeEraserTool(m_context));
    for (const PieceKind kind : {PieceKind::Start, PieceKind::Breeder, PieceKind::Synthesizer, PieceKind::Spawn})
        m_tools.push_back(makePieceTool(m_context, kind));
    m_tools.push_back(makeLaneTool(m_context));
    m_tools.push_back(makePieceTool(m_context, PieceKind::Unit));
    m_tool = m_tools.front().get();

    connect(&document, &Document::scenarioReplaced, this, [this] { m_replaced = true; });
    connect(&document, &Document::changed, this, &EditController::refreshBoard);
    connect(&document, &Document::settled, this, &EditController::refreshPalette);
    connect(&document, &Document::gestureEnded, this, [this] { m_strokeAt.reset(); });
    connect(&selection, &Selection::changed, this, &EditController::refreshOverlay);
    connect(&selection, &Selection::changed, this, &EditController::selectionChanged);
    refreshPalette();
}

void EditController::pointerPressed(const Pointer& pointer)
{
    Document& document = m_context.document;
    if (pointer.button != Qt::LeftButton || !document.hasScenario())
        return;
    document.commitDraft();
    document.beginGesture();
    m_pointer = pointer;
    m_strokeAt = pointer.cell;
    m_tool->press(pointer);
    refreshOverlay();
}

void EditController::pointerMoved(const Pointer& pointer)
{
    m_pointer = pointer;
    if (m_strokeAt && !pointer.buttons.testFlag(Qt::LeftButton))
        m_context.document.endGesture(); // the release went elsewhere, to a dialog for one
    if (m_strokeAt && m_strokeAt != pointer.cell)
        m_tool->drag(cellsAlong(m_board.grid, *std::exchange(m_strokeAt, pointer.cell), pointer.cell));
    refreshOverlay();
}

void EditController::pointerReleased(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton || !m_strokeAt)
        return;
    m_tool->release(pointer);
    m_context.document.endGesture();
    refreshOverlay();
}

void EditController::pointerLeft()
{
    m_pointer.reset();
    refreshOverlay();
}

QString EditController::hint() const
{
    return translated(m_tool->info().hint);
}

void EditController::chooseTool(const QString& id)
{
    m_context.document.endGesture();
    for (const auto& candidate : m_tools) {
        if (candidate->info().id == id)
            m_tool = candidate.get();
    }
    refreshPalette();
    refreshOverlay();
    emit toolChanged();
}

void EditController::chooseTileType(const QString& id)
{
    m_context.tileType = findTileType(m_board.tileTypes, id.toStdString()).value_or(m_context.tileType);
    chooseTool(QStringLiteral("brush"));
}

void EditController::clearSelection()
{
    m_context.document.commitDraft();
    m_context.document.endGesture();
    m_context.selection.select({});
}

void EditController::deleteSelection()
{
    m_context.document.commitDraft();
    m_context.document.endGesture();
    m_context.selection.deleteItem();
}

void EditController::reveal(const std::vector<Cell>& cells)
{
    const std::vector<MapItem> items = cells.empty() ? std::vector<MapItem>() : itemsAt(m_context.scenario(), cells[0]);
    m_context.selection.select(items.empty() ? MapItem() : items.front());
    refreshOverlay();
    for (const Cell cell : cells)
        m_overlay.marks.push_back({cell, MarkKind::Problem});
    emit overlayChanged();
    if (!cells.empty())
        emit revealRequested(cells.front());
}

void EditController::refreshBoard()
{
    m_board = viewOf(m_context.scenario());
    const bool replaced = std::exchange(m_replaced, false);
    if (m_context.tileType >= firstCustomType + (replaced ? 0 : m_board.tileTypes.size()))
        m_context.tileType = typeIndexOf(Terrain::Generic);
    emit boardChanged();
    if (replaced)
        emit boardReplaced();
    refreshOverlay();
}

void EditController::refreshOverlay()
{
    m_overlay = {};
    for (const Cell cell : cellsOf(m_context.scenario(), m_context.selection.item()))
        m_overlay.marks.push_back({cell, MarkKind::Selected});
    if (m_pointer && m_context.document.hasScenario())
        m_tool->preview(*m_pointer, m_strokeAt.has_value(), m_overlay);
    emit overlayChanged();
}

void EditController::refreshPalette()
{
    std::vector<Row> tools;
    for (const auto& each : m_tools) {
        const Tool::Info& info = each->info();
        tools.push_back({info.id, translated(info.title), info.key, toolArt(info.id), each.get() == m_tool});
    }
    m_toolRows.setRows(tools);

    const std::span<const TileType> custom = m_board.tileTypes;
    std::vector<Row> types;
    const auto end = static_cast<TileTypeIndex>(firstCustomType + custom.size());
    for (TileTypeIndex type = 1; type < end; ++type) {
        types.push_back({.key = qstring(tileTypeId(custom, type)),
                         .title = translated(tileTypeTitle(custom, type)),
                         .picture = tileArt(m_board.grid, custom, type),
                         .current = type == m_context.tileType && tool() == u"brush"});
    }
    m_tileTypeRows.setRows(types);
    m_settings.refresh();
}

} // namespace hexwright
