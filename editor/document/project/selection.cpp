#include "project/selection.h"

#include "edit/copies.h"
#include "edit/part_edits.h"
#include "edit/timeline_edits.h"
#include "render/shapes.h"

namespace hexwright {

Selection::Selection(Document& document) : m_document(document)
{
    connect(&document, &Document::scenarioReplaced, this, [this] { selectPart({}); });
    connect(&document, &Document::changed, this, &Selection::dropWhatMayBeGone);
}

MapItem Selection::item() const
{
    if (m_part.size() != 1 || !m_part.areas.empty() || !m_part.scenery.empty())
        return {};
    if (!m_part.pieces.empty())
        return {MapItem::Kind::Piece, m_part.pieces.front()};
    if (!m_part.lanes.empty())
        return {MapItem::Kind::Lane, m_part.lanes.front()};
    return {MapItem::Kind::Tile, 0, m_part.tiles.front()};
}

void Selection::select(MapPart part, TimelinePart onTimeline, int round)
{
    const Scenario& scenario = m_document.scenario();
    m_pieceCount = scenario.pieces.size();
    m_laneCount = scenario.lanes.size();
    m_areaCount = scenario.areas.size();
    m_waveCount = scenario.waves.size();
    m_triggerCount = scenario.triggers.size();
    m_tilesSeen = scenario.tiles;
    if (part == m_part && onTimeline == m_onTimeline && round == m_round)
        return;
    m_pivot.reset();
    m_part = std::move(part);
    m_onTimeline = std::move(onTimeline);
    m_round = round;
    emit changed();
}

void Selection::applyOnTimeline(const Patch& patch)
{
    const TimelinePart part = m_onTimeline;
    const std::size_t waves = m_waveCount;
    const std::size_t triggers = m_triggerCount;
    if (m_document.apply(patch) && m_waveCount >= waves && m_triggerCount >= triggers)
        selectOnTimeline(part);
}

void Selection::selectAfter(Patch patch, std::size_t cells, std::function<MapPart(const ScenarioBody&)> pick,
                            std::function<void()> then)
{
    const auto picked = std::make_shared<MapPart>();
    patch.change = [change = std::move(patch.change), pick = std::move(pick), name = m_document.viewpoint().scenario,
                    picked](Project& project) {
        change(project);
        *picked = pick(*project.findScenario(name));
    };
    m_document.applyLarge(std::move(patch), cells, [this, picked, then = std::move(then)] {
        selectPart(std::move(*picked));
        if (then)
            then();
    });
}

void Selection::move(const Isometry& way, const Symmetry& symmetry, std::optional<Cell> pivot)
{
    auto moved = [part = m_part, way](const ScenarioBody& /*scenario*/) {
        return MapPart{sortedCells(transformed(part.tiles, way)), part.pieces, part.lanes, part.areas,
                       sortedCells(transformed(part.scenery, way))};
    };
    selectAfter(movePart(m_document.viewpoint().scenario, m_part, way, symmetry),
                m_part.tiles.size() * symmetry.count(), std::move(moved), [this, pivot] { m_pivot = pivot; });
}

void Selection::remove(const Symmetry& symmetry)
{
    if (!m_onTimeline.empty()) {
        m_document.apply(removeFromTimeline(m_document.viewpoint().scenario, m_onTimeline, symmetry));
        return;
    }
    Patch patch = deletePart(m_document.viewpoint().scenario, m_part, symmetry);
    m_document.applyLarge(std::move(patch), m_part.tiles.size() * symmetry.count());
}

void Selection::turn(const Isometry& way, const Symmetry& symmetry)
{
    const Scenario& scenario = m_document.scenario();
    const Cell pivot =
        m_pivot ? *m_pivot : cellAt(scenario.tiling(), middleOf(scenario.tiling(), cellsOf(scenario, m_part)));
    move(way.shiftedToSend(pivot, pivot), symmetry, pivot);
}

void Selection::dropWhatMayBeGone()
{
    // An index means something else once its list has another length.
    const Scenario& scenario = m_document.scenario();
    const auto drop = [](auto& list, bool stale) { return stale && !std::exchange(list, {}).empty(); };
    const std::array dropped{
        drop(m_part.tiles, lostTile()),
        drop(m_part.pieces, std::exchange(m_pieceCount, scenario.pieces.size()) != scenario.pieces.size()),
        drop(m_part.lanes, std::exchange(m_laneCount, scenario.lanes.size()) != scenario.lanes.size()),
        drop(m_part.areas, std::exchange(m_areaCount, scenario.areas.size()) != scenario.areas.size()),
        drop(m_onTimeline.waves, std::exchange(m_waveCount, scenario.waves.size()) != scenario.waves.size()),
        drop(m_onTimeline.triggers,
             std::exchange(m_triggerCount, scenario.triggers.size()) != scenario.triggers.size()),
        std::exchange(m_round, 0) != 0};
    m_tilesSeen = scenario.tiles;
    m_pivot.reset();
    if (std::ranges::count(dropped, true) > 0)
        emit changed();
}

/// Looks only at the chunks that have changed, so that a stroke costs no more when much is selected.
bool Selection::lostTile() const
{
    const TileMap& tiles = m_document.scenario().tiles;
    return !m_part.tiles.empty() && std::ranges::any_of(m_tilesSeen.chunks(), [&](const auto& seen) {
        const auto now = tiles.chunks().find(seen.first);
        const bool chunkGone = now == tiles.chunks().end();
        if (!chunkGone && (now->second.sharesWith(seen.second) || now->second->count == std::ssize(now->second->tiles)))
            return false;
        bool lost = false;
        forEachTileOf(seen.first, *seen.second, [&](Cell cell, Tile /*tile*/) {
            const bool gone = chunkGone || !now->second->tiles[TileMap::slotOf(cell)].exists();
            lost = lost || (gone && std::ranges::binary_search(m_part.tiles, cell));
        });
        return lost;
    });
}

} // namespace hexwright
