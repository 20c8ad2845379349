#pragma once

#include "edit/map_part.h"
#include "edit/timeline.h"
#include "project/document.h"

namespace hexwright {

/// One thing on the map, or nothing.
struct MapItem {
    enum class Kind { None, Piece, Lane, Tile };

    Kind kind = Kind::None;
    int index = 0; ///< of a piece or a lane
    Cell cell;     ///< of a tile

    bool operator==(const MapItem&) const = default;
};

/// What is selected in the scenario on view: a part of its map or of its timeline, or a round. It
/// lets go of whatever an edit may have removed.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    [[nodiscard]] const MapPart& part() const { return m_part; }
    /// The tile, piece or lane that is selected alone, or else nothing.
    [[nodiscard]] MapItem item() const;
    void selectPart(MapPart part) { select(std::move(part), {}, 0); }
    /// As Document::applyLarge(), and then selects what `pick` finds in the edited scenario. That runs with the patch,
    /// so it too must hold copies of what it reads.
    void selectAfter(Patch patch, std::size_t cells, std::function<MapPart(const ScenarioBody&)> pick,
                     std::function<void()> then = nullptr);

    [[nodiscard]] const TimelinePart& onTimeline() const { return m_onTimeline; }
    void selectOnTimeline(TimelinePart part) { select({}, std::move(part), 0); }
    /// For a patch that changes the selected waves or triggers. They stay selected if they gain twins.
    void applyOnTimeline(const Patch& patch);

    /// 0 for none. Any edit lets go of it.
    [[nodiscard]] int round() const { return m_round; }
    void selectRound(int round) { select({}, {}, round); }

    /// Moves what is selected, and its twins. It stays selected.
    void move(const Isometry& way, const Symmetry& symmetry) { move(way, symmetry, std::nullopt); }
    /// Turns or flips it about its middle. That stays where it is for as long as one turn follows another.
    void turn(const Isometry& way, const Symmetry& symmetry);
    /// Deletes it and its twins.
    void remove(const Symmetry& symmetry);

signals:
    void changed();

private:
    void select(MapPart part, TimelinePart onTimeline, int round);
    void move(const Isometry& way, const Symmetry& symmetry, std::optional<Cell> pivot);
    void dropWhatMayBeGone();
    [[nodiscard]] bool lostTile() const;

    Document& m_document;
    MapPart m_part;
    TimelinePart m_onTimeline;
    int m_round = 0;
    std::optional<Cell> m_pivot;
    TileMap m_tilesSeen;
    std::size_t m_pieceCount = 0;
    std::size_t m_laneCount = 0;
    std::size_t m_areaCount = 0;
    std::size_t m_waveCount = 0;
    std::size_t m_triggerCount = 0;
};

} // namespace hexwright
