#include "tools/symmetry_control.h"

#include "edit/compass_names.h"
#include "edit/part_edits.h"
#include "model/game_type.h"
#include "model/limits.h"
#include "qtbase/text.h"

#include <cmath>
#include <numbers>

namespace hexwright {
namespace {

Message symmetryTitle(SymmetryKind kind)
{
    switch (kind) {
    case SymmetryKind::Mirror: return Message::tr("Mirror");
    case SymmetryKind::TwoMirrors: return Message::tr("Two mirrors");
    case SymmetryKind::Turn2: return Message::tr("2-way rotation");
    case SymmetryKind::Turn3: return Message::tr("3-way rotation");
    case SymmetryKind::Turn4: return Message::tr("4-way rotation");
    case SymmetryKind::Turn6: return Message::tr("6-way rotation");
    case SymmetryKind::None: break;
    }
    return Message::tr("No symmetry");
}

SymmetryKind symmetryNamed(const QString& name)
{
    return fromName<SymmetryKind>(name.toStdString()).value_or(SymmetryKind::None);
}

/// The centre of gravity, which is the centre of every symmetry that the map has already.
Point balancePoint(const ScenarioBody& scenario)
{
    Point sum;
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        const Point centre = centreOf(scenario.tiling(), cell);
        sum = {sum.x + centre.x, sum.y + centre.y};
    });
    const double count = std::max(scenario.tiles.size(), 1);
    return {sum.x / count, sum.y / count};
}

/// `angle` is clockwise from north.
Point pointRound(Point centre, double angle, double radius)
{
    return {centre.x + radius * std::sin(angle), centre.y - radius * std::cos(angle)};
}

/// Tells a turn's spoke from a mirror's axis.
BoardGuide turnArrow(Point centre, double from)
{
    constexpr double radius = 1.4;
    constexpr double sweep = 0.8;
    constexpr int steps = 6;
    BoardGuide arrow{BoardGuide::Kind::Axis};
    for (int step = 0; step <= steps; ++step)
        arrow.points.push_back(pointRound(centre, from + sweep * step / steps, radius));
    const Point tip = arrow.points.back();
    const auto barb = [&](double outwards) { return pointRound(centre, from + 0.7 * sweep, radius + outwards); };
    arrow.points.insert(arrow.points.end(), {barb(0.22), tip, barb(-0.22)});
    return arrow;
}

class CentreTool : public Tool {
public:
    CentreTool(ToolContext& context, SymmetryControl& control)
        : Tool(context, {"centre", Message::tr("Move the centre of symmetry"),
                         Message::tr("Click where the centre should be: on a cell, an edge or a corner, as far as this "
                                     "symmetry allows.")}),
          m_control(control)
    {
    }

    [[nodiscard]] bool followsClosely(bool /*dragging*/) const override { return true; }

    void preview(const Pointer& pointer, bool /*dragging*/, BoardOverlay& overlay) override
    {
        overlay.editMarks.guides.clear();
        showSymmetry({scenario().tiling(), symmetry().kind(), pointer.point, symmetry().axis()}, overlay);
    }

    void press(const Pointer& /*pointer*/) override {}

    void release(const Pointer& pointer) override
    {
        m_control.centreAt(pointer.point);
        cancel();
    }

    bool cancel() override
    {
        context().takeUp({});
        return true;
    }

private:
    SymmetryControl& m_control;
};

} // namespace

SymmetryControl::SymmetryControl(ToolContext& context)
    : m_context(context), m_form(context.document, [this] {
          Choices kinds;
          for (const Row& row : kindRows()) {
              if (!row.inactive)
                  kinds.add(row.key.toStdString(), row.title);
          }
          return Fields{choiceField("symmetry", Message::tr("Symmetry"), kind().toStdString(), kinds,
                                    [this](const std::string& name) { choose(qstring(name)); })};
      })
{
    // Before anyone draws the symmetry of the last scenario on the next.
    connect(&context.document, &Document::scenarioReplaced, this, [this] { restore({}); });
    connect(&context.document, &Document::changed, this, [this] {
        if (m_tiling != m_context.scenario().tiling())
            restore({});
    });
    m_kinds.setRows(kindRows());
    m_form.refresh();
}

QString SymmetryControl::kind() const
{
    return qstring(nameOf(m_context.symmetry.kind()));
}

