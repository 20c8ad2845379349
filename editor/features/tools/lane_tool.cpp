#include "canvas/ghost.h"
#include "edit/compass_names.h"
#include "edit/lane_edits.h"
#include "grid/footprints.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "tools/tool.h"

namespace hexwright {
namespace {

class LaneTool : public Tool {
public:
    explicit LaneTool(ToolContext& context)
        : Tool(context, {"lane", Message::tr("Lane"),
                         Message::tr("Click waypoints or drag to draw a lane. Click a lane to reshape it.")})
    {
    }

    [[nodiscard]] Message hint() const override
    {
        if (drawing())
            return Message::tr(
                "Click the next waypoint. To finish, click the last one again, right-click or press Esc.");
        return !lane()
                   ? info().hint
                   : Message::tr("Drag a waypoint to move it, or the lane to add one. Right-click one to remove it. "
                                 "Click an end to go on from there.");
    }

    Fields settings() override
    {
        Fields fields{numberField("laneWidth", Message::tr("Width"), width(), 1, limits::laneWidth,
                                  [this](int wanted) { setWidth(wanted); })};
        if (drawing())
            fields.push_back(buttonField("finishLane", Message::tr("Finish"), [this] { cancel(); }));
        QStringList crossed;
        for (const auto& crossing : lane() ? crossingsOf(scenario(), *lane()) : Crossings())
            crossed << qstring(scenario().lanes[crossing.first].name);
        if (!crossed.isEmpty())
            fields.push_back(
                noteField("laneCrossings", Message::tr("Crosses: %1").arg(crossed.join(", ").toStdString())));
        return fields;
    }

    void decorate(BoardOverlay& overlay) override
    {
        if (lane())
            showCourse(scenario(), *lane(), course(), overlay);
    }

    void preview(const Pointer& pointer, bool dragging, BoardOverlay& overlay) override
    {
        const Plan plan = planFor(dragging ? m_pressed : pointer, pointer.cell, dragging && m_dragged);
        if (!plan.course) {
            const bool adds = lane() && plan.lane == *lane() && !course().waypointAt(pointer.cell);
            overlay.marks.push_back({pointer.cell, MarkKind::Hover, adds ? "+" : ""});
            return;
        }
        const std::optional<Scenario> after = foresee(patchFor(plan));
        if (!after || plan.course->waypoints().empty()) {
            overlay.marks.push_back({pointer.cell, after ? MarkKind::Erase : MarkKind::Problem});
            return;
        }
        for (const Lane& laid : after->lanes) {
            if (std::ranges::count(scenario().lanes, laid) == 0)
                overlay.editMarks.sheets.push_back({sheetOf(laid.hexes), PlacedSheet::Look::Preview});
        }
        showCourse(*after, indexAfter(*after, plan.lane), *plan.course, overlay);
    }

    void press(const Pointer& pointer) override
    {
        m_pressed = pointer;
        m_dragged = false;
    }

    void drag(const Pointer& /*pointer*/) override { m_dragged = true; }

    void release(const Pointer& pointer) override { carryOut(planFor(m_pressed, pointer.cell, m_dragged)); }

    bool dismissAt(Cell cell) override
    {
        if (cancel())
            return true;
        if (!lane() || !course().waypointAt(cell))
            return false;
        carryOut(planFor({.cell = cell, .modifiers = Qt::ControlModifier}, cell, false));
        return true;
    }

    bool cancel() override
    {
        const bool wasDrawing = drawing();
        m_open.reset();
        return wasDrawing;
    }

    void resize(int by) override { setWidth(std::clamp(width() + by, 1, limits::laneWidth)); }
    void forget() override { m_course.reset(); }
    void putDown() override { m_open.reset(); }

private:
    using Crossings = std::map<int, std::vector<Cell>>;
    enum class End { First, Last };

    /// What a click or a drag comes to. The lane is selected afterwards.
    struct Plan {
        int lane = 0;
        std::optional<LaneCourse> course; ///< if it changes
        Message title;
        std::optional<End> open; ///< where the next click adds to it
    };

    [[nodiscard]] std::optional<int> lane() const
    {
        const MapItem item = context().selection.item();
        return item.kind == MapItem::Kind::Lane ? std::optional(item.index) : std::nullopt;
    }

    [[nodiscard]] bool drawing() const { return m_open && lane() && scenario().lanes[*lane()].name == m_openName; }

    const LaneCourse& course()
    {
        if (!m_course)
            m_course.emplace(scenario().grid, scenario().lanes[*lane()], symmetry());
        return *m_course;
    }

    int width() { return lane() ? course().width() : m_width; }

    void setWidth(int wanted)
    {
        m_width = wanted;
        if (!lane() || course().waypoints().empty() || wanted == course().width())
            return;
        Plan plan{*lane(), course(), Message::tr("Change a lane's width"), drawing() ? m_open : std::nullopt};
        plan.course->setWidth(wanted);
        carryOut(plan);
    }

