#include "tools/edit_controller.h"

#include "art/art_provider.h"
#include "edit/decoration_edits.h"
#include "edit/part_edits.h"
#include "edit/piece_edits.h"
#include "edit/tile_type_edits.h"
#include "model/known_properties.h"
#include "qtbase/text.h"
#include "samples/samples.h"

namespace hexwright {
namespace {

struct ListedTool {
    std::unique_ptr<Tool> (*make)(ToolContext&);
    const char* key;
};

constexpr std::array listedTools{
#define HEXWRIGHT_TOOL(function, key) ListedTool{function, key},
#include "tools/tool_list.h"
};

} // namespace

EditController::EditController(Document& document, Selection& selection)
    : m_context{.document = document, .selection = selection, .stock = sampleProject().cards},
      m_settings(document, [this] { return m_tool->settings(); })
{
    m_context.takeUp = [this](const QString& id) { chooseTool(id.isEmpty() ? m_earlierTool->info().id : id); };
    m_tool->setVariant(m_tool->variants().value(0));

    connect(&document, &Document::scenarioReplaced, this, [this] { m_replaced = true; });
    connect(&document, &Document::changed, this, &EditController::refreshBoard);
    connect(&document, &Document::settled, this, [this] {
        if (idleTools().contains(tool())) {
            m_tool->putDown();
            m_tool = m_earlierTool = m_tools.front().get();
            emit toolChanged();
        }
        refreshTool();
    });
    connect(&document, &Document::gestureEnded, this, [this] { m_dragging = false; });
    connect(&selection, &Selection::changed, this, [this] {
        m_marks.selectionChanged();
        refreshTool();
    });
    connect(document.layers(), &Layers::currentChanged, this, [this] {
        refreshTool();
        if (!m_context.document.layers()->current().empty())
            emit artWanted();
    });
    connect(&m_settings, &FormModel::entered, this, &EditController::refreshTool);
    connect(&m_symmetry, &SymmetryControl::changed, this, &EditController::refreshTool);
    refreshPalette();
}

std::vector<std::unique_ptr<Tool>> EditController::makeTools(ToolContext& context, SymmetryControl& symmetry)
{
    std::vector<std::unique_ptr<Tool>> tools;
    tools.reserve(listedTools.size() + 1);
    for (const ListedTool& listed : listedTools)
        tools.push_back(listed.make(context));
    tools.push_back(symmetry.makeCentreTool());
    return tools;
}

void EditController::pointerPressed(const Pointer& pointer)
{
    if (!m_context.document.hasScenario())
        return;
    const bool wasDragging = m_dragging;
    m_context.document.interrupt();
    m_pointer = pointer;
    if (pointer.button == Qt::LeftButton) {
        m_context.document.beginGesture();
        m_dragging = true;
        m_tool->press(pointer);
        refreshOverlay();
    } else if (pointer.button == Qt::RightButton && !wasDragging) {
        if (!m_tool->dismissAt(pointer.cell))
            pick(pointer.cell);
        refreshTool();
    }
}

void EditController::pointerMoved(const Pointer& pointer)
{
    if (!m_pointer || m_pointer->cell != pointer.cell)
        m_picks = 0;
    m_pointer = pointer;
    if (m_dragging && !pointer.buttons.testFlag(Qt::LeftButton))
        m_context.document.endGesture(); // the release went elsewhere, to a dialog for one
    if (m_dragging)
        m_tool->drag(pointer);
    refreshOverlay();
}

void EditController::pointerReleased(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton || !std::exchange(m_dragging, false))
        return;
    m_tool->release(pointer);
    m_context.document.endGesture();
}

void EditController::pointerLeft()
{
    m_pointer.reset();
    refreshOverlay();
}

void EditController::modifiersChanged(Qt::KeyboardModifiers modifiers)
{
    if (m_pointer && std::exchange(m_pointer->modifiers, modifiers) != modifiers)
        refreshOverlay();
}

bool EditController::onCatalogueBoard() const
{
    return isCatalogueBoard(m_context.scenario());
}

QStringList EditController::idleTools() const
{
    const Rules rules = m_context.scenario().rules;
    QStringList idle;
    for (const std::string_view name : namesOf(PieceKind{})) {
        const PieceKind kind = *fromName<PieceKind>(name);
        if (!rules->offers(kind) || (isSpawner(kind) && isEngineLayout(m_context.scenario())))
            idle << qstring(name);
    }
    if (!rules->offers(ScenarioList::Lanes))
        idle << "lane";
    if (!rules->offers(ScenarioList::Areas))
        idle << "area";
    return idle;
}

