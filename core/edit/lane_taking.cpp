#include "edit/lane_taking.h"

namespace hexwright {
namespace {

using LaneNames = std::vector<std::string>;

/// The lanes through each of the cells. One that was drawn from the cell comes first.
std::vector<LaneNames> lanesThrough(const ScenarioBody& scenario, std::span<const Cell> cells)
{
    std::map<Cell, LaneNames> found;
    for (const Cell cell : cells)
        found[cell];
    for (const Lane& lane : scenario.lanes) {
        for (const Cell cell : lane.hexes) {
            const auto at = found.find(cell);
            if (at == found.end() || lane.name.empty())
                continue;
            const bool beginsHere = !lane.waypoints.empty() && lane.waypoints.front() == cell;
            at->second.insert(beginsHere ? at->second.begin() : at->second.end(), lane.name);
        }
    }
    std::vector<LaneNames> lanes;
    lanes.reserve(cells.size());
    for (const Cell cell : cells)
        lanes.push_back(found[cell]);
    return lanes;
}

LaneNames lanesUnderPoint(const ScenarioBody& scenario, const std::string& name)
{
    for (const Piece& point : scenario.piecesOf(PieceKind::Spawn)) {
        if (point.name == name)
            return lanesThrough(scenario, std::array{point.at}).front();
    }
    return {};
}

std::vector<Cell> cellsOfPieces(const ScenarioBody& scenario)
{
    std::vector<Cell> cells(scenario.pieces.size());
    std::ranges::transform(scenario.pieces, cells.begin(), &Piece::at);
    return cells;
}

/// How the ground has changed where something arrives.
struct LaneChange {
    enum class Cause { Lanes, Move, OtherPoint };

    LaneNames was;
    LaneNames now;
    Cause cause = Cause::Lanes;

    void applyTo(std::string& lane) const
    {
        const bool cameWithThePlace = std::ranges::count(was, lane) > 0;
        if (std::ranges::count(now, lane) > 0 || (!was.empty() && !cameWithThePlace))
            return;
        if (!now.empty() && (lane.empty() || cameWithThePlace || cause != Cause::Lanes))
            lane = now.front();
        // A point that is nudged off its lane still leads there, but another point has nothing to do with it.
        else if (cameWithThePlace && cause == Cause::OtherPoint)
            lane.clear();
    }
};

void retakeLaneOf(const ScenarioBody& scenario, const auto& before, auto& after)
{
    if (after.point != before.point && after.lane == before.lane) {
        LaneChange{lanesUnderPoint(scenario, before.point), lanesUnderPoint(scenario, after.point),
                   LaneChange::Cause::OtherPoint}
            .applyTo(after.lane);
    }
}

} // namespace

void retakeLane(const ScenarioBody& scenario, const Wave& before, Wave& after)
{
    retakeLaneOf(scenario, before, after);
}

void retakeLane(const ScenarioBody& scenario, const Effect& before, Effect& after)
{
    retakeLaneOf(scenario, before, after);
}

LaneTaking::LaneTaking(const ScenarioBody& before)
    : m_lanes(namesIn(before.lanes, &Lane::name)), m_cells(cellsOfPieces(before)),
      m_under(lanesThrough(before, m_cells))
{
}

void LaneTaking::finish(ScenarioBody& after) const
{
    const std::vector<LaneNames> under = lanesThrough(after, cellsOfPieces(after));
    std::map<std::string, LaneChange> points;
    for (std::size_t index = 0; index < after.pieces.size(); ++index) {
        Piece& piece = after.pieces[index];
        const bool isNew = index >= m_cells.size();
        LaneChange change{isNew ? under[index] : m_under[index], under[index]};
        // A new piece has always lain on the lanes that came with it.
        std::erase_if(change.was, [&](const std::string& lane) { return isNew && m_lanes.contains(lane); });
        if (isNew || piece.at != m_cells[index])
            change.cause = LaneChange::Cause::Move;
        if (piece.kind == PieceKind::Breeder)
            change.applyTo(piece.lane);
        else if (piece.kind == PieceKind::Spawn && !piece.name.empty())
            points.emplace(piece.name, std::move(change));
    }
    const auto follow = [&](auto& arrival) {
        if (const auto point = points.find(arrival.point); point != points.end())
            point->second.applyTo(arrival.lane);
    };
    std::ranges::for_each(after.waves, follow);
    for (Trigger& trigger : after.triggers)
        std::ranges::for_each(trigger.effects, follow);
}

} // namespace hexwright
