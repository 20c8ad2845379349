#include "playback/step_overlay.h"

#include <map>
#include <set>

namespace hexwright {
namespace {

/// What a step has done to the health on one hex.
struct Harm {
    int damage = 0;
    int healing = 0;
    bool fatal = false;

    void add(const LogEntry& entry)
    {
        damage += entry.kind->has(EventKind::Harms) ? entry.event.amount : 0;
        healing += entry.kind->has(EventKind::Heals) ? entry.event.amount : 0;
        fatal = fatal || entry.kind->has(EventKind::Kills);
    }

    [[nodiscard]] CellMark markAt(Cell cell) const
    {
        if (fatal)
            return {cell, MarkKind::Harmed, QStringLiteral("†")};
        if (healing > damage)
            return {cell, MarkKind::Healed, QStringLiteral("+%1").arg(healing - damage)};
        return {cell, MarkKind::Harmed, QStringLiteral("−%1").arg(damage - healing)};
    }
};

} // namespace

std::vector<std::vector<Cell>> walksOf(std::span<const LogEntry> step)
{
    std::vector<std::vector<Cell>> walks;
    std::map<Cell, std::size_t> endingAt;
    for (const LogEntry& entry : step) {
        const Event& event = entry.event;
        if (entry.kind->has(EventKind::Spawns))
            endingAt.erase(event.at);
        if (!entry.kind->has(EventKind::Walks))
            continue;
        const auto earlier = endingAt.extract(event.from);
        const std::size_t walk = earlier ? earlier.mapped() : walks.size();
        if (!earlier)
            walks.push_back({event.from});
        walks[walk].push_back(event.at);
        endingAt[event.at] = walk;
    }
    return walks;
}

BoardOverlay stepOverlay(std::span<const LogEntry> step)
{
    BoardOverlay overlay;
    std::map<Cell, Harm> harms;
    std::set<Cell> changes;
    std::set<std::pair<Cell, Cell>> blows;
    std::set<std::pair<Cell, Cell>> invocations;
    for (const LogEntry& entry : step) {
        const Event& event = entry.event;
        if (!event.onBoard)
            continue;
        if (entry.kind->has(EventKind::Strikes))
            blows.emplace(event.from, event.at);
        if (entry.kind->has(EventKind::Harms | EventKind::Heals | EventKind::Kills))
            harms[event.at].add(entry);
        if (entry.kind->has(EventKind::Invokes) && event.from != event.at)
            invocations.emplace(event.from, event.at);
        if (entry.kind->has(EventKind::Changes))
            changes.insert(event.at);
    }
    for (const auto& [from, to] : invocations) {
        if (!blows.contains({from, to}) && !blows.contains({to, from}))
            overlay.arrows.push_back({from, to, BoardArrow::Kind::Ability});
    }
    for (const auto& [from, to] : blows)
        overlay.arrows.push_back({from, to, BoardArrow::Kind::Blow});
    const bool oneAction = step.empty() || step.front().position == step.back().position;
    for (std::vector<Cell>& walk : walksOf(step)) {
        if (oneAction && walk.size() == 2)
            overlay.arrows.push_back({walk.front(), walk.back()});
        else
            overlay.trails.push_back({std::move(walk)});
    }
    for (const Cell cell : changes)
        overlay.marks.push_back({cell, MarkKind::Changed});
    for (const auto& [cell, harm] : harms)
        overlay.marks.push_back(harm.markAt(cell));
    return overlay;
}

} // namespace hexwright