QString EditController::hint() const
{
    return translated(m_tool->hint());
}

ToolInHand EditController::inHand() const
{
    const Tool::Info& info = m_tool->info();
    return {translated(info.title), m_tool->variant(), info.turnsParts,
            info.placesFacing && !m_context.scenario().rules->board, m_tool->variants()};
}

Row EditController::rowFor(const Tool& tool, const QString& shortcut) const
{
    const QString& id = tool.info().id;
    return {.key = id,
            .title = translated(tool.info().title),
            .detail = shortcut,
            .picture = toolArt(id == u"unit" && onCatalogueBoard() ? QStringLiteral("pawn") : id),
            .current = &tool == m_tool,
            .inactive = idleTools().contains(id)};
}

Tool* EditController::findTool(const QString& id) const
{
    const auto found = std::ranges::find_if(m_tools, [&](const auto& tool) { return tool->info().id == id; });
    return (found == m_tools.end() ? m_tools.front() : *found).get();
}

void EditController::chooseTool(const QString& id)
{
    Tool* const tool = idleTools().contains(id) ? m_tools.front().get() : findTool(id);
    takeUp(tool, tool->variants().value(0));
}

void EditController::chooseVariant(ToolVariant variant)
{
    const auto hasIt = [&](const auto& tool) { return tool->variants().contains(variant); };
    if (const auto first = std::ranges::find_if(m_tools, hasIt); first != m_tools.end())
        takeUp(hasIt(m_tool) ? m_tool : first->get(), variant);
}

void EditController::takeUp(Tool* tool, ToolVariant variant)
{
    m_context.document.interrupt();
    if (tool != m_tool) {
        m_tool->putDown();
        if (m_tool != m_stamp && this->tool() != u"centre")
            m_earlierTool = m_tool;
    }
    m_tool = tool;
    m_tool->setVariant(variant);
    refreshTool();
    emit toolChanged();
}

void EditController::chooseTileType(const QString& id)
{
    Document& document = m_context.document;
    document.commitDraft();
    for (const ReadyTileType* ready : tileTypesOnOffer(document.scenario())) {
        if (id == qstring(ready->type.id) && !m_swatches.offers(ready->type.id))
            document.apply(addReadyTileType(document.viewpoint().scenario, ready->type.id,
                                            translated(ready->title).toStdString()));
    }
    Palette& palette = m_context.palette;
    if (m_swatches.offers(id.toStdString()))
        palette.type = id.toStdString();
    palette.look = {};
    if (!palette.paintsType())
        palette.paints = Palette::Paints::Type;
    // Without art, it would be nothing at all on a decoration layer.
    if (palette.art(document) == nullptr)
        document.layers()->setCurrent({});
    takeUpBrush();
    if (!palette.layer(document).empty())
        emit artWanted();
}

void EditController::chooseTileVariant(int variant)
{
    m_context.palette.look.variant = static_cast<std::uint16_t>(variant) & 1023U;
    takeUpBrush();
}

void EditController::takeUpBrush()
{
    if (paints())
        takeUp(m_tool, m_tool->variant());
    else
        chooseTool(QStringLiteral("brush"));
}

void EditController::setShowsArt(bool shows)
{
    if (std::exchange(m_context.showsArt, shows) != shows)
        refreshTool();
}

void EditController::pick(Cell cell)
{
    const Scenario& scenario = m_context.scenario();
    const std::vector<int> pieces = piecesAt(scenario, cell);
    Tile tile = scenario.tiles.at(cell);
    std::vector<const DecorationLayer*> layers; // null stands for the tiles
    for (const DecorationLayer& layer : scenario.layers) {
        if (!decorates(scenario, layer, cell))
            tile.look = layer.tiles.contains(cell) ? layer.tiles.at(cell).look : tile.look;
        else if (layer.visible && showsArt())
            layers.insert(layers.begin(), &layer);
    }
    if (tile.exists())
        layers.insert(std::ranges::find(layers, true, &DecorationLayer::below), nullptr);

    const std::size_t depth = m_picks++ % (pieces.size() + std::max<std::size_t>(layers.size(), 1));
    if (depth < pieces.size()) {
        const Piece piece = scenario.pieces[pieces[depth]];
        chooseTool(qstring(nameOf(piece.kind)));
        m_tool->adopt(piece);
    } else if (layers.empty()) {
        chooseTool(QStringLiteral("eraser"));
    } else {
        const DecorationLayer* layer = layers[depth - pieces.size()];
        Palette& palette = m_context.palette;
        palette.pick(scenario, cell, layer == nullptr ? tile : layer->tiles.at(cell));
        m_context.document.layers()->setCurrent({});
        if (layer != nullptr && palette.layer(m_context.document) != layer->name)
            m_context.document.layers()->setCurrent(layer->name);
        takeUpBrush();
    }
}