    Plan planFor(const Pointer& pressed, Cell to, bool dragged)
    {
        const std::vector<int> under = lanesAt(scenario(), pressed.cell);
        if (lane() && !course().waypoints().empty()) {
            const std::optional<int> waypoint = course().waypointAt(pressed.cell);
            if (drawing() && !(waypoint && (dragged || endAt(*waypoint, *m_open)))) {
                Plan plan{*lane(), course(), Message::tr("Add a waypoint"), m_open};
                plan.course->insert(m_open == End::First ? 0 : static_cast<int>(course().waypoints().size()), to);
                return plan;
            }
            if (waypoint)
                return planForWaypoint(*waypoint, to, dragged, pressed.modifiers);
            if (std::ranges::count(under, *lane()) > 0 && !dragged)
                return {under.back() == *lane() ? under.front() : *std::ranges::upper_bound(under, *lane())};
            if (std::ranges::count(under, *lane()) > 0) {
                Plan plan{*lane(), course(), Message::tr("Add a waypoint")};
                plan.course->insert(course().placeFor(scenario().grid, pressed.cell), to);
                return plan;
            }
        }
        if (!under.empty() && !dragged)
            return {under.front()};
        Plan plan{static_cast<int>(scenario().lanes.size()), LaneCourse(pressed.cell, m_width),
                  Message::tr("Draw a lane"), to == pressed.cell ? std::optional(End::Last) : std::nullopt};
        plan.course->insert(1, to);
        return plan;
    }

    Plan planForWaypoint(int waypoint, Cell to, bool dragged, Qt::KeyboardModifiers modifiers)
    {
        Plan plan{*lane(), course(), Message::tr("Move a waypoint"), drawing() ? m_open : std::nullopt};
        if (dragged && to != course().waypoints()[waypoint]) {
            plan.course->move(waypoint, to);
        } else if (modifiers.testFlag(Qt::ControlModifier)) {
            plan.course->remove(waypoint);
            plan.title = Message::tr("Remove a waypoint");
        } else {
            plan = {*lane()};
            for (const End end : {End::First, End::Last})
                plan.open = !drawing() && endAt(waypoint, end) ? end : plan.open;
        }
        return plan;
    }

    bool endAt(int waypoint, End end)
    {
        return waypoint == (end == End::First ? 0 : std::ssize(course().waypoints()) - 1);
    }

    [[nodiscard]] Patch patchFor(const Plan& plan) const
    {
        Patch patch =
            shapeLane(scenario().name, plan.lane, *plan.course, inOwnLanguage(unplacedLaneName()), symmetry());
        patch.title = plan.title;
        return patch;
    }

    /// A twin that is no longer needed is deleted, and may have come before the lane.
    [[nodiscard]] int indexAfter(const Scenario& after, int index) const
    {
        if (after.lanes.size() >= scenario().lanes.size())
            return index;
        return static_cast<int>(std::ranges::find(after.lanes, scenario().lanes[index].name, &Lane::name) -
                                after.lanes.begin());
    }

    void carryOut(const Plan& plan)
    {
        int index = plan.lane;
        if (plan.course) {
            const Patch patch = patchFor(plan);
            if (const std::optional<Scenario> after = foresee(patch))
                index = indexAfter(*after, index);
            if (plan.lane == std::ssize(scenario().lanes))
                m_firstUnfinished = plan.lane;
            else if (!drawing())
                m_firstUnfinished.reset();
            if (!apply(namingByCompass(patch, scenario().name, inOwnLanguage, m_firstUnfinished)))
                return;
        } else {
            m_firstUnfinished.reset();
        }
        const bool exists = index < std::ssize(scenario().lanes);
        m_open = plan.open;
        m_openName = exists ? scenario().lanes[index].name : std::string();
        context().selection.selectPart(exists ? MapPart{.lanes = {index}} : MapPart());
    }

    static void showCourse(const Scenario& scenario, int lane, const LaneCourse& course, BoardOverlay& overlay)
    {
        // What the lane would be takes the place of what it is.
        std::erase_if(overlay.editMarks.guides,
                      [](const BoardGuide& old) { return old.kind == BoardGuide::Kind::Course; });
        std::erase_if(overlay.marks, [](const CellMark& old) { return old.kind != MarkKind::Selected; });
        BoardGuide guide{BoardGuide::Kind::Course};
        for (const Cell waypoint : course.waypoints())
            guide.points.push_back(centreOf(scenario.tiling(), waypoint));
        overlay.editMarks.guides.push_back(std::move(guide));
        // Where the lane would break.
        for (const Cell cell : strokeCells(scenario.grid, course.waypoints(), 1)) {
            if (whyNoGround(scenario, cell))
                overlay.marks.push_back({cell, MarkKind::Erase});
        }
        for (const auto& crossing : lane < std::ssize(scenario.lanes) ? crossingsOf(scenario, lane) : Crossings()) {
            for (const Cell cell : crossing.second)
                overlay.marks.push_back({cell, MarkKind::Changed});
        }
    }

    int m_width = 1; ///< of new lanes
    Pointer m_pressed;
    bool m_dragged = false;
    std::optional<End> m_open;
    std::string m_openName;
    std::optional<int> m_firstUnfinished; ///< of the new lane and its twins, whose names follow where they lead
    std::optional<LaneCourse> m_course;   ///< of the selected lane
};

} // namespace

std::unique_ptr<Tool> makeLaneTool(ToolContext& context)
{
    return std::make_unique<LaneTool>(context);
}

} // namespace hexwright
