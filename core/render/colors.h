#pragma once

#include "model/tile_type.h"

#include <QColor>

namespace hexwright {

// Of marks, previews and arrows over the board.
constexpr QColor friendlyMark{0x1f, 0x7f, 0xf0};
constexpr QColor hostileMark{0xe0, 0x2d, 0x22};
constexpr QColor problemMark{0xff, 0x9d, 0x00};
constexpr QColor plannedMark{0x8b, 0x3d, 0xe8}; ///< and of abilities

// As in the stones' icons.
constexpr QColor redSideColor{0xd2, 0x35, 0x2b};
constexpr QColor blueSideColor{0x1f, 0x5f, 0xd0};

/// The outline of everything that stands on the board.
constexpr QColor boardInk{0x1c, 0x20, 0x28};

/// Seat 0 is the wild side. Colour never stands alone: whatever wears it also carries the seat's number.
QColor seatColor(int seat);

QColor tileColor(std::span<const TileType> custom, TileTypeIndex type);

/// White or boardInk, whichever reads better on `fill`.
QColor inkOn(const QColor& fill);

/// `share` is that of `to`, from 0 to 1.
QColor blend(const QColor& from, const QColor& to, float share);

QColor withAlpha(QColor color, int alpha);

} // namespace hexwright
