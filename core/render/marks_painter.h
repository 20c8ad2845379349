#pragma once

#include "view/board_view.h"

#include <QPointF>
#include <QString>

class QPainter;

namespace hexwright {

void paintStatus(QPainter& painter, const StatusView& status, QPointF centre, double size);
void paintCounter(QPainter& painter, const QString& value, QPointF centre, double size);

/// A token's statuses down its left side and its own counters on its right, all clear of its health.
void paintMarks(QPainter& painter, const Token& token);

} // namespace hexwright
