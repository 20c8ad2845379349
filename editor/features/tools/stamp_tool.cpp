#include "tools/stamp_tool.h"

#include "edit/clip.h"
#include "edit/compass_names.h"
#include "edit/copies.h"
#include "qtbase/text.h"

namespace hexwright {
namespace {

/// `old` is what was on the map before the clip was laid.
MapPart laidPart(const Shared<Scenario>& clip, const Isometry& way, const MapPart& old, const ScenarioBody& scenario)
{
    // The symmetry's copies come after the clip's own things, and stay unselected.
    MapPart laid = allButTiles(scenario) - old;
    laid.pieces.resize(std::min(laid.pieces.size(), clip->pieces.size()));
    laid.lanes.resize(std::min(laid.lanes.size(), clip->lanes.size()));
    laid.areas.resize(std::min(laid.areas.size(), clip->areas.size()));
    const MapPart held = wholeMap(*clip);
    laid.tiles = sortedCells(transformed(held.tiles, way));
    laid.scenery = sortedCells(transformed(held.scenery, way));
    return laid;
}

} // namespace

StampTool::StampTool(ToolContext& context)
    : Tool(context,
           {.id = "stamp",
            .title = Message::tr("Stamp"),
            .hint = Message::tr("Choose a stamp above. To make one, select a part of the map and keep it as a stamp."),
            .turnsParts = true})
{
}

void StampTool::hold(Shared<Scenario> clip, bool once, const Message& title, const QString& name)
{
    if (const auto cause = whyNotPaste(scenario(), *clip)) {
        context().document.refuse(*cause);
        return;
    }
    m_clip = std::move(clip);
    m_ghost.emplace(*m_clip, wholeMap(*m_clip));
    m_way = {m_clip->grid};
    m_title = title;
    m_name = name;
    m_laidAt.reset();
    context().takeUp(info().id);
    m_once = once;
}

std::optional<Scenario> StampTool::held() const
{
    return holds() ? std::optional(clipOf(*m_clip, wholeMap(*m_clip), m_way)) : std::nullopt;
}

void StampTool::keep(const QString& name, const Scenario& clip)
{
    m_shelf.keep(name, clip);
    takeFromShelf(name);
}

void StampTool::takeFromShelf(const QString& name)
{
    const Message title = Message::tr("Stamp “%1”").arg(name.toStdString());
    const auto load = [](const StampShelf& shelf, const QString& kept, GridKind grid, const Progress& /*progress*/) {
        const Scenario stamp = shelf.load(kept);
        if (const auto cause = whyNotPaste({.grid = grid}, stamp))
            throw Error(*cause);
        return clipOf(stamp, wholeMap(stamp));
    };
    context().document.job()->startIfLong(
        m_shelf.bytesOf(name) / lettersACell, translated(title), load, std::tuple(m_shelf, name, scenario().grid),
        [this, name, title](Scenario clip) { hold(std::move(clip), false, title, name); },
        [this](const QString& cause) { emit context().document.refused(cause); });
}

void StampTool::removeFromShelf()
{
    try {
        m_shelf.remove(std::exchange(m_name, {}));
    } catch (const Error& error) {
        context().document.refuse(error.message());
    }
}

Message StampTool::hint() const
{
    return holds() ? Message::tr("Click to lay it. Z rotates it and X flips it. Esc or a right click puts it away.")
                   : info().hint;
}

Fields StampTool::settings()
{
    Choices stamps;
    if (m_name.isEmpty())
        stamps.add("", translated(holds() ? Message::tr("Not kept") : Message::tr("None")));
    for (const QString& name : m_shelf.names())
        stamps.add(name.toStdString(), name);
    Fields fields{
        choiceField("stamp", Message::tr("Stamp"), m_name.toStdString(), stamps, [this](const std::string& name) {
            if (!name.empty())
                takeFromShelf(qstring(name));
        })};
    if (!m_name.isEmpty())
        fields.push_back(buttonField("deleteStamp", Message::tr("Delete stamp"), [this] { removeFromShelf(); }));
    return fields;
}

void StampTool::preview(const Pointer& pointer, bool /*dragging*/, BoardOverlay& overlay)
{
    m_shownAt = pointer.cell;
    if (pointer.cell == m_laidAt)
        return;
    m_laidAt.reset();
    if (!holds() || m_clip->grid != scenario().grid) {
        overlay.marks.push_back({pointer.cell, MarkKind::Problem});
        return;
    }
    const bool small = m_clip->tiles.size() + m_clip->pieces.size() * m_clip->pieces.size() <= previewBudget;
    const std::optional<Scenario> after = small ? foresee(patchFor(pointer.cell)) : std::nullopt;
    for (const Isometry& copy : symmetry().copies()) {
        m_ghost->showGround(wayTo(pointer.cell).then(copy), overlay);
        if (!after)
            m_ghost->showPieces(wayTo(pointer.cell).then(copy), overlay);
    }
    if (after)
        showNewPieces(*after, scenario().pieces.size(), overlay);
    overlay.marks.push_back({pointer.cell, small && !after ? MarkKind::Problem : MarkKind::Hover});
}

void StampTool::previewAway(BoardOverlay& overlay)
{
    if (m_shownAt && holds())
        preview({*m_shownAt}, false, overlay);
}

void StampTool::press(const Pointer& pointer)
{
    if (holds())
        drag(pointer);
    else
        context().document.refuse(Message::tr("choose a stamp first"));
}

void StampTool::drag(const Pointer& pointer)
{
    if (holds() && paints() && apply(patchFor(pointer.cell)))
        m_laidAt = pointer.cell;
}

void StampTool::release(const Pointer& pointer)
{
    if (!holds() || paints())
        return;
    const Patch patch = namingByCompass(patchFor(pointer.cell), scenario().name, inOwnLanguage);
    const std::size_t cells = m_clip->tiles.size() * symmetry().copies().size();
    if (!m_once || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        context().document.applyLarge(patch, cells, [this, cell = pointer.cell] { m_laidAt = cell; });
        return;
    }
    context().selection.selectAfter(patch, cells,
                                    std::bind_front(laidPart, m_clip, wayTo(pointer.cell), allButTiles(scenario())),
                                    [this] { context().takeUp(QStringLiteral("select")); });
}

bool StampTool::cancel()
{
    context().takeUp({});
    return true;
}

bool StampTool::turn(const Isometry& way)
{
    if (holds() && way.grid == m_way.grid)
        m_way = m_way.then(way);
    m_laidAt.reset();
    return true;
}

void StampTool::putDown()
{
    m_shownAt.reset();
    m_shelf.refresh();
    if (!m_shelf.names().contains(m_name))
        m_name.clear();
}

Patch StampTool::patchFor(Cell cell) const
{
    Patch patch = pasteClip(scenario().name, m_clip, wayTo(cell), symmetry());
    patch.title = m_title;
    return patch;
}

bool StampTool::paints() const
{
    return !m_once && allButTiles(*m_clip).empty() && std::cmp_less_equal(m_clip->tiles.size(), previewBudget);
}

std::unique_ptr<Tool> makeStampTool(ToolContext& context)
{
    return std::make_unique<StampTool>(context);
}

} // namespace hexwright