void EditController::resize(int by)
{
    m_context.document.commitDraft();
    m_tool->resize(by);
    refreshTool();
}

void EditController::selectAll()
{
    m_context.document.interrupt();
    m_context.selection.selectPart(m_context.unguarded(wholeMap(m_context.scenario())));
}

void EditController::clearSelection()
{
    m_context.document.interrupt();
    m_context.selection.selectPart({});
}

void EditController::cancel()
{
    const bool wasDragging = m_dragging;
    m_context.document.interrupt();
    if (!wasDragging && !m_tool->cancel())
        m_context.selection.selectPart({});
    refreshTool();
}

void EditController::deleteSelection()
{
    m_context.document.interrupt();
    m_context.selection.remove(m_context.symmetry);
}

void EditController::turn(int turns)
{
    turnBy({m_board.grid, false, turns});
}

void EditController::flip(bool topToBottom)
{
    turnBy(mirrorOnScreen(m_board.tiling(), topToBottom ? static_cast<int>(directions(m_board.grid).size()) / 2 : 0));
}

void EditController::turnBy(const Isometry& way)
{
    m_context.document.interrupt();
    if (!m_tool->turn(way))
        m_context.selection.turn(way, m_context.symmetry);
    refreshTool();
}

void EditController::turnFacing(int turns)
{
    m_context.document.interrupt();
    if (!m_tool->turnFacing(turns)) {
        m_context.document.apply(
            turnFacings(m_context.scenario().name, m_context.selection.part().pieces, turns, m_context.symmetry));
    }
    refreshTool();
}

void EditController::reveal(const std::vector<Cell>& cells)
{
    const std::vector<MapPart> things =
        cells.empty() ? std::vector<MapPart>() : thingsAt(m_context.scenario(), cells[0]);
    m_context.selection.selectPart(things.empty() ? MapPart() : things.front());
    refreshOverlay();
    for (const Cell cell : cells)
        m_overlay.marks.push_back({cell, MarkKind::Problem});
    emit overlayChanged();
    if (!cells.empty())
        emit revealRequested(cells.front());
}

void EditController::showFindings(std::vector<PlacedSheet> sheets)
{
    m_lasting.editMarks.sheets = std::move(sheets);
    refreshOverlay();
}

void EditController::showReading(std::shared_ptr<const MapReading> reading)
{
    m_lasting.reading = std::move(reading);
    refreshOverlay();
}

void EditController::showOpenings(std::vector<OpeningSign> signs)
{
    m_lasting.openings = std::move(signs);
    refreshOverlay();
}

void EditController::refreshBoard()
{
    m_board = viewOf(m_context.scenario());
    const bool replaced = std::exchange(m_replaced, false);
    if (!Palette::offers(m_context.scenario().rules, m_context.palette.paints))
        m_context.palette.paints = Palette::Paints::Type;
    if (!m_swatches.offers(m_context.palette.type)) {
        m_context.palette.type = Palette().type;
        m_context.palette.look = {};
    }
    m_locks.scenarioChanged();
    m_marks.scenarioChanged();
    m_tool->forget();
    emit boardChanged();
    if (replaced) {
        m_tool->putDown();
        emit boardReplaced();
    }
    refreshOverlay();
}

void EditController::refreshOverlay()
{
    m_overlay = m_lasting;
    m_locks.show(m_overlay);
    m_marks.show(m_overlay);
    showSymmetry(m_context.symmetry, m_overlay);
    m_tool->decorate(m_overlay);
    if (m_pointer && m_context.document.hasScenario())
        m_tool->preview(*m_pointer, m_dragging, m_overlay);
    else
        m_tool->previewAway(m_overlay);
    emit overlayChanged();
    emit hintChanged();
}

void EditController::refreshTool()
{
    m_tool->forget();
    refreshPalette();
    refreshOverlay();
    emit stateChanged();
}

void EditController::refreshPalette()
{
    m_swatches.refresh(paints() && m_context.palette.paintsType());

    std::vector<Row> tools;
    tools.reserve(listedTools.size());
    for (const ListedTool& listed : listedTools)
        tools.push_back(rowFor(*m_tools[tools.size()], listed.key));
    m_toolRows.setRows(tools);
    m_settings.refresh();
}

} // namespace hexwright
