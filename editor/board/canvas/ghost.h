#pragma once

#include "canvas/board_controller.h"
#include "edit/map_part.h"
#include "edit/tile_edits.h"

namespace hexwright {

/// Up to this many cells or things, a preview is worked out afresh and in full at every move of the pointer.
constexpr std::size_t previewBudget = 4000;

std::shared_ptr<const CellSheet> sheetOf(std::span<const Cell> cells);
/// Of the part's tiles and scenery.
std::shared_ptr<const CellSheet> groundSheetOf(const MapPart& part);

/// The tiles that the ink would leave on the cells and their copies.
PlacedSheet inkGhost(const ScenarioBody& scenario, std::span<const Cell> cells, const Ink& ink,
                     const Symmetry& symmetry);

/// Shows, as ghosts, the pieces that `after` has beyond the first `known`.
void showNewPieces(const Scenario& after, std::size_t known, BoardOverlay& overlay);

/// A picture of a part of a map, which is quick to show anywhere however large it is.
class Ghost {
public:
    Ghost(const Scenario& scenario, const MapPart& part);

    void showGround(const Isometry& way, BoardOverlay& overlay) const;
    void showPieces(const Isometry& way, BoardOverlay& overlay) const;

private:
    std::shared_ptr<const CellSheet> m_tiles;
    std::vector<std::shared_ptr<const CellSheet>> m_layers;
    std::shared_ptr<const CellSheet> m_regions;
    std::vector<Token> m_tokens;
};

} // namespace hexwright
