#pragma once

#include "document/document.h"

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

/// The selected item of the scenario on view. It lets go of one that an edit may have removed.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    [[nodiscard]] const MapItem& item() const { return m_item; }
    void select(const MapItem& item);
    void deleteItem();

signals:
    void changed();

private:
    [[nodiscard]] std::size_t countOfItsKind() const;

    Document& m_document;
    MapItem m_item;
    std::size_t m_countOfItsKind = 0;
};

} // namespace hexwright