void SymmetryControl::choose(const QString& kind)
{
    // No upright mirror lays a rhombus on itself. Its long diagonal does.
    const int longDiagonal = m_context.scenario().pointy ? 4 : 5;
    const Rules rules = m_context.scenario().rules;
    const bool freshRhombus = !active() && rules->board && rules->grid == GridKind::Hex;
    adjust(symmetryNamed(kind), freshRhombus ? longDiagonal : m_context.symmetry.axis());
}

std::vector<Row> SymmetryControl::kindRows() const
{
    std::vector<Row> rows;
    for (const std::string_view name : namesOf(SymmetryKind{})) {
        const SymmetryKind listed = *fromName<SymmetryKind>(name);
        rows.push_back({.key = qstring(name),
                        .title = translated(symmetryTitle(listed)),
                        .current = listed == m_context.symmetry.kind(),
                        .inactive = !gridAllows(m_context.scenario().grid, listed)});
    }
    return rows;
}

void SymmetryControl::centreOnMap()
{
    centreAt(balancePoint(m_context.scenario()));
}

void SymmetryControl::centreAt(Point near)
{
    m_near = near;
    adjust(m_context.symmetry.kind(), m_context.symmetry.axis());
}

void SymmetryControl::makeSymmetric()
{
    m_context.document.interrupt();
    const MapPart& part = m_context.selection.part();
    // Pieces change their places in the list.
    m_context.selection.selectAfter(
        namingByCompass(hexwright::makeSymmetric(m_context.scenario().name, part, m_context.symmetry),
                        m_context.scenario().name, inOwnLanguage),
        m_context.scenario().tiles.size() + part.tiles.size() * m_context.symmetry.count(),
        [ground = MapPart{.tiles = part.tiles, .scenery = part.scenery}](const ScenarioBody& scenario) {
            return partOn(scenario, cellsOf(scenario, ground));
        });
}

std::unique_ptr<Tool> SymmetryControl::makeCentreTool()
{
    return std::make_unique<CentreTool>(m_context, *this);
}

QVariantList SymmetryControl::state() const
{
    if (!active())
        return {};
    const Point near = m_near.value_or(Point{});
    return {kind(), m_context.symmetry.axis(), near.x, near.y, qstring(nameOf(m_tiling.grid)), m_tiling.pointy};
}

void SymmetryControl::restore(const QVariantList& state)
{
    const GridKind grid = m_context.scenario().grid;
    const SymmetryKind kept = symmetryNamed(state.value(0).toString());
    const bool fits = state.value(4).toString() == qstring(nameOf(grid)) &&
                      state.value(5).toBool() == m_context.scenario().tiling().pointy && gridAllows(grid, kept);
    m_near = fits ? std::optional(Point{state.value(2).toDouble(), state.value(3).toDouble()}) : std::nullopt;
    update(fits ? kept : SymmetryKind::None, fits ? state.value(1).toInt() : 0);
}

void SymmetryControl::adjust(SymmetryKind kind, int axis)
{
    update(kind, axis);
    emit adjusted();
}

void SymmetryControl::update(SymmetryKind kind, int axis)
{
    if (kind != SymmetryKind::None && !m_near)
        m_near = balancePoint(m_context.scenario());
    m_tiling = m_context.scenario().tiling();
    m_context.document.setSymmetry({m_tiling, kind, m_near.value_or(Point{}), axis});
    m_kinds.setRows(kindRows());
    m_form.refresh();
    emit changed();
}

void showSymmetry(const Symmetry& symmetry, BoardOverlay& overlay)
{
    if (symmetry.count() == 1)
        return;
    constexpr double length = 4.0 * limits::mapSide;
    const Isometry& second = symmetry.copies()[1];
    const double axis = std::numbers::pi * symmetry.axis() / static_cast<double>(directions(second.grid).size());
    const Point centre = symmetry.centre();
    // A turn's spokes could lie anywhere. Lanes mostly begin at the top, and a spoke there would hide their arrows.
    const double spoke = std::numbers::pi / symmetry.count();
    for (int ray = 0; ray < symmetry.count(); ++ray) {
        const double angle = (second.flipped ? axis : spoke) + 2 * std::numbers::pi * ray / symmetry.count();
        overlay.editMarks.guides.push_back({BoardGuide::Kind::Axis, {centre, pointRound(centre, angle, length)}});
        if (!second.flipped)
            overlay.editMarks.guides.push_back(turnArrow(centre, angle));
    }
    overlay.editMarks.guides.push_back({BoardGuide::Kind::Centre, {centre}});
}

} // namespace hexwright
