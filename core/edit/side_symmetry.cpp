#include "edit/side_symmetry.h"

namespace hexwright {

std::optional<SideSymmetry> SideSymmetry::of(const ScenarioBody& board)
{
    // The half turn comes first, since it alone keeps a thing on a middle line single when that line splits in two.
    const std::array ways{SideSymmetry{true, true, false}, SideSymmetry{false, true, false},
                          SideSymmetry{true, false, false}, SideSymmetry{false, false, true},
                          SideSymmetry{true, true, true}};
    const CellBox box = board.tiles.bounds();
    for (const SideSymmetry way : ways) {
        bool holds = way.fits(box);
        board.tiles.forEach([&](Cell cell, Tile tile) {
            const Tile image = board.tiles.at(way.imageOf(box, cell));
            holds =
                holds && image.type == tile.type && image.level == tile.level && image.owner == otherSideOf(tile.owner);
        });
        if (holds && std::ranges::all_of(board.pieces,
                                         [&](const Piece& piece) { return way.twinOf(board, box, piece).has_value(); }))
            return way;
    }
    return std::nullopt;
}

Cell SideSymmetry::imageOf(const CellBox& box, Cell cell) const
{
    const Cell inBox{flipsColumns ? box.max.q - cell.q : cell.q - box.min.q,
                     flipsRows ? box.max.r - cell.r : cell.r - box.min.r};
    return box.min + (transposes ? Cell{inBox.r, inBox.q} : inBox);
}

std::optional<std::size_t> SideSymmetry::twinOf(const ScenarioBody& board, const CellBox& box, const Piece& piece) const
{
    const Cell image = imageOf(box, piece.at);
    const auto twin = std::ranges::find_if(board.pieces, [&](const Piece& other) {
        return other.at == image && other.kind == piece.kind && other.seat == otherSideOf(piece.seat) &&
               (other.card == piece.card || piece.kind == PieceKind::Start);
    });
    return twin == board.pieces.end() ? std::nullopt : std::optional<std::size_t>(twin - board.pieces.begin());
}

} // namespace hexwright
