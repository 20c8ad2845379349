#pragma once

#include "render/detail.h"
#include "view/board_view.h"

#include <QPointF>

class QPainter;

namespace hexwright {

/// Paints a column or a garrison round the origin: a disc that points where it goes, or a battlement, with its count.
void paintTroops(QPainter& painter, const Token& token, Detail detail);

/// Paints the mark of a kind of unit: its card's picture, or else its emblem.
void paintEmblem(QPainter& painter, std::string_view emblem, const Picture& picture, QPointF centre, double radius);

} // namespace hexwright
