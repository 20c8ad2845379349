#include "canvas/ghost.h"
#include "edit/part_edits.h"
#include "grid/footprints.h"
#include "qtbase/text.h"
#include "render/shapes.h"
#include "tools/tool.h"

namespace hexwright {
namespace {

class SelectTool : public Tool {
public:
    explicit SelectTool(ToolContext& context)
        : Tool(context,
               {.id = "select",
                .title = Message::tr("Select and move"),
                .hint = Message::tr("Click to select, and again for what lies underneath. Drag to select more, or to "
                                    "move a piece or the selection. Shift adds, Ctrl subtracts."),
                .turnsParts = true})
    {
    }

    [[nodiscard]] QList<ToolVariant> variants() const override
    {
        return {ToolVariant::Box, ToolVariant::Lasso, ToolVariant::SameType};
    }

    [[nodiscard]] Message hint() const override
    {
        return variant() != ToolVariant::SameType
                   ? info().hint
                   : Message::tr("Click to select every tile of that type, or every piece of that "
                                 "kind. Shift adds, Ctrl subtracts.");
    }

    Fields settings() override
    {
        return {optionField("selectMode", Message::tr("Mode"), m_mode,
                            {Message::tr("Replace"), Message::tr("Add"), Message::tr("Subtract")}),
                optionField("selectTakes", Message::tr("Selects"), m_takes,
                            {Message::tr("Everything"), Message::tr("All but tiles"), Message::tr("Only tiles")})
                    .explain(Message::tr("Besides tiles, a selection can hold pieces, lanes and areas."))};
    }

    [[nodiscard]] bool followsClosely(bool dragging) const override { return dragging && !m_moves; }

    void preview(const Pointer& pointer, bool dragging, BoardOverlay& overlay) override
    {
        const Mode mode = dragging ? m_pressMode : modeFor(pointer);
        if (dragging && m_dragged && m_moves) {
            showMove(pointer.cell, overlay);
        } else if (dragging && m_dragged) {
            showBand(pointer, overlay);
        } else {
            if (variant() == ToolVariant::SameType)
                showSame(pointer.cell, mode, overlay);
            const QStringList signs{"", "+", "−"};
            overlay.marks.push_back({pointer.cell, MarkKind::Hover, signs[static_cast<int>(mode)]});
        }
    }

    void press(const Pointer& pointer) override
    {
        m_pressed = pointer;
        m_pressMode = modeFor(pointer);
        m_trail = {pointer.point};
        m_dragged = false;
        m_moves = false;
        if (m_pressMode != Mode::Replace)
            return;
        const std::vector<MapPart> things = offeredAt(pointer.cell);
        const bool loneTile = selected().size() == 1 && !selected().tiles.empty();
        const bool onPiece = !things.empty() && !things.front().pieces.empty();
        const auto isHeld = [this](const MapPart& thing) { return selected().includes(thing); };
        const bool onSelection = !loneTile && std::ranges::any_of(things, isHeld);
        m_moves = onPiece || onSelection;
        m_grabbed = onPiece && !onSelection ? std::optional(things.front()) : std::nullopt;
    }

    void drag(const Pointer& pointer) override
    {
        m_trail.push_back(pointer.point);
        m_dragged = m_dragged || pointer.cell != m_pressed.cell;
        if (m_dragged && m_moves && m_grabbed)
            context().selection.selectPart(*std::exchange(m_grabbed, std::nullopt));
    }

    void release(const Pointer& pointer) override
    {
        if (!m_dragged)
            click(pointer.cell);
        else if (!m_moves)
            takeInside(outline(pointer));
        else if (pointer.cell != m_pressed.cell)
            context().selection.move(wayTo(pointer.cell), symmetry());
        m_clickedAt = m_dragged ? std::nullopt : std::optional(pointer.cell);
    }

    void forget() override
    {
        m_ghosts.clear();
        m_same.reset();
    }

private:
    enum class Mode { Replace, Add, Subtract };
    enum class Takes { Everything, Objects, Tiles };

    [[nodiscard]] Mode modeFor(const Pointer& pointer) const
    {
        if (pointer.modifiers.testFlag(Qt::ControlModifier))
            return Mode::Subtract;
        return pointer.modifiers.testFlag(Qt::ShiftModifier) ? Mode::Add : m_mode;
    }

    static PlacedSheet::Look lookFor(Mode mode)
    {
        return mode == Mode::Subtract ? PlacedSheet::Look::Erase : PlacedSheet::Look::Preview;
    }

    [[nodiscard]] MapPart taken(MapPart part) const
    {
        if (m_takes == Takes::Tiles)
            part = {.tiles = std::move(part.tiles), .scenery = std::move(part.scenery)};
        if (m_takes == Takes::Objects)
            part.tiles = part.scenery = {};
        return context().unguarded(std::move(part));
    }

    [[nodiscard]] std::vector<MapPart> offeredAt(Cell cell) const
    {
        std::vector<MapPart> things = thingsAt(scenario(), cell);
        std::erase_if(things, [this](const MapPart& thing) { return taken(thing).empty(); });
        return things;
    }

    void combine(MapPart part)
    {
        if (m_pressMode != Mode::Replace)
            part = m_pressMode == Mode::Add ? selected() + part : selected() - part;
        context().selection.selectPart(std::move(part));
    }

