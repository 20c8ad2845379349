#pragma once

#include "model/descriptions.h"

#include <QRectF>

class QPainter;

namespace hexwright {

/// In millimetres: that of a poker card.
constexpr QSizeF cardSize{63, 88};

/// Paints a card's face as large as fits in the middle of `target`, on any paint device. Long text is set smaller.
/// False if its text is cut off even so.
bool paintCard(QPainter& painter, const Card& card, const CardTitle& titleOfCard, const QRectF& target);

} // namespace hexwright
