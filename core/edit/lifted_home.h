#pragma once

#include "model/scenario.h"

namespace hexwright {

/// What belongs with a start, lifted off the map: the level, owner and details of the tiles that its seat owns and that
/// are joined to it, and of the raised tiles under and beside it that nobody owns. Tile types stay where they are.
class LiftedHome {
public:
    /// Leaves those tiles plain in `tiles`.
    LiftedHome(GridKind grid, const Piece& start, TileMap& tiles);

    /// Lays it round the start's new hex. Returns the old cells of what found no free ground.
    [[nodiscard]] std::vector<Cell> layAt(ScenarioBody& scenario, Cell start) const;

private:
    struct Part {
        Cell at;
        Tile tile;
        TileDetails details;
    };

    [[nodiscard]] bool fits(const ScenarioBody& scenario, const Part& part, Cell start) const;

    Cell m_start;
    std::vector<Part> m_parts;
};

} // namespace hexwright
