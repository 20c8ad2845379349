#pragma once

#include "document/document.h"
#include "edit/map_part.h"

namespace hexwright {

/// One thing on the map, or nothing.
struct MapItem {
    enum class Kind { None, Piece, Lane, Tile };

    Kind kind = Kind::None;
    int index = 0; ///< of a piece or a lane
    Cell cell;     ///< of a tile

    bool operator==(const MapItem&) const = default;
};

/// What lies on a cell, from the top: pieces, lanes, the tile.
std::vector<MapItem> itemsAt(const ScenarioBody& scenario, Cell cell);
std::vector<Cell> cellsOf(const ScenarioBody& scenario, const MapItem& item);

/// What is selected in the scenario on view. It lets go of whatever an edit may have removed.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    [[nodiscard]] const MapPart& part() const { return m_part; }
    /// The tile, piece or lane that is selected alone, or else nothing.
    [[nodiscard]] MapItem item() const;
    void select(const MapItem& item);
    void selectPart(MapPart part);
    void deleteItem();

signals:
    void changed();

private:
    void dropWhatMayBeGone();

    Document& m_document;
    MapPart m_part;
    std::size_t m_pieceCount = 0;
    std::size_t m_laneCount = 0;
    std::size_t m_areaCount = 0;
};

} // namespace hexwright
