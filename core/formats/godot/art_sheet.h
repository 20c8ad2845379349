#pragma once

#include "formats/godot/cell_layout.h"

class QPainter;

namespace hexwright::godot {

/// One picture with each sprite that a map shows, in each way round that it shows it. Godot cannot turn a tile by 60°.
class ArtSheet {
public:
    struct Slot {
        Tile tile;     ///< its look names the variant. One whose type has no art looks as in the rules view
        bool colored;  ///< its type's colour lies under a picture that can be seen through
        QRect region;  ///< in the sheet
        QPoint corner; ///< where that is drawn, from its cell's centre
    };

    ArtSheet(const Scenario& scenario, const CellLayout& layout) : m_scenario(scenario), m_layout(layout) {}

    /// Each tile that shows anything, with its slot as its id. It stops once the sheet overflows.
    std::vector<PlacedTile> take(const TileMap& tiles, bool atBottom, const Progress& progress);

    [[nodiscard]] bool overflows() const;
    [[nodiscard]] const std::vector<Slot>& allSlots() const { return m_slots; }
    [[nodiscard]] QByteArray png(const Progress& progress) const;

private:
    int slotFor(Tile tile, bool atBottom);
    [[nodiscard]] const Sprite* spriteOf(Tile tile) const;

    const Scenario& m_scenario;
    const CellLayout& m_layout;
    std::map<std::tuple<int, int, int, int, bool>, int> m_slotByTile;
    std::vector<Slot> m_slots;
    QPoint m_next; ///< in the row that is being filled
    QRect m_used;
};

} // namespace hexwright::godot
