#pragma once

#include "render/detail.h"
#include "view/board_view.h"

#include <QRectF>

class QPainter;

namespace hexwright {

/// From a token's centre.
constexpr QRectF healthBar(-0.42, 0.47, 0.84, 0.3);

/// What it shows without a picture: one of the board's icons. Troops have none.
std::string_view iconOf(const Token& token);

/// A board paints the bodies first and the health last of all, so that nothing covers it.
enum class TokenPart { Body, Health };

/// Paints a token round the origin, in board units.
void paintToken(QPainter& painter, const Token& token, Detail detail);
/// False if the token has no such part.
bool paintToken(QPainter& painter, const Token& token, Detail detail, TokenPart part);

/// An arrowhead at the edge that a token faces, if it is of a kind that faces one.
void paintFacing(QPainter& painter, Tiling tiling, const Token& token, Detail detail);

struct StackPlace {
    QPointF offset;  ///< from the cell's centre
    double size = 1; ///< 0 where it is hidden
};

/// By cell, then in drawing order.
void sortIntoStacks(std::vector<Token>& tokens);
std::span<const Token> stackAt(const std::vector<Token>& sorted, Cell cell);
/// The topmost token keeps most of its size. Those under it look out from behind its upper left.
StackPlace placeInStack(std::span<const Token> stack, std::size_t index);

/// Paints a board's tokens, making room where several share a cell.
class TokenPainter {
public:
    /// Returns the regions that now look different.
    std::vector<QRectF> show(Tiling tiling, std::vector<Token> tokens);
    /// False if there was nothing in the region.
    bool paint(QPainter& painter, const QRectF& region, Detail detail, TokenPart part) const;

private:
    Tiling m_tiling;
    std::vector<Token> m_tokens; ///< by cell, then in drawing order
};

} // namespace hexwright