    void click(Cell cell)
    {
        const std::vector<MapPart> things = offeredAt(cell);
        if (things.empty()) {
            combine({});
        } else if (variant() == ToolVariant::SameType) {
            combine(allOfItsKind(scenario(), things.front().pieces.empty() ? things.back() : things.front()));
        } else if (m_pressMode == Mode::Replace) {
            const auto held = m_clickedAt == cell ? std::ranges::find(things, selected()) : things.end();
            combine(things.end() - held > 1 ? held[1] : things.front());
        } else {
            const auto changes = [&](const MapPart& thing) {
                return selected().includes(thing) != (m_pressMode == Mode::Add);
            };
            const auto next = std::ranges::find_if(things, changes);
            combine(next == things.end() ? MapPart() : *next);
        }
    }

    void takeInside(const std::vector<Point>& points)
    {
        const CellBox box = boxRound(points);
        const auto partInside = [](const Scenario& map, const std::vector<Point>& line, const Progress& /*progress*/) {
            return partOn(map, cellsInside(map.tiling(), line, reachOfThings(map)));
        };
        context().document.job()->startIfLong(
            std::min<std::int64_t>(std::int64_t{box.width()} * box.height(), scenario().tiles.size()),
            translated(info().title), partInside, std::tuple(scenario(), points),
            [this](MapPart part) { combine(taken(std::move(part))); },
            [this](const QString& cause) { emit context().document.refused(cause); });
    }

    [[nodiscard]] CellBox boxRound(const std::vector<Point>& points) const
    {
        QPolygonF polygon;
        for (const Point point : points)
            polygon << QPointF(point.x, point.y);
        return cellBoxOver(scenario().tiling(), grown(polygon.boundingRect(), 1));
    }

    /// Holds the tiles, and also whatever lies off them.
    static CellBox reachOfThings(const Scenario& map)
    {
        CellBox box = map.tiles.bounds();
        for (const Cell cell : cellsOf(map, allButTiles(map)))
            box.include(cell);
        for (const DecorationLayer& layer : map.layers)
            layer.tiles.forEachOutermost([&](Cell cell) { box.include(cell); });
        return box;
    }

    [[nodiscard]] std::vector<Point> outline(const Pointer& pointer) const
    {
        if (variant() == ToolVariant::Lasso)
            return m_trail;
        // A little larger than it is dragged, so that it takes the cells in which it begins and ends.
        constexpr double slack = 0.45;
        const auto [left, right] = std::minmax(m_pressed.point.x, pointer.point.x);
        const auto [top, bottom] = std::minmax(m_pressed.point.y, pointer.point.y);
        return {{left - slack, top - slack},
                {right + slack, top - slack},
                {right + slack, bottom + slack},
                {left - slack, bottom + slack}};
    }

    [[nodiscard]] Isometry wayTo(Cell cell) const
    {
        return Isometry{scenario().grid}.shiftedToSend(m_pressed.cell, cell);
    }

    void showBand(const Pointer& pointer, BoardOverlay& overlay) const
    {
        const std::vector<Point> points = outline(pointer);
        overlay.editMarks.guides.push_back({BoardGuide::Kind::Band, points});
        const CellBox box = boxRound(points);
        if (static_cast<std::size_t>(box.width()) * box.height() > previewBudget)
            return;
        const MapPart part = taken(partOn(scenario(), cellsInside(scenario().tiling(), points, box)));
        overlay.editMarks.sheets.push_back({sheetOf(cellsOf(scenario(), part)), lookFor(m_pressMode)});
    }

    void showSame(Cell cell, Mode mode, BoardOverlay& overlay)
    {
        const std::vector<MapPart> things = offeredAt(cell);
        if (!things.empty() && !things.front().pieces.empty()) {
            overlay.editMarks.sheets.push_back(
                {sheetOf(cellsOf(scenario(), allOfItsKind(scenario(), things.front()))), lookFor(mode)});
        } else if (!things.empty() && !things.back().tiles.empty()) {
            if (const TileTypeIndex type = scenario().tiles.at(cell).type; !m_same || m_same->only != type)
                m_same = std::make_shared<CellSheet>(CellSheet{scenario().tiles, {}, type});
            overlay.editMarks.sheets.push_back({m_same, lookFor(mode)});
        }
    }

    void showMove(Cell cell, BoardOverlay& overlay)
    {
        // Finding the twins of so much would hold up the drag.
        if (m_ghosts.empty() && selected().size() >= cellsOfLongWork) {
            m_ghosts.emplace_back(scenario(), selected());
        } else if (m_ghosts.empty()) {
            for (const MapPart& part : twinParts(scenario(), selected(), symmetry()))
                m_ghosts.emplace_back(scenario(), part);
        }
        for (int copy = 0; copy < std::ssize(m_ghosts); ++copy) {
            m_ghosts[copy].showGround(symmetry().motionOfCopy(copy, wayTo(cell)), overlay);
            m_ghosts[copy].showPieces(symmetry().motionOfCopy(copy, wayTo(cell)), overlay);
        }
        const bool refused = selected().size() <= previewBudget &&
                             !foresee(movePart(scenario().name, selected(), wayTo(cell), symmetry()));
        overlay.marks.push_back({cell, refused ? MarkKind::Problem : MarkKind::Preview});
    }

    Mode m_mode = Mode::Replace;
    Takes m_takes = Takes::Everything;

    Pointer m_pressed;
    Mode m_pressMode = Mode::Replace;
    bool m_moves = false; ///< a drag moves the selection, and draws no band
    bool m_dragged = false;
    std::optional<MapPart> m_grabbed; ///< a piece to select once the press turns out to be a drag
    std::vector<Point> m_trail;
    std::optional<Cell> m_clickedAt; ///< the last time

    std::vector<Ghost> m_ghosts; ///< of the selection and its twins
    std::shared_ptr<const CellSheet> m_same;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(ToolContext& context)
{
    return std::make_unique<SelectTool>(context);
}

} // namespace hexwright
