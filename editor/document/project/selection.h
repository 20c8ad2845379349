#pragma once

#include "edit/map_part.h"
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

/// What is selected in the scenario on view. It lets go of whatever an edit may have removed.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    [[nodiscard]] const MapPart& part() const { return m_part; }
    /// The tile, piece or lane that is selected alone, or else nothing.
    [[nodiscard]] MapItem item() const;
    void selectPart(MapPart part);

    /// Moves what is selected, and its twins. It stays selected.
    void move(const Isometry& way, const Symmetry& symmetry) { move(way, symmetry, std::nullopt); }
    /// Turns or flips it about its middle. That stays where it is for as long as one turn follows another.
    void turn(const Isometry& way, const Symmetry& symmetry);
    /// Deletes it and its twins.
    void remove(const Symmetry& symmetry);

signals:
    void changed();

private:
    void move(const Isometry& way, const Symmetry& symmetry, std::optional<Cell> pivot);
    void dropWhatMayBeGone();
    [[nodiscard]] bool lostTile() const;

    Document& m_document;
    MapPart m_part;
    std::optional<Cell> m_pivot;
    TileMap m_tilesSeen;
    std::size_t m_pieceCount = 0;
    std::size_t m_laneCount = 0;
    std::size_t m_areaCount = 0;
};

} // namespace hexwright
