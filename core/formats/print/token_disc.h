#pragma once

#include "view/token_supply.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace hexwright {

/// A disc is so wide, from a hex's side to its other side.
constexpr double discShareOfHex = 0.92;

inline bool hasOwnBack(const TokenSort& sort)
{
    return sort.back != sort.front || !sort.markerOfBack.empty();
}

/// What is written on that side.
Message nameOf(const TokenSort& sort, bool back = false);

/// What its colour runs on in, past the edge.
QColor discColor(const Token& side);

/// One side of a token, without its colour and its edge.
void paintDisc(QPainter& painter, const TokenSort& sort, bool back, QPointF centre, double radius);

} // namespace hexwright
