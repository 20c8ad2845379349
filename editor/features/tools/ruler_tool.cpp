#include "grid/footprints.h"
#include "measure/walk_map.h"
#include "model/game_type.h"
#include "tools/tool.h"

namespace hexwright {
namespace {

/// Measures from the cell last clicked to the pointer. It changes nothing.
class RulerTool : public Tool {
public:
    explicit RulerTool(ToolContext& context)
        : Tool(context, {"ruler", Message::tr("Ruler"),
                         Message::tr("Click where to measure from, and then point. Esc lets go.")})
    {
    }

    [[nodiscard]] Message hint() const override { return m_reading.empty() ? info().hint : m_reading; }

    Fields settings() override
    {
        constexpr int longestReach = 20;
        Fields fields{
            numberField("reach", Message::tr("Reach"), m_reach, 0, longestReach, [this](int cost) { m_reach = cost; })};
        if (!countsActionPoints()) {
            fields.back().explain(scenario().rules->walkUnit == WalkUnit::Steps
                                      ? Message::tr("Marks where this many steps lead.")
                                      : Message::tr("Marks where this many rounds lead."));
            return fields;
        }
        fields.back().explain(Message::tr("Marks where this many action points lead."));
        fields.push_back(optionField("walker", Message::tr("Walker"), m_stepCost,
                                     {Message::tr("Critter"), Message::tr("Hero or drone")}));
        fields.back().explain(Message::tr("Difficult ground costs heroes and drones 2 AP, and critters 1."));
        return fields;
    }

    void press(const Pointer& pointer) override
    {
        m_from = pointer.cell;
        m_walks.reset();
    }

    bool cancel() override
    {
        m_reading = {};
        return std::exchange(m_from, std::nullopt).has_value();
    }

    void putDown() override
    {
        cancel();
        m_walks.reset();
        m_map.reset();
    }

    void decorate(BoardOverlay& overlay) override
    {
        m_reading = {};
        if (!m_from)
            return;
        survey();
        overlay.marks.push_back({*m_from, MarkKind::Selected});
        const int rings = m_reach * m_map->mostStepsPerUnit();
        for (const Cell cell : ringCells(scenario().grid, *m_from, rings, rings + 1)) {
            if (const int cost = m_walks->costTo(cell); cost > 0 && cost <= m_reach)
                overlay.marks.push_back({cell, MarkKind::Reachable, QString::number(cost)});
        }
    }

    void preview(const Pointer& pointer, bool /*dragging*/, BoardOverlay& overlay) override
    {
        const Cell to = pointer.cell;
        overlay.marks.push_back({to, MarkKind::Hover});
        if (!m_from || to == m_from)
            return;
        const std::vector<Cell> way = m_walks->wayTo(to);
        if (!way.empty())
            overlay.trails.push_back({way, true});
        const std::optional<Cell> blocker = m_map->sightBlocker(*m_from, to);
        overlay.editMarks.guides.push_back(
            {.points = {centreOf(scenario().tiling(), *m_from), centreOf(scenario().tiling(), blocker.value_or(to))}});
        if (blocker)
            overlay.marks.push_back({*blocker, MarkKind::Target});

        m_reading =
            Message::tr("Distance %1 · %2 · %3")
                .arg(distance(scenario().grid, *m_from, to))
                .arg(wordsFor(way))
                .arg(blocker ? Message::tr("Sight blocked at %1").arg(cellText(*blocker)) : Message::tr("In sight"));
    }

private:
    [[nodiscard]] bool countsActionPoints() const { return scenario().rules->walkUnit == WalkUnit::ActionPoints; }

    [[nodiscard]] Message wordsFor(const std::vector<Cell>& way) const
    {
        if (way.empty())
            return Message::tr("No way on foot");
        if (scenario().rules->walkUnit == WalkUnit::Steps)
            return Message::tr("Steps %1").arg(std::ssize(way) - 1);
        return (countsActionPoints() ? Message::tr("Steps %1, AP %2") : Message::tr("Steps %1, rounds %2"))
            .arg(std::ssize(way) - 1)
            .arg(m_walks->costTo(way.back()));
    }

    /// Walking a whole map takes longer than a frame, so it is done again only if it would come out otherwise.
    void survey()
    {
        if (!m_map || m_surveyed != scenario()) {
            m_walks.reset();
            m_map.emplace(scenario());
            m_surveyed = scenario();
        }
        if (!m_walks || m_walkedAt != m_stepCost)
            m_walks = m_map->walksFrom(*m_from, countsActionPoints() ? m_stepCost : StepCost::ByRules);
        m_walkedAt = m_stepCost;
    }

    int m_reach = 3;
    StepCost m_stepCost = StepCost::ByRules;
    std::optional<Cell> m_from;
    Message m_reading;

    Scenario m_surveyed;
    std::optional<WalkMap> m_map;
    StepCost m_walkedAt = m_stepCost;
    std::optional<WalkMap::Walks> m_walks;
};

} // namespace

std::unique_ptr<Tool> makeRulerTool(ToolContext& context)
{
    return std::make_unique<RulerTool>(context);
}

} // namespace hexwright
